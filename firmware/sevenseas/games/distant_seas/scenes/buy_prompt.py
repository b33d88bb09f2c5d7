"""Asks which ship to buy, and at which port a new ship starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import DESTINATIONS, GC, GOODS, KINDS, ORIGINS, PAY
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES
from sevenseas.games.distant_seas.rules import choices, market
from sevenseas.games.distant_seas.scenes import books, words
from sevenseas.games.distant_seas.scenes.pointer import MUDDLED
from sevenseas.games.distant_seas.scenes.view import FIRST_LINE, FOOTER, LIFT, LIST_LINES
from sevenseas.show import sound, styles
from sevenseas.table import prompts

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene

NO_PORT = "There is no port in that space."


class _List:
    """Each item is a label, a line about it, and its square or -1. A ship on that square chooses it."""

    def __init__(self, room: WorldView, title: str, note: str, items: list[tuple[str, str, int]]) -> None:
        self._room = room
        self._title = room.name() + title
        self._note = note
        self._items = items
        self._chosen = 0
        self._astray = False
        self.backdrop = bytearray(room.backdrop)

    def choose(self) -> Scene[int]:
        room, table, hand = self._room, self._room.table, self._room.hand
        hand.listen()
        look = redraw = True
        while True:
            if room.advice:
                yield from room.give_advice()
                self._on_hand(room.hinted)
                self._astray, redraw = False, True
            if (look or table.input.stirred) and hand.read() and hand.square != MUDDLED:
                self._on_hand(hand.square)
                redraw = True
            look = False
            pushed = table.input.pushed
            if pushed & (switches.UP | switches.DOWN):
                hand.rest()
                self._chosen = room.scroll(self._chosen, len(self._items))
                self._astray, redraw = False, True
            elif pushed & (switches.LEFT | switches.RIGHT):
                yield from books.browse(room, pushed & switches.RIGHT)
                look = redraw = True
            if hand.confirmed(room.game.player):
                table.sound.play(sound.NO if self._astray else sound.YES)
                if not self._astray:
                    return self._chosen
            if hand.square == MUDDLED:
                hand.scold(room.backdrop)
            if redraw and not hand.scolding:
                self._draw()
            redraw = False
            yield

    def _on_hand(self, square: int) -> None:
        self._astray = square >= 0
        for index in range(len(self._items) if square >= 0 else 0):
            if self._astray and self._items[index][2] == square:
                self._chosen, self._astray = index, False

    def _draw(self) -> None:
        room, screen, marks = self._room, self._room.table.screen, self._room.table.lights.marks
        room.paint(self.backdrop)
        if self._astray:
            marks[room.hand.square] = styles.REFUSED
            screen.say(self._title, NO_PORT, LIFT)
            return
        _, about, square = self._items[self._chosen]
        if square >= 0:
            marks[square] = room.pointer()
        screen.heading(self._title, FOOTER)
        screen.write(1, self._note)
        screen.write(2, about)
        top = room.point_at(self._chosen, len(self._items))
        for index in range(top, min(top + LIST_LINES, len(self._items))):
            screen.write(FIRST_LINE + index - top, self._items[index][0], 1)


def pick_port(room: WorldView, kind: int, note: str, may_go_back: bool) -> Scene[str]:
    """Ports with a cargo on offer for that type come first, best paid first. Going back gives ""."""
    cards = [pile[0] for pile in room.game.piles if pile and PAY[4 * pile[0] + kind]]
    cards.sort(key=lambda card: card - 64 * PAY[4 * card + kind])
    items = []
    for card in cards:
        about = words.pair(GOODS[card], PORT_NAMES[DESTINATIONS[card]], 18) + f" {PAY[4 * card + kind]}"
        items.append((PORT_NAMES[ORIGINS[card]], about, PORT_SQUARES[ORIGINS[card]]))
        yield  # making words is slow
    busy = [item[0] for item in items]
    items += [
        (name, "No cargo for it now", at) for name, at in zip(PORT_NAMES, PORT_SQUARES) if name not in busy
    ]
    ports = _List(room, ": port?", note, items + ([(words.BACK, "", -1)] if may_go_back else []))
    for index, (_, _, square) in enumerate(items):
        if index < len(busy) or not ports.backdrop[square]:
            ports.backdrop[square] = styles.GOLD if index < len(busy) else styles.WIDE_REACH
    yield
    chosen = yield from ports.choose()
    return items[chosen][0] if chosen < len(items) else ""


def buy(room: WorldView) -> Scene[Event | None]:
    game = room.game
    deals = choices.purchases(game)
    if not deals:
        yield from prompts.tell(room.table, "Can't buy a ship", market.buy_fault(game.company, GC))
        room.hand.listen()
        return None
    yield
    cards = [card for pile in game.piles for card in pile]
    fitting = {name: sum(1 for card in cards if PAY[4 * card + kind]) for kind, name in enumerate(KINDS)}
    yield
    items = [(words.label(deal), f"{fitting[deal['buy']]} cargoes left fit", -1) for deal in deals]
    note = f"Purchasing power {game.company.power()}"
    yield
    chosen = yield from _List(room, ": buy?", note, items + [(words.BACK, "", -1)]).choose()
    if chosen == len(deals):
        return None
    deal = deals[chosen]
    port = yield from pick_port(room, KINDS.index(deal["buy"]), items[chosen][0], True)
    room.hand.rest()
    return dict(deal, at=port) if port else None
