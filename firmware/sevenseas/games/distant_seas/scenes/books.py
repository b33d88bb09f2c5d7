"""The books, which anyone may read: the cargo on offer, the weather, and each fleet with its accounts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import (
    DESTINATIONS,
    FORTUNE_NAMES,
    GOODS,
    KINDS,
    ORIGINS,
    PAY,
    STORM_SQUARES,
    danger,
    reaches_port,
)
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES
from sevenseas.games.distant_seas.rules.state import IDLE_ROUNDS
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import name_of
from sevenseas.show import sound, styles

if TYPE_CHECKING:
    from typing import TypeAlias

    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene

    # Its words, the footer while it is chosen, its square, and the square that it is bound for or -1.
    Entry: TypeAlias = tuple[str, str, int, int]
    # Its title, its entries, and the lines at its foot.
    Page: TypeAlias = tuple[str, list[Entry], list[str]]

_CONDITION = ("", "Damaged! ", "To be repaired. ", "Under repair. ")
_PEEK_MS = 2500


def _offers(room: WorldView) -> Scene[Page]:
    entries = []
    for card in [pile[0] for pile in room.game.piles if pile]:
        pay = " ".join(
            [name + str(PAY[4 * card + kind]) for kind, name in enumerate(KINDS) if PAY[4 * card + kind]]
        )
        origin, goal = ORIGINS[card], DESTINATIONS[card]
        line = (GOODS[card] + " " * 20)[: 19 - len(pay)] + " " + pay
        voyage = words.pair(PORT_NAMES[origin], PORT_NAMES[goal])
        entries.append((line, voyage, PORT_SQUARES[origin], PORT_SQUARES[goal]))
        yield
    return f"On offer ({sum(len(pile) for pile in room.game.piles)} left)", entries, []


def _weather(room: WorldView) -> Scene[Page]:
    entries = []
    for card, _ in room.game.storms:
        harm = "Hits %d-%d" % danger(card) + (", in port" if reaches_port(card) else " at sea")
        entries.append(
            (f"{FORTUNE_NAMES[card]} {name_of(STORM_SQUARES[card])}", harm, STORM_SQUARES[card], -1)
        )
        yield
    left = room.game.rounds_left()
    notes = [f"Ends in {left} rounds", "without a delivery"] if left < IDLE_ROUNDS else []
    return "Storms" if entries else "No storms", entries, notes


def _fleet(room: WorldView, player: int) -> Scene[Page]:
    company = room.game.companies[player]
    entries = []
    for ship in company.ships:
        goal = PORT_SQUARES[DESTINATIONS[ship.hold]] if ship.hold >= 0 else -1
        state = _CONDITION[ship.damage] + name_of(ship.square)
        footer = state if ship.damage else f"{state}  Power {company.power()}"
        entries.append(
            (f"{ship.name} {words.state_of(ship, 19 - len(ship.name))}", footer, ship.square, goal)
        )
        yield
    notes = [
        f"Cargo {sum(company.earnings)} Bullion {company.bullion}",
        f"Ballast {company.ballast} Debt {company.debt}",
    ]
    return f"{room.name(player)}: {company.score()} pts", entries, notes


def _page(room: WorldView, number: int) -> Scene[Page]:
    """Each entry's words take a frame. Rivals come after the weather, and the player's own fleet last."""
    if number < 2:
        return _weather(room) if number else _offers(room)
    return _fleet(room, (room.game.turn + number - 1) % len(room.seats))


def _draw(room: WorldView, page: Page, chosen: int) -> None:
    title, entries, notes = page
    screen, marks = room.table.screen, room.table.lights.marks
    room.table.lights.paint(room.backdrop)
    screen.heading(title, entries[chosen][1] if entries else "")
    lines = 6 - len(notes)
    top = max(0, chosen - lines + 1)
    for index in range(top, min(top + lines, len(entries))):
        screen.write(1 + index - top, entries[index][0], 1)
    for index in range(len(notes)):
        screen.write(1 + lines + index, notes[index])
    if entries:
        screen.write(1 + chosen - top, "*")
        _, _, square, goal = entries[chosen]
        marks[square] = styles.CURSOR
        if goal >= 0:
            marks[goal] = styles.PUT_CHEST


def browse(room: WorldView, forwards: int) -> Scene[None]:
    """Left and right turn the pages. A press, a ship set down or the last page ends it."""
    table, pages = room.table, 2 + len(room.seats)
    number = 0 if forwards else pages - 1
    table.input.forget_presses()
    while 0 <= number < pages:
        table.hardware.collect()  # pages can be turned for ever
        table.sound.play(sound.TICK)
        yield
        page = yield from _page(room, number)
        chosen, shown, turn = 0, -1, 0
        while not turn:
            if chosen != shown:
                _draw(room, page, chosen)
                shown = chosen
            yield
            chosen = room.scroll(chosen, len(page[1]) or 1)
            pushed = table.input.pushed
            turn = 1 if pushed & switches.RIGHT else -1 if pushed & switches.LEFT else 0
            if table.input.has_presses() or (table.input.stirred and not table.settings.helm_only):
                turn = pages
        number += turn
        del page
    room.hand.listen()


def glance(room: WorldView, player: int) -> Scene[None]:
    """A fleet with its accounts, then each cargo on offer, round and round."""
    fleet = yield from _fleet(room, player)
    offers = yield from _offers(room)
    while True:
        for index in range(1 + len(offers[1])):
            _draw(room, offers if index else fleet, max(0, index - 1))
            start = room.table.clock.now
            while room.table.clock.since(start) < (_PEEK_MS if index else 2 * _PEEK_MS):
                yield
