"""The people round the table: they set a game up, answer the board, and play to the end."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, Protocol

from sevenseas import games, switches
from sevenseas.errors import Refused
from sevenseas.games.contract import Event, Header
from sevenseas.grid import CORNERS, PORTS, square_of
from sevenseas.table.table import COLOURS
from sevenseas.words import text_of
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.players import clumsy, eyes, first_page, interruptions, module_for
from sevenseas_host.sim.players.hands import Hands, Stuck
from sevenseas_host.sim.players.power_cuts import Blackout

_GUIDANCE = (
    *("Put the pieces right", "Set out the pieces", "Move taken back"),
    *("Back to port", "Bank the chest", "Leave the chest", "Move for the"),
)
_LEFT_OPEN = ("Menu", "Leave this game?")
_PATIENCE_MS = 180_000  # without a new choice
_MOST_CHOICES = 20_000


class Players(Protocol):
    """What `players/<game>.py` has, to play that game."""

    PRESSES: int
    meant: list[Event]

    def __init__(self, hands: Hands, header: Header, script: Iterator[Event] | None) -> None: ...

    def act(self, page: eyes.Page) -> bool: ...

    def can_take_back(self, page: eyes.Page) -> bool:
        """Whether the board has accepted all that they meant, and they have begun no new choice."""
        ...

    def took_back(self) -> None:
        """They have asked for that, and the board has agreed, or the power went before it could say."""
        ...


def players_for(game: str) -> type[Players]:
    module = module_for(game)
    if not module:
        raise Refused(f"{game} has no simulated players: they belong in sevenseas_host/sim/players/")
    return import_module(module).Players


def asks_for_pieces(page: eyes.Page) -> bool:
    return page.title.startswith(_GUIDANCE) or "Centre each" in page.body


class Family:
    """`players` is in order of play. `options` are those of the game's offer, by name."""

    def __init__(
        self,
        hands: Hands,
        game: str,
        players: list[str],
        script: Iterator[Event] | None = None,
        bots: dict[str, str] | None = None,
        options: dict[str, Any] | None = None,
    ) -> None:
        self.hands = hands
        self.players: Players | None = None
        self._game = game
        self._players = players
        self._script = script
        self._bots = bots or {}
        self._options = options or {}
        self.restless = False  # they interrupt the game, and take moves back
        self.take_backs = 0  # asked for
        self.games_left = 0  # unfinished
        self._leaving = False  # until a new game is under way
        self._meant_before: list[Event] = []  # in those games
        self._asked = ""
        self._away_ms = 0  # in an interruption, which does not count against their patience

    @property
    def meant(self) -> list[Event]:
        return self._meant_before + (self.players.meant if self.players else [])

    def play(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Until they are told to stop, or someone has won. Returns whether someone has."""
        rig = self.hands.rig
        choices, since = 0, rig.ms
        while not until():
            try:
                if self.step():
                    return True
            except Blackout:
                self._after_blackout()
                since = rig.ms
            if len(self.meant) != choices:
                choices, since = len(self.meant), rig.ms
            since, self._away_ms = since + self._away_ms, 0
            if rig.ms - since > _PATIENCE_MS or choices > _MOST_CHOICES:
                page = self.hands.page
                raise Stuck(f'the game is stuck after {choices} choices, at "{page.title}: {page.body}"')
        return False

    def step(self) -> bool:
        """Answer what the board shows now. Returns True once it shows the win."""
        hands, page, began = self.hands, self.hands.page, self.hands.rig.ms
        if page.title.endswith((" wins!", " win!")):
            if not hands.cuts.left:
                return True
            hands.cuts.hurry(hands.rig)
            hands.wait(48)
        elif page.title == "Seven Seas" and page.chosen:
            self._choose_game()
        elif page.title in map(games.title_of, games.NAMES) and page.chosen:
            if self._leaving:
                hands.pick("New game")
            else:
                hands.press(self._players[0])
                hands.wait_for_new_title(page.title, 900)  # a run of quick presses is one double press
        elif page.title == "Language" and page.chosen:
            hands.pick("English")
        elif page.title == "Who is youngest?":
            hands.pick(text_of(COLOURS[PORTS.index(self._players[0])]))
        elif page.title == "Take your seats":
            self._take_seats(page)
        elif self._put_pieces_right(page):
            pass
        elif page.title in _LEFT_OPEN and page.chosen:
            hands.pick("Back" if page.title == "Menu" else "No")
        elif re.fullmatch(r"Is .*\?", page.title) and page.chosen:
            hands.pick("No")  # the sensor is right, and they have yet to move the piece
        elif page.lines[-1].strip() == "● OK":
            self._read_notice(page)
        elif self.restless and self._interrupt(page):
            self._away_ms = hands.rig.ms - began
        elif not (self._meet_game(page) and self.players and self.players.act(page)):
            hands.wait(48)
        return False

    def leave_game(self) -> None:
        """Ask the menu for a new game, and put the pieces back in the box."""
        hands = self.hands
        if not hands.open_menu():
            return
        for item in ("New game", "Yes"):
            hands.pick(item)
        hands.wait(1500)
        self._box_the_pieces()

    def _box_the_pieces(self) -> None:
        for piece in self.hands.deck.pieces:
            self.hands.deck.put(piece, None)

    def _put_pieces_right(self, page: eyes.Page) -> bool:
        """Returns whether the page asked for that, and they have done something or it has gone."""
        hands = self.hands
        if hands.is_asked_about_ships():
            hands.check_ships()
            return True
        if "unless it has sailed on" in page.body and not page.title.startswith(_GUIDANCE):
            return hands.centre_pieces()  # or else its owner knows where it is going
        if not asks_for_pieces(page):
            return False
        if self.restless and hands.slips("pressing without reading", 0.04):
            interruptions.press_impatiently(hands, self._players)
            return True
        return hands.follow_the_lights() or hands.page != page

    def _read_notice(self, page: eyes.Page) -> None:
        hands = self.hands
        if "sensor" in page.title:
            hands.faulty.update(map(square_of, re.findall(r"\b[a-k]\d+\b", page.body)))
        hands.wait_for_new_title(page.title, 600)
        if hands.page.title == page.title:
            hands.push(switches.CENTRE)
            hands.wait_for_new_title(page.title, 6000)

    def _interrupt(self, page: eyes.Page) -> bool:
        """Each new question is a chance to."""
        hands, players = self.hands, self.players
        player = eyes.player_on(page)
        if players is None or player is None or page.title.endswith("'s gold"):  # counting it ends the game
            return False
        if hands.old_setting:
            hands.timer.cancel()
            interruptions.change_a_setting(hands)
            return True
        if self._leaving:
            self.leave_game()
            return True
        if page.title == self._asked:
            return False
        self._asked = page.title
        hands.timer.restart(hands.rig.ms)
        between_moves = bool(players.meant) and players.can_take_back(page)
        if between_moves and hands.slips("taking a move back", 0.1 if hands.cuts.armed else 0.02):
            self._take_back(players)
            return True
        if between_moves and not self.games_left and hands.slips("leaving for a new game", 0.003):
            self.games_left, self._leaving = 1, True
            return True
        if hands.slips("leaning on a button", 0.002):
            interruptions.lean_on_a_button(hands, player)
            return True
        return interruptions.interrupt(hands)

    def _take_back(self, players: Players) -> None:
        self.take_backs += 1
        try:
            agreed = interruptions.take_back(self.hands)
        except Blackout:
            players.took_back()
            raise
        if agreed:
            players.took_back()
        else:
            self.take_backs -= 1

    def _meet_game(self, page: eyes.Page) -> bool:
        """Once a game is under way, they know its chart and seats."""
        if self.players is None and eyes.player_on(page):
            self._leaving = False
            header = saved_record(self.hands.rig.files).header
            self.players = players_for(self._game)(self.hands, header, self._script)
        return self.players is not None

    def _choose_game(self) -> None:
        hands = self.hands
        if self.players:
            self._meant_before, self.players = self.meant, None
            self._box_the_pieces()
        first_page.choose_game(hands, self._game)
        first_page.choose_options(hands, self._game, self._options)
        first_page.choose_bots(hands, self._bots)
        if hands.deck.wiring.button_pins:
            hands.press(self._players[0])
        else:
            hands.pick("Set sail")
        hands.wait_for_new_title("Seven Seas", 5000)

    def _take_seats(self, page: eyes.Page) -> None:
        hands = self.hands
        if page.body.startswith("Ready") and all(hands.ship_of(port).place for port in self._players):
            hands.press(self._players[0])
            hands.wait_for_new_title(page.title, 3000)
            return
        for port in self._players:
            if hands.ship_of(port).square != CORNERS[PORTS.index(port)]:
                hands.set_down(hands.ship_of(port), CORNERS[PORTS.index(port)])
        hands.follow_the_lights(self._players)

    def _after_blackout(self) -> None:
        hands = self.hands
        hands.let_go()
        standing = [piece for piece in hands.deck.ships + hands.deck.loose_chests() if piece.place]
        if standing and hands.slips("piece moved with the power off", 0.4):
            hands.deck.put(hands.rng.choice(standing), None)
        elif self.players and self.players.meant and hands.slips("ships swapped with the power off", 0.2):
            clumsy.swap_ships(hands)
        hands.rig.run(500)
        hands.rig.power_on()
