"""The newcomer's line reads the screen, so a change of wording in the firmware must not leave it dumb."""

from pathlib import Path

import pytest

from sevenseas import games, switches
from sevenseas.grid import PORT_NAMES, square_of
from sevenseas.table.loop import IDLE_MS
from sevenseas_host.browser import advice as coach
from sevenseas_host.formats import records
from sevenseas_host.sim.players.eyes import Page
from sevenseas_host.sim.simulation import Plan, gather, make_rig
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3


def page(title, *body):
    return Page((title, *body, *[""] * (7 - len(body))))


class Tour:
    """Brings the firmware to screens that ask for something, and notes the cue that each one gives."""

    def __init__(self):
        self.cues = set()

    def told(self, hands, words, most_ms=4000):
        for _ in range(most_ms // 48):
            if words in coach.advice(hands.page):
                return self.cues.add(coach.cue_on(hands.page))
            hands.wait(48)
        raise AssertionError(f"{hands.page} gives {coach.advice(hands.page)!r}, and not {words!r}")

    def setting_up(self):
        plan = Plan()
        hands = gather(plan, make_rig(plan)).hands
        self.told(hands, "to set sail")
        hands.press("sw")
        self.told(hands, "Lay out the chests")
        hands.follow_the_lights([])
        self.told(hands, "from the rail onto its corner")
        hands.follow_the_lights(["sw", "ne"])
        self.told(hands, "whoever goes first")
        hands.open_menu()
        hands.pick("New game")
        hands.pick("First voyage")
        self.told(hands, "to learn the game")
        hands.press("sw")
        self.told(hands, "Drag the piece off the blinking")
        for _ in range(2):
            hands.follow_the_lights()
        self.told(hands, "Read the spyglass")

    def a_turn(self):
        table = Tabletop(LADEN_ON_C3, fate={"roll": [4]}, start=False)
        table.rig.power_on()
        self.told(table, "go on with the saved game")
        table.press("sw")
        self.told(table, "Press the south-west button (1) to roll.")
        table.press("sw")
        self.told(table, "Drag the south-west ship to a lit square")
        table.press("sw")
        self.told(table, "once more")
        table.sail("sw", "a1")
        self.told(table, "to end the move")
        table.press("sw")
        self.told(table, "off the ship's stern, to a yellow light or the rail")
        table.mend()
        self.told(table, "GOLD key")
        table.deck.pressed = switches.DOWN
        self.told(table, "Let go")

    def a_reef(self):
        table = Tabletop([*LADEN_ON_C3, {"roll": 2}])
        table.sail("sw", "d4")
        self.told(table, "off the ship's stern and onto a yellow light")
        table.sail("sw", "e3")
        self.told(table, "to lose the chest")
        table.sail("sw", "b2")
        self.told(table, "back to where it may stand", 15_000)

    def dooms(self):
        doom = [*BOTH_AT_SEA, {"roll": 1}, {"sail": "c3"}]
        self.told(Tabletop(doom), "to roll the doom die")
        self.told(Tabletop([*doom, {"doom": "storm3"}]), "Drag a rival's ship")
        self.told(Tabletop([*doom, {"doom": "monster2"}]), "Steer the light")

    def by_helm(self):
        table = Tabletop([{"roll": 3}], settings={"helm_only": 1})
        self.told(table, "Steer the light")
        table.rig.loop.table.idle_ms = IDLE_MS
        self.told(table, "wake the board")

    def mishaps(self):
        table = Tabletop()
        table.lift(table.deck.chests[0])
        self.told(table, "Drag a chest onto a yellow light")
        table.lift(table.ship_of("nw"))
        self.told(table, "the square that pulses in its colour")
        table.deck.faults.dead.add(square_of("e5"))
        table.deck.refresh()
        self.told(table, "A sensor is at fault")
        self.told(table, "Follow the blinking lights", 30_000)

    def a_win(self):
        record = records.read(Path("tests/samples/game-2-players.jsonl"))
        setting = {key: record.header[key] for key in ("chart", "players", "target", "chests")}
        self.told(Tabletop(record.events, **setting), "Well sailed")

    def distant_seas(self):
        plan = Plan("distant-seas")
        family = gather(plan, make_rig(plan))
        hands = family.hands
        family.play(lambda: hands.page.title.endswith("port?"))
        self.told(hands, "ship to a port")
        family.play(lambda: hands.page.title.endswith(" MP"))
        self.told(hands, "for the marked choice")
        hands.set_down(hands.ship_of("sw"), square_of("i9"))
        self.told(hands, "or off the deck")
        hands.set_down(hands.ship_of("ne"), square_of("h9"))
        self.told(hands, "Drag the pieces off")


def test_the_firmware_shows_every_cue_where_its_advice_fits():
    tour = Tour()
    for leg in (
        tour.setting_up,
        tour.a_turn,
        tour.a_reef,
        tour.dooms,
        tour.by_helm,
        tour.mishaps,
        tour.a_win,
        tour.distant_seas,
    ):
        leg()
    assert tour.cues == coach.CUES.keys()


@pytest.mark.parametrize("game", games.NAMES)
def test_there_is_advice_whenever_someone_must_press(game):
    plan = Plan(game, players=3, seed=2)
    family = gather(plan, make_rig(plan))
    hands, advised = family.hands, set()
    press = hands.press

    def press_as_advised(port, *more):
        advice = coach.advice(hands.page)
        assert "press" in advice.lower(), (hands.page, advice)
        assert [name for name in PORT_NAMES if name.lower() in advice and name not in hands.page.title] == []
        advised.add(advice)
        press(port, *more)

    hands.press = press_as_advised
    family.play(lambda: len(family.meant) > 20)
    assert len(advised) > 6


def test_the_helm_stays_turned_while_the_screen_objects():
    pages = [
        page("North-east sails 3", "Sail to a lit square"),
        page("North-east sails 3", "Steer to a lit square"),
        page("North-east sails 3", "Too far"),
        page("North-east sails 3", ">Keep the chest"),
        page("South-east: monster 2", "Hint"),
        page("Menu", ">Back"),
    ]
    assert list(map(coach.Bearing().quarter_turns, pages)) == [0, 2, 2, 0, 3, 0]
