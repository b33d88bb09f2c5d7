"""Walks every kind and stage of prompt. The screen must show all of the prompt's words, and no others."""

from sevenseas import switches
from sevenseas.games.pirates_gold.scenes import prompt_kinds
from sevenseas.grid import square_of
from sevenseas.table import prompt as asks
from sevenseas.table.loop import IDLE_MS
from sevenseas.table.output import Output
from sevenseas.words import text_of
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.screen import read_screen
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3
from tests.firmware.games.pirates_gold.tutorial_player import TutorialPlayer


def mishaps():
    table = Tabletop([*BOTH_AT_SEA, {"roll": 5}])
    for square, words in (("h3", "A reef takes"), ("k2", "too far"), ("c3", "Sail to")):
        table.sail("sw", square)
        table.until(words)
    table.press("sw")
    table.until("Press again")
    chest = table.pieces_on(square_of("i9"))[0]
    table.deck.put(chest, chest.place, tilt=180)
    table.until("upside down")
    table.set_down(chest, square_of("i9"))
    x, y = table.ship_of("nw").place
    table.deck.put(table.ship_of("nw"), (x + 14, y), 1)
    table.until("Centre each")
    table.straighten()
    table.set_down(chest, square_of("h9"))
    table.until("Take the piece")
    table.mend()
    table.lift(table.ship_of("sw"))
    table.until("not felt")
    for square in ("c2", "c1"):
        table.sail("sw", square)
        table.wait(800)
        table.press("sw")
    table.menu("Take back")
    table.until("Move taken back")


def reefs_and_faults():
    table = Tabletop([*LADEN_ON_C3, {"roll": 6}], chart=REEFY)
    table.sail("sw", "f3")
    table.until("Put it on a yellow light")
    table.sail("sw", "c3")
    table.deck.faults.dead.add(square_of("c2"))
    table.deck.refresh()
    table.until("c2 is set aside")
    table.wait(7000)
    table.sail("sw", "c2")
    table.press("sw")
    table.until("white light")
    table.rig.loop.table.scanner.detector.set_aside(square_of("i9"))
    table.wait(7000)
    table.push(switches.CENTRE)
    table.wait(800)
    table.pick("Keep the chest")
    table.until("can't feel i9")
    table = Tabletop([*LADEN_ON_C3, {"roll": 2}])
    table.sail("sw", "e3")
    table.press("sw")
    table.until("Leave the chest")


REEFY = ["P.........P", "...........", "..X.....X..", "...........", "...........", "X....L....X"]
REEFY += ["...........", "...~~~.....", "..X~..~.X..", ".#.~~~.....", "P...X..X..P"]


def round_the_game():
    table = Tabletop(LADEN_ON_C3)
    table.push(switches.DOWN, 900)
    table.rig.loop.table.input.idle_ms = table.rig.loop.table.scanner.still_ms = IDLE_MS
    table.until("At anchor")
    table.press("sw")
    table.menu("New game")
    table.pick("Yes")
    table.until("Set sail")
    table.press("sw")
    table.until("Take your seats")
    for piece in table.deck.pieces[::-1]:
        table.deck.put(piece, None)
    for port, square in (("sw", "a1"), ("nw", "a11")):
        table.deck.put(table.ship_of(port), middle_of(square_of(square)))
    table.follow_the_lights()
    table.lift(table.deck.chests[0])
    table.until("If one is lost")
    table.menu("Calibrate")
    table.wait(1000)


def first_voyage():
    child = TutorialPlayer("sw")
    child.play()
    child.hands.wait(3000)


def test_each_prompt_has_words_and_the_screen_shows_them_whole(monkeypatch):
    met, write = set(), Output.write

    def watched(self, prompt):
        drawn = prompt.changed
        write(self, prompt)
        met.update((prompt.kind, prompt.stage, prompt.remedy, prompt.subject))
        if prompt.kind != asks.NOTHING and drawn:
            page = read_screen(bytes(self.screen.pixels))
            items = [text_of(item) for item in prompt.items]
            assert page.title == text_of(prompt.title) and page.lines[7].strip() == text_of(prompt.footer)
            if items:
                assert page.chosen == items[prompt.chosen]
            else:
                assert page.body and page.body.split() == text_of(prompt.body).split()

    def checked(*how):
        try:
            watched(*how)
        except AssertionError as error:  # the firmware would log it, and go on
            failures.append(error)

    failures = []
    monkeypatch.setattr(Output, "write", checked)
    for walk in (mishaps, reefs_and_faults, round_the_game, first_voyage):
        walk()
    assert failures == []
    names = {**vars(asks), **vars(prompt_kinds)}
    every = {value for name, value in names.items() if name.isupper() and isinstance(value, str)}
    assert every - met == set()
