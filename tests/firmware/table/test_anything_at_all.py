"""Arbitrary pieces, presses, faults and cuts, thrown at the whole firmware."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sevenseas import games, switches, wiring
from sevenseas.storage import error_log
from sevenseas_host import design
from sevenseas_host.sim import ready
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.power_cuts import Blackout
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA

DOOMED = [*BOTH_AT_SEA, {"roll": 1}, {"sail": "c3"}]
STARTS = [
    [],
    [*BOTH_AT_SEA, {"roll": 6}],
    DOOMED,
    *([*DOOMED, {"doom": doom}] for doom in ("storm4", "monster4")),
]
SQUARE = st.integers(0, 120) | st.integers(0, 36)
MILLIMETRES = st.floats(-design.PITCH, 11 * design.PITCH)


class Mayhem(RuleBasedStateMachine):
    @initialize(events=st.sampled_from(STARTS), seed=st.integers(0, 3))
    def sit_down(self, events, seed):
        self.table = Tabletop(events, seed=seed)
        self.deck, self.rig = self.table.deck, self.table.rig
        self.overdrawn = False
        show = self.deck.show_chain

        def metered(frame):
            show(frame)
            cap = wiring.SUPPLY_LIGHT_MA if self.deck.supply else wiring.USB_LIGHT_MA
            self.overdrawn |= self.deck.light_ma > cap

        self.deck.show_chain = metered

    def pass_time(self, ms):
        self.rig.run(ms)
        if not self.rig.powered:
            self.rig.power_on()
            self.rig.run(100)

    @rule(piece=st.integers(0, 19) | st.integers(0, 1), square=SQUARE)
    def set_down(self, piece, square):
        self.deck.put(self.deck.pieces[piece], middle_of(square))
        self.pass_time(120)

    @rule(
        piece=st.integers(0, 19),
        place=st.none() | st.tuples(MILLIMETRES, MILLIMETRES),
        lift=st.floats(0, 20),
        tilt=st.sampled_from([0, 0, 90, 180]),
    )
    def fling(self, piece, place, lift, tilt):
        self.deck.put(self.deck.pieces[piece], place, lift, tilt)
        self.pass_time(36)

    @rule(
        presses=st.lists(
            st.sampled_from([1, 1, 2, 4, 3, *(16 << bit for bit in range(5)), 256, 511]), max_size=5
        ),
        ms=st.sampled_from([10, 60, 60, 600]),
    )
    def press(self, presses, ms):
        for closed in presses:
            self.deck.pressed = closed
            self.pass_time(ms)
            self.deck.pressed = 0
            self.pass_time(72)

    @rule(ms=st.sampled_from([200, 700, 1800]))
    def wait(self, ms):
        self.pass_time(ms)

    @rule(square=SQUARE, kind=st.integers(0, 6))
    def fault(self, square, kind):
        faults = self.deck.faults
        faults.dead, faults.noisy = {square} if kind == 0 else set(), {square: 60.0} if kind == 1 else {}
        faults.dead_rows, faults.drift_mt = {square % 11} if kind == 2 else set(), 0.5 * (kind == 3)
        faults.stuck_switches = (kind == 4) << square % 9
        self.deck.supply, self.deck.spyglass = kind == 5, kind != 6
        self.deck.refresh()
        self.pass_time(60)

    @rule(steps=st.none() | st.integers(0, 6))
    def cut(self, steps):
        if steps is None:
            self.rig.power_off()
        else:
            self.rig.cut_power_in_flash(steps)
        self.pass_time(12)

    @invariant()
    def the_record_is_legal_the_cap_stands_and_something_is_shown(self):
        ready.saved_record(self.rig.files).game()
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
        family = Family(self.table, games.NAMES[0], ["sw", "nw"], iter(self.first_choice, None))
        before = ready.saved_record(self.rig.files)
        for _ in range(400):
            try:
                page = self.table.page
                if page.chosen and not page.title.endswith(("pirate", "Seas", *"123456")):
                    self.table.press("sw")
                elif page.title.startswith("Calibrat"):
                    self.table.push(switches.LEFT)
                elif family.step() or ready.saved_record(self.rig.files) != before:
                    return
            except Blackout:
                self.deck.pressed = 0
                self.rig.power_on()
        raise AssertionError(f"no way forward from {self.table.page}")

    def first_choice(self):
        return ready.saved_record(self.rig.files).game().choices()[0]


TestMayhem = Mayhem.TestCase
TestMayhem.settings = settings(max_examples=15, stateful_step_count=30)
