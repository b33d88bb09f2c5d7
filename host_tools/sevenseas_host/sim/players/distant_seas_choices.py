"""How simulated players make up their minds in Distant Seas: mostly as the screen suggests."""

import re

from sevenseas import switches
from sevenseas.games.contract import Event
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES, SEA
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import SQUARES, name_of
from sevenseas.show import styles
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.distant_seas_controls import Controls
from sevenseas_host.sim.players.distant_seas_screen import Books, Question, question_on, square_called

_WHIM = 0.05  # how often they choose at random, so that games visit odd corners
_PLAIN: dict[str, Event] = {words.END: {"end": True}, "Pay the debt": {"repay": True}}
_SHIPS_OWN = {"Unload": "unload", "Take on ballast": "ballast", "Search the pile": "search"}
_DEAL = re.compile(r"(?:Buy|Trade for) (\w+)")


class Chooser:
    """One choice in the making. It may take several pages, and presses nothing that makes an event."""

    def __init__(self, controls: Controls, books: Books | None) -> None:
        self._controls = controls
        self._hands = controls.hands
        self._berths = books.berths if books else {}
        self._whim = self._hands.rng.random() < _WHIM
        self._idle: set[str] = set()  # ships with which they found nothing to do
        self._deal: Event = {}
        self._shopped = False
        self.sailing: tuple[str, int] | None = None  # a ship and a square, whose endings they want to see

    def consider(self, question: Question) -> Event | None:
        """Take a step from a list with a mark, and return the choice once it is made."""
        if self._whim and not (question.is_list and self.sailing):
            self._whim = False
            for _ in range(self._hands.rng.randrange(8)):
                self._hands.push(switches.DOWN)
            now = question_on(self._hands.page)
            if not now or now.page.title != question.page.title or not now.marked:
                return None
            question = now
        marked = question.marked or ""
        if marked == words.BACK or question.asks == "sure?":
            self._controls.pick(words.BACK if marked == words.BACK else "No")
            self.give_up()
        elif question.asks == "port?":
            return self._deal | {"at": marked} if self._deal else {"place": marked}
        elif question.asks == "buy?" and (deal := _DEAL.match(marked)):
            self._deal = {"buy": deal[1]} | ({"sell": next(iter(self._berths))} if "Trade" in marked else {})
            self._controls.press(question, False)
        elif question.aim >= 0:
            return self._consider_ending(question, marked)
        else:
            return self._consider_item(question, marked)
        return None

    def give_up(self) -> None:
        """The sailing that they had in mind cannot be made."""
        if self.sailing:
            self._idle.add(self.sailing[0])
        self.sailing = None

    def _consider_ending(self, question: Question, marked: str) -> Event | None:
        if marked.startswith(words.TAKE):
            self._hands.push(switches.DOWN)
            self._hands.push(switches.DOWN)
            return None
        if marked in (words.BY_CANAL, words.NO_CANAL):
            self._hands.push(switches.UP)
            return None
        order = self.order_for(question, marked)
        if "toll" in question.about[0] and self._controls.mark(words.NO_CANAL):
            return order | {"shortcut": True}
        return order

    @staticmethod
    def order_for(question: Question, ending: str) -> Event:
        """To end the route that is shown in that way."""
        return {"ship": question.ship, "sail": name_of(question.aim)} | _ending(ending)

    def _consider_item(self, question: Question, marked: str) -> Event | None:
        ship, controls = question.ship or "", self._controls
        if not self._shopped and question.about[0] == "You could buy a ship":
            marked = words.SHIPYARD
        if marked in _PLAIN:
            return dict(_PLAIN[marked])
        if marked.startswith(("Sell ", "Load ")):
            return {"sell": ship} if marked.startswith("Sell") else {"ship": ship, "load": marked[5:]}
        if marked.startswith((words.SHIPYARD, words.TRADE_IN)) and not self._shopped:
            self._shopped = True
            controls.pick(marked)
        elif ship in self._idle or marked.startswith((words.SHIPYARD, words.TRADE_IN)):
            self._idle.add(ship)
            return self._turn_to_another_ship()
        elif marked in _SHIPS_OWN:
            return {"ship": ship, _SHIPS_OWN[marked]: True}
        elif marked.startswith(words.TAKE):
            self._idle.add(ship)
            controls.press(question, False)
        else:
            return self._consider_sailing(question, ship, marked)
        return None

    def _turn_to_another_ship(self) -> Event | None:
        for name in self._berths:
            if name not in self._idle:
                self._controls.pick(words.TAKE + name)
                return None
        if self._controls.mark(words.END):
            return {"end": True}
        self._idle.clear()  # a damaged ship has yet to make for port
        self._controls.mark(words.STEER)
        return None

    def _consider_sailing(self, question: Question, ship: str, marked: str) -> Event | None:
        here, ending = square_called(self._berths[ship]), _ending(marked)
        is_damaged = question.page.lines[1].strip().startswith("Damaged:")
        if marked == words.STEER and is_damaged and self._controls.mark("Enter "):
            return None  # it may go nowhere but into the port where it is
        if marked == words.STEER:
            ending = (
                _ending(question.page.lines[3].strip()) if words.UNLOAD_AT in question.page.lines[3] else {}
            )
        if marked == "Leave port":
            return {"ship": ship, "sail": name_of(here)}
        if ending:
            there = square_called(ending["enter"])
            return {"ship": ship} | ({} if there == here else {"sail": name_of(there)}) | ending
        square = self._suggested_square(question, marked)
        if self._hands.rng.random() < _WHIM:
            square = self._hands.rng.choice([at for at in range(SQUARES) if SEA[at] and at != here])
        elif square < 0:
            self._idle.add(ship)
            return None
        elif square not in PORT_SQUARES:
            return {"ship": ship, "sail": name_of(square)}
        self.sailing = ship, square
        return None

    def _suggested_square(self, question: Question, marked: str) -> int:
        if question.about[0] in ("Set your ship on", "Lift the piece off"):
            return square_called(question.about[1].partition(",")[0])
        if marked == words.STEER:
            self._hands.push(switches.UP if "helm" in question.about[0] else switches.DOWN)
        toward = self._hands.page.chosen or ""
        if toward.startswith(words.UNLOAD_AT):
            return square_called(toward.removeprefix(words.UNLOAD_AT))
        lit = eyes.squares_lit(self._hands.deck.lights, styles.CURSOR)
        return lit[0] if toward.startswith("Toward") and lit else -1


def _ending(label: str) -> Event:
    for verb, more in ((words.ENTER, {}), (words.UNLOAD_AT, {"unload": True})):
        if label.removeprefix(verb) in PORT_NAMES:
            return {"enter": label.removeprefix(verb)} | more
    return {}
