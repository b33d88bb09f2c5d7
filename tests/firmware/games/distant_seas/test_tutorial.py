"""The first voyage, played by someone who does only what each page says."""

import re

import pytest

from sevenseas import switches
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.scenes import tutorial_script
from sevenseas.grid import PORTS
from sevenseas.show import styles
from sevenseas.storage import error_log
from sevenseas.words import text_of
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.distant_seas_screen import question_on, square_called
from sevenseas_host.sim.rig import new_rig
from sevenseas_host.testing.board import BoardUnderTest


class Learner(BoardUnderTest):
    def __init__(self, port="sw", helm_only=False):
        super().__init__(new_rig(1, False), 1, {"helm_only": int(helm_only)})
        self.port, self.by_helm, self.told, self.pages = port, helm_only, [], []
        self.rig.power_on()
        self.wait(600)
        self.pick("Pirates Gold")
        self.wait(300)
        self.pick("First voyage")
        self.wait(600)
        self.press(port)

    def step(self):
        before = self.page
        self.wait(760)
        page, question = self.page, question_on(self.page)
        if before.lines[7].strip() == "● OK" and page != before:
            return  # a notice has gone by itself, and they have yet to read what follows
        self.pages.append(page)
        if page.title == "First voyage":
            self.told.append(page.body)
            self.push(switches.RIGHT) if "helm right" in page.body else self.press(self.port)
            self.goal = re.search(f"et your ship on ({'|'.join(PORT_NAMES)}|the winking light)", page.body)
        elif page.title.startswith("On offer"):
            self.press(self.port)
        elif question:
            if self.goal and not self.by_helm:
                self.set_down(self.ship_of(self.port), self.square_for(self.goal[1]))
                self.wait(300)
            self.goal, title = None, self.page.title
            self.press(self.port)
            self.wait_for_new_title(title, 2200)

    def square_for(self, name):
        if name in PORT_NAMES:
            return square_called(name)
        return next(at for lights in self._glances(1300) for at in eyes.squares_lit(lights, styles.HINT))

    def play_until(self, words):
        for _ in range(300):
            if self.pages and words in f"{self.pages[-1].title} {self.pages[-1].body}":
                return
            self.step()
        raise AssertionError(f"never told {words!r}: {self.page}")

    @property
    def record(self):
        assert not error_log.read(self.rig.files)
        return saved_record(self.rig.files)


@pytest.mark.parametrize(("port", "helm_only"), [("sw", False), ("nw", True)])
def test_it_teaches_a_whole_game_which_the_learner_wins(port, helm_only):
    learner = Learner(port, helm_only)
    learner.play_until("wins!")
    assert learner.record.events == [event for event, _ in tutorial_script.STEPS]
    assert learner.record.game().winners == [port]
    titles = {page.title for page in learner.pages}
    assert {"Monsoon", "Salvage award", "The search", "Final accounts"} <= titles
    assert any(title.startswith("On offer") for title in titles)
    assert any(title.endswith(": score 51") for title in titles)
    assert learner.told == [text_of(page) for _, pages in tutorial_script.STEPS for page in pages]


def test_another_move_is_not_made_and_the_lesson_goes_on_after_a_power_cut():
    learner = Learner()
    learner.play_until("Set your ship on Santos")
    events = learner.record.events
    learner.wait(600)
    learner.set_down(learner.ship_of("sw"), square_called("f9"))
    learner.wait(800)
    learner.press("sw")
    learner.play_until("allowed in a game")
    assert learner.record.events == events
    learner.rig.power_off()
    learner.rig.power_on()
    learner._go_on()
    learner.play_until("You earned 11")


@pytest.mark.parametrize("seat", range(4))
def test_the_script_is_a_legal_game_from_any_seat(seat):
    game = rules.start(tutorial_script.header(seat, lambda _, sides: seat % sides))
    for event, _ in tutorial_script.STEPS:
        game.apply(event)
    assert game.position()["scores"][PORTS[seat]] == 15 + (11 + 12 + 17) + (5 + 3) - 2 - 10
