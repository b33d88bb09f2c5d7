"""The lights, words and tunes for what happens in Distant Seas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    FORTUNE_NAMES,
    GOODS,
    PAY,
    STORM_SQUARES,
    STORMS,
    danger,
    luck,
    reaches_port,
)
from sevenseas.grid import CORNERS, name_of
from sevenseas.show import pictures, sound, styles
from sevenseas.table import animations, prompts

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene

_COINS = sound.tune("b6:5 e7:9 -:3 b6:5 e7:18")
HORN = sound.tune("g4:16 -:4 g4:28")
_GALE = sound.tune("c5:6 e5:6 g5:6 a#5:6 g5:6 d#5:6 c5:6 f#5:6 a5:10 d#5:16")
_GOOD_LUCK = sound.tune("e6:8 g6:8 c7:18")
_BAD_LUCK = sound.tune("g5:12 d#5:12 c5:20")
_SINKING = sound.tune("a5:14 f#5:14 d#5:14 c5:14 a4:18 f#4:18 c4:36")

# For each face, its pips as steps from the middle square of a die.
_PIPS = ((0,), (-12, 12), (-12, 0, 12), (-12, -10, 10, 12), (-12, -10, 0, 10, 12), (-12, -10, -1, 1, 10, 12))
_DICE = (57, 63)
_DRAWS = "Card on 2, 3, 11, 12"


def read_out(
    room: WorldView, title: str, words: str, picture: bytes | None = None, ms: int = 3000
) -> Scene[None]:
    """Until there has been time to read it, or anyone presses. It outlasts a double press."""
    return prompts.tell(room.table, title, words, ms // 2 if room.table.settings.quick else ms, picture, 500)


def sum_of(dice: list[int]) -> str:
    return "%d + %d = %d" % (dice[0], dice[1], sum(dice))


def throw(room: WorldView, player: int, dice: list[int], title: str, words: str) -> Scene[None]:
    """Two dice, large on the sea."""
    table = room.table
    table.screen.say(title, words, "", pictures.DIE)
    yield from animations.tumble(table, room.game.players[player])
    table.lights.fill()
    for middle, face in zip(_DICE, dice):
        table.lights.block(middle, styles.WIDE_REACH)
        for pip in _PIPS[face - 1]:
            table.lights.marks[middle + pip] = styles.CURSOR
    table.screen.say(title, words + "\n" + sum_of(dice), "", pictures.DIE)
    yield from table.pause(1300)


def pick_leader(room: WorldView) -> Scene[None]:
    """A light goes round the players' corners, and stops before the one that the die has picked."""
    table, seats = room.table, room.seats
    table.screen.say("Who leads?", "A die picks who goes first this round.", "", pictures.DIE)
    table.sound.play(sound.TUMBLE)
    for before in range(4, 0, -1):
        seat = seats[(room.game.turn - before) % len(seats)]
        table.lights.paint(room.backdrop)
        table.lights.marks[CORNERS[seat]] = styles.SHIP + seat
        yield from table.pause(260, False)  # any quicker, two corners would flash


def try_fortune(room: WorldView, ship: Ship, dice: list[int]) -> Scene[None]:
    """Every ship does this every turn, so it is brief and leaves the chart in view."""
    table = room.table
    table.lights.paint(room.backdrop)
    table.lights.marks[ship.square] = styles.CURSOR
    table.screen.say("Fortune", f"{room.name()}\n{ship.name}\n\n{sum_of(dice)}", _DRAWS, pictures.DIE)
    table.sound.play(sound.TUMBLE)
    yield from table.pause(750)


def sail(room: WorldView, before: bytearray, ship: Ship, route: list[int], ms: int) -> Scene[None]:
    marks = room.table.lights.marks
    room.table.lights.paint(before)
    for square in route:
        marks[square] = styles.SHIP + room.seats[ship.owner]
        yield from room.table.pause(ms)
        marks[square] = styles.REACH


def announce(room: WorldView) -> Scene[None]:
    """All that the last event brought about."""
    table = room.table
    for what, ship, detail in room.game.news:
        who = f"{room.name(ship.owner)}'s {ship.name}"
        table.lights.paint(room.backdrop)
        if what == "toll":
            table.sound.play(sound.NUDGE)
            yield from read_out(room, "Canal toll", f"{who} pays {detail} Ballast.", pictures.SHIP, 1800)
        elif what == "delivered":
            yield from _delivery(room, ship, detail)
        elif what == "fortune":
            yield from _storm(room, detail) if detail < STORMS else _luck(room, ship, detail)
        elif what == "weathered":
            table.sound.play(_GOOD_LUCK)
            yield from read_out(room, "Unharmed", who + " rides out the storm.", pictures.SHIP, 1500)
        elif what == "damaged":
            table.sound.play(_BAD_LUCK)
            yield from animations.ripple(table, room.backdrop, ship.square, styles.REFUSED, range(3))
            yield from read_out(room, "Damaged!", who + " needs repairs. One more hit will sink it.")
        elif what == "sunk":
            table.sound.play(_SINKING)
            yield from animations.ripple(table, room.backdrop, ship.square, styles.FOAM, range(6, -1, -1))
            cargo = " with its " + GOODS[ship.hold].lower() if ship.hold >= 0 else ""
            yield from read_out(room, "Sunk!", f"{who} is lost{cargo}.", pictures.REEF)
        elif what == "docked":
            yield from read_out(
                room, "In dock", f"{who} takes {detail} Ballast for repairs, and loses its next turn."
            )


def _delivery(room: WorldView, ship: Ship, card: int) -> Scene[None]:
    table = room.table
    words = f"{GOODS[card]}\nearns {PAY[4 * card + ship.kind]}.\n\nScore {room.game.company.score()}"
    table.screen.say("Delivered!", words, "", pictures.CHEST)
    table.sound.play(_COINS)
    yield from animations.ripple(table, room.backdrop, ship.square, styles.GOLD, range(4))
    yield from animations.linger(table, 1000)


def _storm(room: WorldView, card: int) -> Scene[None]:
    room.table.sound.play(_GALE)
    words = "On %s for a round. Rolls of %d-%d damage ships " % (
        (name_of(STORM_SQUARES[card]),) + danger(card)
    )
    words += "even in port." if reaches_port(card) else "at sea."
    room.table.screen.say(FORTUNE_NAMES[card], words, "", pictures.STORM)
    yield from animations.ripple(
        room.table, room.backdrop, STORM_SQUARES[card], styles.FOAM, range(5, -1, -1)
    )
    yield from read_out(room, FORTUNE_NAMES[card], words, pictures.STORM, 4000)


def _luck(room: WorldView, ship: Ship, card: int) -> Scene[None]:
    mp, money = luck(card)
    room.table.sound.play(_GOOD_LUCK if mp + money > 0 else _BAD_LUCK)
    room.table.lights.marks[ship.square] = styles.CURSOR
    if mp:
        words = f"{ship.name} has {ship.mp} MP this turn."
    else:
        words = f"{ship.name} brings you {abs(money)} {'Bullion' if money > 0 else 'Ballast'}."
    yield from read_out(room, FORTUNE_NAMES[card], words, pictures.WHEEL)
