"""A crew that plays Distant Seas with a ship, the helm and a button."""

import re
from collections.abc import Iterator

from sevenseas import switches
from sevenseas.games.contract import Event, Header
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES, SEA
from sevenseas.games.distant_seas.rules.fleet import Ship
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import CORNERS, PORTS, SIZE, name_of, square_of
from sevenseas.grid import PORT_NAMES as SEAT_NAMES
from sevenseas.show import styles
from sevenseas.storage import record_file, settings
from sevenseas_host.matches.selfplay import decide
from sevenseas_host.sim.players import clumsy, eyes
from sevenseas_host.sim.players.hands import Hands, Stuck

_PROMPT = re.compile(r"(\w+-\w+)(?: (\w+\d) (\d+) MP|:? (to roll|no ship|port\?|buy\?))")
_WHIM = 0.05  # how often they choose at random, so that games visit odd corners
_READING_MS = 430  # the board takes a press that comes sooner for a double press
_SAVING_MS = 300  # for so long, the screen may still show a choice that has been made


class Players:
    """They keep their own books from the board's record, and check the screen against them.

    With a `script` they make its choices in turn. `meant` lists every choice that they set out to make.
    """

    PRESSES = 150  # in a usual short game

    def __init__(self, hands: Hands, header: Header, script: Iterator[Event] | None) -> None:
        self.hands = hands
        self.meant: list[Event] = []
        self.game = rules.start(header)
        self._header = header
        self._script = script
        self._events = self._offset = 0
        self._deciding = -1  # how many events there were when the last of `meant` was chosen
        self._read_at = 0
        self._pointed = -1  # where the ship was set down for this choice
        self._helm_only = False

    def act(self, page: eyes.Page) -> bool:
        """Answer the page, if it asks anything of a player."""
        prompt = _PROMPT.fullmatch(page.title)
        if not prompt:
            return False
        hands, port = self.hands, PORTS[SEAT_NAMES.index(prompt[1])]
        if prompt[4] == "to roll":
            clumsy.press_out_of_turn(hands, port)
            hands.press(port)
            hands.wait_for_new_title(page.title, 600)
            return True
        self._catch_up()
        ship = self.game.company.ship_called(prompt[2])
        if not self.game.is_choice() or port != self.game.player or (ship and ship.mp != int(prompt[3])):
            return False  # on the emulated chip, the record can be ahead of the screen
        if self._deciding != self._events:
            self.meant.append(next(self._script) if self._script else self._make_up_mind())
            self._deciding, self._read_at, self._pointed = self._events, hands.rig.ms, -1
            self._helm_only = bool(settings.load(hands.rig.files).helm_only)
            if hands.clumsy and not self._helm_only:
                self._fumble(ship)
                return True
        self._take_a_step(self.meant[-1], page, ship, prompt[4])
        return True

    def _catch_up(self) -> None:
        saved = record_file.RecordFile(self.hands.rig.files)
        if saved.header != self._header:  # a move was taken back
            self._header, self.game = saved.header, rules.start(saved.header)
            self._events = self._offset = 0
        for event, size in saved.events(self._offset):
            self.game.apply(event)
            self._events += 1
            self._offset += size

    def _make_up_mind(self) -> Event:
        rng = self.hands.rng
        if rng.random() >= _WHIM:
            choice = decide("distant-seas", self.game, "captain", lambda _, sides: rng.randrange(sides))
            assert choice is not None
            return choice
        choices = self.game.choices()
        form = rng.choice(sorted({tuple(sorted(choice)) for choice in choices}))
        return rng.choice([choice for choice in choices if tuple(sorted(choice)) == form])

    def _take_a_step(self, choice: Event, page: eyes.Page, ship: Ship | None, asked: str | None) -> None:
        """One step toward the choice from whatever is on the screen, so that any mishap can be mended."""
        name = choice.get("ship", None if "buy" in choice else choice.get("sell"))
        wanted = self.game.company.ship_called(name)
        if asked == "port?":
            self._choose_port(choice.get("place") or choice["at"], page)
        elif asked == "buy?":
            self._pick(words.label(choice), page)
        elif ship and ship is wanted and choice.get("sail", name_of(ship.square)) != name_of(ship.square):
            self._sail(choice, page)
        elif page.chosen is None or self._is_aimed(page):
            self._back_out(page)
        elif wanted and ship is not wanted:
            self._take(wanted, page)
        else:
            self._pick(words.SHIPYARD if "buy" in choice else words.label(choice), page)

    @staticmethod
    def _is_aimed(page: eyes.Page) -> bool:
        """Whether the list is of the ways to end a sailing. An agenda's likely sailing also shows its MP."""
        return bool(re.match(r"\d+ MP", page.lines[2])) and words.STEER not in page.body

    def _press(self) -> None:
        hands, port, title = self.hands, self.game.player, self.hands.page.title
        hands.wait(max(0, self._read_at + _READING_MS - hands.rig.ms))
        clumsy.press_out_of_turn(hands, port)
        hands.press(port)
        if hands.slips("double press", 0.06):
            hands.press(port)
        self._read_at = hands.rig.ms
        hands.wait_for_new_title(title, _SAVING_MS)

    def _pick(self, item: str, page: eyes.Page) -> None:
        hands = self.hands
        for _ in range(40):
            now = hands.page
            if now.title != page.title or now.chosen is None:
                return
            if now.chosen == item:
                self._press()
                return
            hands.push(switches.UP if item in (words.END, words.BACK) else switches.DOWN)
        raise Stuck(f'"{item}" is not on the list "{page.title}: {page.body}"')

    def _back_out(self, page: eyes.Page) -> None:
        hands, piece = self.hands, self.hands.ship_of(self.game.player)
        if piece.place and not self._helm_only:
            hands.lift(piece)
            hands.wait(120)
        elif page.chosen:
            self._pick(words.BACK, page)
        else:
            hands.push(switches.UP)

    def _point(self, square: int) -> None:
        """Set the player's ship there afresh, clearing away any other that is in its way."""
        hands, piece = self.hands, self.hands.ship_of(self.game.player)
        for other in hands.pieces_on(square):
            hands.lift(other)
            hands.wait(72)
        clumsy.carry(hands, piece, square)
        hands.wait(144)
        self._pointed = square

    def _points_at(self, square: int) -> bool:
        piece = self.hands.ship_of(self.game.player)
        if self._helm_only:
            return square in eyes.squares_lit(self.hands.deck.lights, styles.CURSOR)
        return self._pointed == square == piece.square and clumsy.is_seated(piece)

    def _take(self, wanted: Ship, page: eyes.Page) -> None:
        if not self._helm_only and self.hands.rng.random() < 0.5:
            self._point(wanted.square)
        else:
            self._pick(words.TAKE + wanted.name, page)

    def _choose_port(self, name: str, page: eyes.Page) -> None:
        square = PORT_SQUARES[PORT_NAMES.index(name)]
        if self._helm_only or (page.chosen and self._points_at(square)):
            self._pick(name, page)
        else:
            self._point(square)

    def _sail(self, choice: Event, page: eyes.Page) -> None:
        square = square_of(choice["sail"])
        if self._is_aimed(page) and page.chosen and self._points_at(square):
            if ("shortcut" in choice) != self._shows_shortcut():
                self._pick(words.BY_CANAL if "shortcut" in choice else words.NO_CANAL, page)
            else:
                self._pick(words.label(choice) if "enter" in choice else words.SAIL_HERE, page)
        elif self._helm_only:
            self._steer(square, page)
        else:
            # A seat, or another of their own lights, means something else until the ship has been taken.
            if square in CORNERS or any(ship.square == square for ship in self.game.company.ships):
                self._point(next(s.square for s in self.game.company.ships if s.name == choice["ship"]))
            self._point(square)

    def _shows_shortcut(self) -> bool:
        """Look down the list for the item that switches routes."""
        for _ in range(8):
            body = self.hands.page.body
            if any(item in body for item in (words.BY_CANAL, words.NO_CANAL, words.BACK)):
                return words.NO_CANAL in body
            self.hands.push(switches.DOWN)
        return False

    def _steer(self, square: int, page: eyes.Page) -> None:
        hands = self.hands
        if page.chosen:
            self._pick(words.BACK if self._is_aimed(page) else words.STEER, page)
            return
        lit = [eyes.squares_lit(hands.deck.lights, style) for style in (styles.CURSOR, styles.REFUSED)]
        at = (lit[0] + lit[1])[0]
        if at == square:
            self._press()
        elif at // SIZE != square // SIZE:
            hands.steer(self.game.player, 0 if square > at else 2)
        else:
            hands.steer(self.game.player, 1 if (square - at) % SIZE <= SIZE // 2 else 3)

    def _fumble(self, ship: Ship | None) -> None:
        """What clumsy hands may do before they get on with a choice."""
        hands, port = self.hands, self.game.player
        free = [square for square in clumsy.free_squares(hands) if square not in CORNERS]
        if ship and hands.slips("illegal move", 0.04):
            hands.set_down(hands.ship_of(port), hands.rng.choice([s for s in free if not SEA[s]]))
            hands.wait(200)
            if hands.page.chosen is None:
                self._press()
        elif hands.slips("change of mind", 0.08):
            clumsy.carry(hands, hands.ship_of(port), hands.rng.choice(free))
            clumsy.dawdle(hands)
        elif hands.slips("next player sets a ship down too soon", 0.03):
            rival = hands.rng.choice([other for other in self.game.players if other != port])
            for owner, square in zip((port, rival), hands.rng.sample(free, 2), strict=True):
                hands.set_down(hands.ship_of(owner), square)
            hands.wait(200)
            self._press()
            hands.wait(500)
        elif hands.slips("reading the books", 0.03):
            hands.push(switches.RIGHT)
            hands.push(switches.LEFT)
        elif clumsy.upset(hands):
            hands.wait(2000)
