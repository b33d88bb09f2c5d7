"""A simulated table set to a known position, for tests that play by hand."""

import random

from sevenseas import games, switches
from sevenseas.grid import PORTS, square_of
from sevenseas.storage import documents, error_log, record_file
from sevenseas.storage.settings import Settings
from sevenseas_host.formats.records import Record
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import DesktopRig
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.hands import Hands

CHART = [
    "P.........P",
    "...........",
    "..X.....X..",
    "...........",
    "...........",
    "X....L....X",
    "...........",
    "...~.......",
    "..X~....X..",
    ".#.........",
    "P...X..X..P",
]
GOLD = {"c3": 4, "e1": 3, "h1": 2, "i3": 0, "a6": 3, "k6": 4, "c9": 2, "i9": 4}
# South-west takes the chest on c3, and north-west stays at home.
LADEN_ON_C3 = [{"roll": 5}, {"sail": "c3"}, {"roll": 2}, {"sail": "a11"}]
# The same, with north-west at sea on a9.
BOTH_AT_SEA = [{"roll": 5}, {"sail": "c3"}, {"roll": 2}, {"sail": "a9"}]


def header(players=("sw", "nw"), **changes):
    basis = {"format": 1, "game": "pirates-gold", "chart": CHART, "target": 10, "chests": GOLD}
    return {**basis, "players": list(players), **changes}


def game_after(events, **changes):
    return Record(header(**changes), list(events)).game()


def random_record(name, players, seed, most_events, options=None):
    """Random legal play, which heads for no goal and so visits odd positions."""
    rng = random.Random(seed)

    def draw(_, sides):
        return rng.randrange(sides)

    seats = rng.sample(PORTS, players)
    record = Record(
        games.part(name, "rules").new_header(games.clockwise(seats, seats[0]), options or {}, draw), []
    )
    game = games.start(record.header)
    while game.phase != "over" and len(record.events) < most_events:
        choices = game.choices()
        record.events.append(game.with_luck(rng.choice(choices) if choices else None, draw))
        game.apply(record.events[-1])
    return record


class Tabletop(Hands):
    """A board switched on with `events` saved, the pieces in place, and `fate` for its next draws."""

    def __init__(self, events=(), fate=None, seed=1, uptime_ms=0, start=True, settings=None, **changes):
        rig = DesktopRig(Deck(seed), seed)
        super().__init__(rig, seed)
        ready.calibration_of(self.deck).save(rig.files)
        stored = Settings()
        vars(stored).update({"quick": 1, **(settings or {})})
        stored.save(rig.files)
        record = Record(header(table={"fate": fate or {}, "fate_from": len(events)}, **changes), list(events))
        documents.replace(rig.files, record_file.FILE, record.text().encode())
        self._already = len(events)
        self.lay_out(record.game())
        if start:
            self.switch_on(uptime_ms)

    def lay_out(self, game):
        for piece in self.deck.pieces[::-1]:
            self.deck.put(piece, None)
        laden = [square for port, square in game.ships.items() if game.cargo[port] is not None]
        for chest, square in zip(self.deck.chests, [*game.chests, *laden], strict=False):
            self.deck.put(chest, middle_of(square))
        for port, square in game.ships.items():
            self.deck.put(self.ship_of(port), middle_of(square))

    def switch_on(self, uptime_ms=0):
        self.rig.power_on(uptime_ms)
        self.wait(400)
        if self.page.chosen == "Go on with this game":
            self.push(switches.CENTRE)
            self.wait(168)

    def power_cycle(self):
        self.rig.power_off()
        self.switch_on()

    @property
    def events(self):
        """Those saved since the table was laid."""
        assert not error_log.read(self.rig.files)
        return ready.saved_record(self.rig.files).events[self._already :]

    def sail(self, port, name):
        self.set_down(self.ship_of(port), square_of(name))

    def until(self, words, most_ms=6000):
        for _ in range(most_ms // 24):
            if words in f"{self.page.title} {self.page.body}":
                return
            self.wait(24)
        raise AssertionError(f"never saw {words!r}: {self.page}")

    def menu(self, item):
        self.open_menu()
        self.pick(item)
        self.wait(200)

    def guidance(self):
        glances = []
        for _ in range(7):
            glances.append(self.deck.lights)
            self.wait(96)
        return eyes.read_guidance(glances)

    def mend(self):
        for _ in range(5):
            if not self.follow_the_lights():
                return
        raise AssertionError(f"the lights never stop asking: {self.page}")

    def lit(self, style):
        return eyes.squares_lit(self.deck.lights, style)
