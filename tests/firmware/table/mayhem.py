"""A state machine that throws arbitrary pieces, presses, faults and cuts at the whole firmware."""

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sevenseas import games, switches
from sevenseas.grid import CORNERS
from sevenseas.storage import error_log, record_file
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.sim.players.family import asks_for_pieces
from sevenseas_host.sim.players.power_cuts import Blackout
from sevenseas_host.testing import DistantSeasTabletop, Tabletop
from sevenseas_host.testing.distant_seas import situation
from sevenseas_host.testing.gestures import Wait
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA
from sevenseas_host.testing.strategies import gestures

DOOMED = [*BOTH_AT_SEA, {"roll": 1}, {"sail": "c3"}]
OPENINGS = [
    [],
    [*BOTH_AT_SEA, {"roll": 6}],
    DOOMED,
    *([*DOOMED, {"doom": d}] for d in ("storm4", "monster4")),
]
FLEETS = [["GC,Santos,ballast"], ["GC,a2", "GC,Callao"], ["GC,e3,Coffee"]]
NEARBY = ["a1", "b1", "a2", "b3", "c2", "c3", "d3", "e3", "e4", "f1", "a9", "a11"]
CAP_MA = 500  # what `tiles` allows its lights


class Mayhem(RuleBasedStateMachine):
    def sit_down(self, table):
        self.table, self.deck, self.rig = table, table.deck, table.rig
        self.overdrawn = False
        show = self.deck.show_chain

        def metered(frame):
            show(frame)
            self.overdrawn |= self.deck.light_ma > CAP_MA

        self.deck.show_chain = metered

    def latest_record(self):
        """Hands may ask for a new game. If anyone had moved in the old one, the ship's log must have it."""
        if record_file.FILE in self.rig.files.names():
            self.record = saved_record(self.rig.files)
        elif any("roll" not in event for event in self.record.events):
            kept = KeptGames(self.rig.files)
            assert self.record.events in [kept.record(entry["number"]).events for entry in kept.entries()]
        return self.record

    @rule(happenings=st.lists(gestures(NEARBY), min_size=1, max_size=3))
    def do(self, happenings):
        for gesture in happenings:
            gesture(self.table)

    @rule(square=st.integers(0, 120) | st.integers(0, 36), kind=st.integers(0, 6))
    def fault(self, square, kind):
        faults = self.deck.faults
        faults.dead, faults.noisy = {square} if kind == 0 else set(), {square: 60.0} if kind == 1 else {}
        faults.dead_rows, faults.drift_mt = {square % 11} if kind == 2 else set(), 0.5 * (kind == 3)
        faults.stuck_switches = (kind == 4) << square % 9
        self.deck.supply, self.deck.spyglass = kind == 5, kind != 6
        self.deck.refresh()
        Wait(60)(self.table)

    @invariant()
    def the_record_is_legal_the_cap_stands_and_something_is_shown(self):
        self.replay(self.latest_record())
        assert not error_log.read(self.rig.files)
        assert not any(name.startswith("damaged") for name in self.rig.files.names())
        assert not self.overdrawn
        assert self.table.page.title and any(self.deck.chain)

    def teardown(self):
        """There is a way forward: with the faults mended, doing what is shown leads to another event."""
        if not hasattr(self, "table"):
            return
        self.fault(0, -1)
        for piece in self.deck.pieces[::-1]:
            self.deck.put(piece, None)
        before = self.latest_record()
        for attempt in range(60):
            try:
                self.do_as_shown(attempt)
            except Blackout:
                self.table.let_go()
                self.rig.power_on()
            if self.latest_record() != before:
                return
        raise AssertionError(f"no way forward from {self.table.page}")

    def do_as_shown(self, attempt):
        table, page = self.table, self.table.page
        if page.title == "Take your seats" and not page.chosen and not page.body.startswith("Ready"):
            for seat in (0, 1):
                table.set_down(self.deck.ships[seat], CORNERS[seat])
            table.follow_the_lights(["sw", "nw"])
        elif asks_for_pieces(page) and table.follow_the_lights():
            return
        elif "use the helm" in page.lines[-1] or "Helm up" in page.lines[-1]:
            table.push(switches.UP)
        elif "press now to go back" in page.body:
            table.push(switches.CENTRE)
            table.wait(700)
        elif page.title.startswith("Calibrat") or page.title == "Clear the board":
            table.push(switches.LEFT)
        else:
            if page.chosen and attempt % 3 == 2:
                table.push(switches.UP)
            for _ in range(2):
                table.press("nw" if page.title.startswith("Green") else "sw")
                table.wait(700)
            if attempt % 5 == 4:
                table.push(switches.CENTRE)


class PiratesGoldMayhem(Mayhem):
    def replay(self, record):
        record.game()

    @initialize(events=st.sampled_from(OPENINGS), seed=st.integers(0, 3))
    def start(self, events, seed):
        self.sit_down(Tabletop(events, seed=seed))


class DistantSeasMayhem(Mayhem):
    @initialize(fleet=st.sampled_from(FLEETS), seed=st.integers(0, 3))
    def start(self, fleet, seed):
        game, *_ = situation(*fleet, bullion=20)
        self.position = game.snapshot()
        self.sit_down(DistantSeasTabletop(game, seed=seed))
        self.deal = saved_record(self.rig.files).header["piles"]

    def replay(self, record):
        """The first game starts from a snapshot, and any later one from its header."""
        game = games.start(record.header)
        if record.header.get("piles") == self.deal:
            game.restore(self.position)
        for event in record.events:
            game.apply(event)
