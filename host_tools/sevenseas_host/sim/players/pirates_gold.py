"""A crew that plays Pirates Gold from what the table shows."""

import re
from collections.abc import Iterator

from sevenseas import switches
from sevenseas.games.contract import Event, Header
from sevenseas.games.pirates_gold.rules import PiratesGold
from sevenseas.games.pirates_gold.rules.deal import GOLD
from sevenseas.games.pirates_gold.rules.moves import NO_DROP, drop_of, end_of, home_of, moves
from sevenseas.grid import (
    CENTRE,
    CLOSED,
    PORTS,
    SQUARES,
    name_of,
    square_of,
    step,
    steps_between,
)
from sevenseas.show import styles
from sevenseas.table.table import COLOURS
from sevenseas.words import text_of
from sevenseas_host.matches.selfplay import decide
from sevenseas_host.sim.pieces import Piece
from sevenseas_host.sim.players import clumsy, eyes
from sevenseas_host.sim.players.hands import Hands, Stuck

_PROMPT = re.compile(r"(\w+):? (to roll|doom die|treasure|loot|check|sails|storm|monster|pirate) ?(\d?)")
_BLIND = re.compile(r"can't feel (\w+)\. (?:Put (\w+)|Take)")
_ROLLED = re.compile(r"Rolled (\d)!")
_ANSWER_MS = 900  # they wait this long before they press again
_LONGEST_WAIT_MS = 20_000
_WHIM = 0.1  # how often they choose at random, so that games visit odd corners


class Players:
    """They take from the header only what everyone can see: the chart and the seats, and not the deal.

    With a `script` they make its choices in turn. `meant` lists every choice that they set out to make.
    """

    PRESSES = 70  # in a usual game

    def __init__(self, hands: Hands, header: Header, script: Iterator[Event] | None) -> None:
        self.hands = hands
        self.meant: list[Event] = []
        self._script = script
        self._unseen = {**header, "chests": dict(zip(header["chests"], GOLD, strict=False))}
        self._view = PiratesGold(self._unseen)  # as it was when they last made up their minds
        self._bots_play = bool(header.get("table", {}).get("bots"))
        self._prompt = ""  # the one that the last of `meant` answers
        self._sailing: tuple[str, Event] | None = None  # whose move it is, until its ship has arrived
        self._shown = ""
        # Where each ship lost or banked its chest. On a rim, the board may not feel that it is still aboard.
        self._emptied: dict[str, int] = {}
        self._unmoved: eyes.Page | None = None  # a page that they obeyed to no effect
        self._remembers = False  # where the pieces stood before someone upset them
        self._memory = PiratesGold(self._unseen)

    def act(self, page: eyes.Page) -> bool:
        """Answer the page, if it asks anything of a player."""
        if rolled := _ROLLED.fullmatch(page.title):
            self._shown = rolled[1]
        prompt, port, bot = _PROMPT.fullmatch(page.title), eyes.player_on(page), page.title.startswith("The ")
        if (prompt or bot) and page.title != self._prompt and self._sail_on():
            return True
        if not prompt or not port:
            self._remembers &= not bot
            return False
        asked, steps = prompt[2], prompt[3]
        if self._shown and (asked, steps) != ("sails", self._shown) and not self._bots_play:
            raise Stuck(f'the die showed {self._shown}, and then the screen said "{page.title}"')
        self._shown = ""
        if asked == "check":
            self._check_square(port, page)
        elif asked in ("to roll", "doom die", "treasure", "loot"):
            if asked == "to roll" and self._prompt.startswith(prompt[1]):
                self._prompt = ""  # until now the board could have called them back
            self._press_on(port)
        else:
            if page.title != self._prompt and not re.search("has (sailed|moved) on", page.body):
                self._look(port, "sail" if asked == "sails" else asked, int(steps or 0), page)
                self.meant.append(next(self._script) if self._script else self._make_up_mind())
            self._prompt = page.title
            self._carry_out(port, self.meant[-1], page)
        return True

    def _sail_on(self) -> bool:
        """Finish a move that the board has ended while its ship was still on the way. Was there one?"""
        if self._sailing:
            port, choice = self._sailing
            owner, move = self._view.move_in(choice)
            if self.hands.ship_of(owner).square != end_of(move):
                self._move_ship(port, choice, 0)  # with the ship at rest, a press is for what the screen asks
                return True
        self._sailing = None
        return False

    def can_take_back(self, page: eyes.Page) -> bool:
        return page.title.endswith(("to roll", "doom die")) and not self._sailing

    def took_back(self) -> None:
        self._prompt, self._shown, self._remembers = "", "", False
        self._emptied.clear()

    def _press_on(self, port: str) -> None:
        hands, title = self.hands, self.hands.page.title
        if hands.faulty and not self._remembers:
            self._mind_faulty_squares(port)
        self._look_at_pieces()
        if hands.slips("swapping ships between turns", 0.02):
            clumsy.swap_ships(hands)
        elif hands.clumsy and clumsy.upset(hands) and hands.rng.random() < 0.5:
            hands.wait_for_new_title(title, 2400)
            return
        clumsy.press_out_of_turn(hands, port)
        if hands.slips("button held down", 0.02):
            hands.press(port, 1500)
        else:
            clumsy.press(hands, port)
        hands.wait_for_new_title(title, _ANSWER_MS)

    def _check_square(self, port: str, page: eyes.Page) -> None:
        hands, asked = self.hands, _BLIND.search(page.body)
        if not asked:
            raise Stuck(f'no square is named by "{page.body}"')
        square, owners = square_of(asked[1]), [each for each in PORTS if _name_of(each) == asked[2]]
        hands.faulty.add(square)
        self._make_square(square, hands.ship_of(owners[0]) if owners else None, asked[2] == "a")
        clumsy.press(hands, port)
        hands.wait_for_new_title(page.title, _ANSWER_MS)

    def _mind_faulty_squares(self, port: str) -> None:
        """The board cannot feel a mishap where it has said that it is blind, so they go by its lights."""
        hands, glances, home = self.hands, self.hands.glances(), home_of(port)
        if not hands.page.title.startswith(_name_of(port)):
            return
        seats, colours = eyes.read_ship_colours(glances), eyes.brightest(glances)
        if any(seat == PORTS.index(port) for square, seat in seats.items() if square != home):
            seats.pop(home, None)  # it is only calling for a press
        else:
            seats[home] = PORTS.index(port)
        for square in sorted(hands.faulty):
            golden = eyes.likeness(colours[square], eyes.hue_of(styles.TREASURE)) > 0.998
            self._make_square(square, hands.deck.ships[seats[square]] if square in seats else None, golden)

    def _make_square(self, square: int, ship: Piece | None, chest: bool) -> None:
        """Leave that ship on it, or else a chest, or else nothing."""
        hands, there = self.hands, self.hands.pieces_on(square)
        if ship:
            if there != [ship]:  # it is missing, or has not picked up the chest that it landed on
                for loose in (piece for piece in there if piece.kind == "chest" and not ship.cargo):
                    hands.set_down(loose, square)
                hands.set_down(ship, square)
        elif chest:
            if not there and hands.spare_chests():
                hands.set_down(hands.spare_chests()[0], square)
        else:
            for piece in there:
                hands.lift(piece)

    def _look_at_pieces(self) -> None:
        """Every chest looks like any other."""
        if self._remembers:
            return
        view, deck = self._memory, self.hands.deck
        afloat = [ship.square for ship in deck.ships if ship.square is not None]
        self._remembers = len(set(afloat)) == len(afloat)  # two on one square is not worth remembering
        view.chests = {chest.square: 2 for chest in deck.loose_chests() if chest.square is not None}
        for player in view.players:
            ship = self.hands.ship_of(player)
            if self._emptied.get(player) != ship.square:
                self._emptied.pop(player, None)
            view.ships[player] = ship.square or 0
            laden = view.chests.pop(ship.square or 0, None) or ship.cargo  # it may only lie beside the ship
            view.cargo[player] = 2 if laden and player not in self._emptied else None

    def _look(self, port: str, phase: str, steps: int, page: eyes.Page) -> None:
        """Take in the position from the pieces, the lights and the screen."""
        view = self._view
        self._look_at_pieces()
        view.restore(self._memory.snapshot())
        self._remembers = False  # their move will change it
        view.phase, view.steps, view.turns = phase, steps, view.players.index(port)
        view.monster = (eyes.squares_lit(self.hands.deck.lights, styles.MONSTER) or [CENTRE])[0]
        for player in view.players:
            banked = re.search(rf"Rob {_name_of(player)} \((\d+)\)", page.body)
            view.hoards[player] = [0] * int(banked[1] if banked else 0)

    def _make_up_mind(self) -> Event:
        rng = self.hands.rng
        if rng.random() < _WHIM:
            return rng.choice(self._view.choices())
        choice = decide("pirates-gold", self._view, "mate", lambda _, sides: rng.randrange(sides))
        assert choice is not None, "the board has asked for a choice"
        return choice

    def _carry_out(self, port: str, choice: Event, page: eyes.Page) -> None:
        hands = self.hands
        if page.chosen:
            hands.point_at(_item_for(choice, page))
            page = hands.page
            hands.press(port)
            if hands.page == page:
                hands.wait_for_new_title(page.title, _ANSWER_MS)
        elif "monster" in choice:
            self._steer(port, styles.MONSTER, square_of(choice["monster"]))
        elif "Helm up" in page.lines[-1] and page == self._unmoved:
            hands.push(switches.UP)
        elif self._helm_steers(page):
            self._sail_by_helm(port, choice)
        else:
            self._move_ship(port, choice)
            self._unmoved = page if hands.page == page else None

    def _helm_steers(self, page: eyes.Page) -> bool:
        """A hint can take the place of the words, and a nudge shows the white light for a moment."""
        hands = self.hands
        if any(words in page.body for words in ("Steer to", "steer on", "Leave it", "white light")):
            return True
        if not (hands.faulty and eyes.squares_lit(hands.deck.lights, styles.CURSOR)):
            return False
        hands.wait(500)
        return bool(eyes.squares_lit(hands.deck.lights, styles.CURSOR))

    def _sail_by_helm(self, port: str, choice: Event) -> None:
        hands = self.hands
        owner = choice.get("storm", port)
        ship, end = hands.ship_of(owner), square_of(choice.get("sail") or choice["to"])
        if end in hands.faulty and end in self._view.chests and not ship.cargo:
            for chest in hands.spare_chests()[:1]:  # the one that they saw there has gone, unfelt
                hands.set_down(chest, end)
                hands.set_down(ship, end)
        if hands.faulty and ship.square != end:
            hands.set_down(ship, end)
            hands.wait(200)
        if "white light" in hands.page.body and eyes.squares_lit(hands.deck.lights, styles.CURSOR) == [end]:
            title = hands.page.title
            hands.push(switches.CENTRE)
            hands.wait_for_new_title(title, 0 if hands.page.chosen else _ANSWER_MS)
        else:
            self._steer(port, styles.CURSOR, end)

    def _steer(self, port: str, style: int, end: int) -> None:
        hands, title = self.hands, self.hands.page.title
        lit = eyes.squares_lit(hands.deck.lights, style)
        if len(lit) != 1:
            hands.wait(48)
            return
        start = lit[0]
        sea = bytearray(SQUARES)
        if style == styles.MONSTER:
            sea = bytearray([CLOSED] * SQUARES)
            for square in (start, *self._lit_reach()):
                sea[square] = 0
        for square in clumsy.route(sea, start, end):
            hands.steer(port, next(way for way in range(4) if step(start, way) == square))
            start = square
        if start != end:
            raise Stuck(f"the lights show no way from {name_of(start)} to {name_of(end)}")
        clumsy.confirm(hands, port)
        hands.wait_for_new_title(title, 0 if hands.page.chosen else _ANSWER_MS)

    def _lit_reach(self) -> set[int]:
        lit: set[int] = set()
        for _ in range(2):  # a ship in his reach winks
            for style in (styles.REACH, styles.COSTLY, styles.HINT):
                lit.update(eyes.squares_lit(self.hands.deck.lights, style))
            self.hands.wait(360)
        return lit

    def _move_ship(self, port: str, choice: Event, lead_ms: int = clumsy.EARLIEST_PRESS_MS) -> None:
        hands, title = self.hands, self.hands.page.title
        if "pass" in choice:
            clumsy.confirm(hands, port)
        else:
            owner, move = self._view.move_in(choice)
            self._sailing = (port, choice)
            if hands.clumsy and self._blunder(port, owner):
                return
            self._leave_chest(owner, move)
            if end_of(move) == home_of(owner) or (
                drop_of(move) != NO_DROP and end_of(move) not in self._view.chests
            ):
                self._emptied[owner] = end_of(move)
            ship, end = hands.ship_of(owner), end_of(move)
            misread = hands.page.body.startswith(("Stay", "Let the")) and move != self._view.ships[owner]
            if hands.clumsy:
                self._distract(owner)
            if ship.square != end and hands.slips("waiting to be told to press", 0.15):
                clumsy.carry(hands, ship, end)
                self._wait_to_be_told(title)
                return
            if ship.square != end or misread:
                clumsy.carry_and_confirm(hands, ship, end, port, lead_ms)
            else:
                clumsy.confirm(hands, port)
        hands.wait_for_new_title(title, _ANSWER_MS)

    def _wait_to_be_told(self, title: str) -> None:
        hands = self.hands
        for _ in range(_LONGEST_WAIT_MS // 96):
            hands.wait(96)
            if hands.page.title != title or not hands.page.body.startswith(("Sail to", "Lift a")):
                return

    def _leave_chest(self, owner: str, move: int) -> None:
        """On the reef that takes it: at once, or perhaps when the board asks."""
        hands, ship, end, drop = self.hands, self.hands.ship_of(owner), end_of(move), drop_of(move)
        if ship.cargo and self._view.cargo[owner] is None and ship.square == self._view.ships[owner]:
            hands.lift(ship.cargo)  # they find that the one which they banked or lost is still aboard
        ways = [way for way in moves(self._view, owner, self._view.steps) if end_of(way) == end]
        told_later = len(ways) == 1 and end not in self._view.chests and hands.rng.random() < 0.5
        dropped = drop == NO_DROP or any(piece.kind == "chest" for piece in hands.pieces_on(drop))
        if dropped and drop not in (NO_DROP, end) and ship.cargo and end not in self._view.chests:
            for chest in (ship.cargo, *hands.pieces_on(drop)):  # they have ended up with one chest too many
                hands.lift(chest)
            dropped = False
        if not dropped and not told_later:
            chest = ship.cargo or next(iter(hands.spare_chests()), None)
            if chest is None:
                raise Stuck("a reef takes a chest that is neither aboard nor in the box")
            hands.lift(ship)
            hands.set_down(chest, drop)

    def _blunder(self, port: str, owner: str) -> bool:
        """Go somewhere else first. Returns True if the board has had to object."""
        hands, ship, title = self.hands, self.hands.ship_of(owner), self.hands.page.title
        if ship.square != self._view.ships[owner]:
            return False
        ends = {end_of(move) for move in moves(self._view, owner, self._view.steps)}
        free = clumsy.free_squares(hands)
        if hands.slips("illegal move", 0.06):
            square = hands.rng.choice([square for square in free if square not in ends])
            hands.set_down(ship, square)
            hands.press(port)
            hands.wait_for_new_title(title, 1000)
            # With a second ship out of its well, nobody could tell which was being sailed.
            others = [(hands.ship_of(other), at) for other, at in self._view.ships.items() if other != owner]
            clear = not hands.faulty and all(
                one.square == at and not (one.lift or one.tilt) for one, at in others
            )
            named = re.search("can't|too far|stops there|Only a storm|A storm|is set aside", hands.page.body)
            if clear and not named:
                raise Stuck(f'no rule was named for a move to {name_of(square)}: "{hands.page.body}"')
            return True
        if self._view.phase == "sail" and self._mix_up_ships(port):
            return True
        others = sorted(ends.intersection(free))
        if others and hands.slips("change of mind", 0.12):
            clumsy.carry(hands, ship, hands.rng.choice(others))
            clumsy.dawdle(hands)
            hands.set_down(ship, self._view.ships[owner])
        return False

    def _mix_up_ships(self, port: str) -> bool:
        """Perhaps end on a rival's square, and press. Returns whether they did."""
        hands, view, title = self.hands, self._view, self.hands.page.title
        ship, start = hands.ship_of(port), view.ships[port]
        near = [other for other in view.players if 0 < steps_between(start, view.ships[other]) <= view.steps]
        rival = hands.ship_of(hands.rng.choice(near)) if near else None
        if rival is None or (square := rival.square) is None:
            return False
        aside = [at for at in clumsy.free_squares(hands) if steps_between(at, square) == 1]
        if aside and hands.slips(mishap := "shoving a rival aside", 0.1):
            to = hands.rng.choice(aside)
        elif hands.slips(mishap := "swapping two ships", 0.05):
            to = start
        else:
            return False
        hands.lift(ship)
        hands.set_down(rival, to)
        hands.set_down(ship, square)
        hands.timer.start(mishap, [ship, rival], hands.rig.ms)
        hands.press(port)
        hands.wait_for_new_title(title, _ANSWER_MS)
        return True

    def _distract(self, owner: str) -> None:
        """Someone else gets in the way of the move."""
        hands = self.hands
        rival = hands.ship_of(hands.rng.choice([other for other in self._view.players if other != owner]))
        if self._view.phase == "sail" and hands.slips("next player lifts a ship too soon", 0.03):
            hands.lift(rival)
            hands.timer.start("next player lifts a ship too soon", [rival], hands.rig.ms)
        else:
            clumsy.upset(hands, hands.ship_of(owner))


def _name_of(port: str) -> str:
    return text_of(COLOURS[PORTS.index(port)])


def _item_for(choice: Event, page: eyes.Page) -> str:
    """The line of a list that leads to that choice."""
    if "Rob" in page.body:
        return "Rob " + (_name_of(choice["steal"]) if "steal" in choice else "nobody")
    if "Blow" in page.body:
        return "Blow " + _name_of(choice["storm"]) if "storm" in choice else "Let it pass"
    return "Lose it on " + choice["drop"] if "drop" in choice else "Keep the chest"
