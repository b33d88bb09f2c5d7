"""The lights, words and tunes for large dice, fortune cards and damage. It is loaded only when needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    FORTUNE_NAMES,
    GOODS,
    STORM_SQUARES,
    STORMS,
    danger,
    luck,
    reaches_port,
)
from sevenseas.games.distant_seas.scenes.animations import read_out, sum_of
from sevenseas.grid import CORNERS, name_of
from sevenseas.show import pictures, sound, styles
from sevenseas.table import animations

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene

# Each is coded as it is played, so that loading this file does not hold the lights up.
_GALE = "c5:6 e5:6 g5:6 a#5:6 g5:6 d#5:6 c5:6 f#5:6 a5:10 d#5:16"
_GOOD_LUCK = "e6:8 g6:8 c7:18"
_BAD_LUCK = "g5:12 d#5:12 c5:20"
_SINKING = "a5:14 f#5:14 d#5:14 c5:14 a4:18 f#4:18 c4:36"

# For each face, its pips as steps from the middle square of a die.
_PIPS = ((0,), (-12, 12), (-12, 0, 12), (-12, -10, 10, 12), (-12, -10, 0, 10, 12), (-12, -10, -1, 1, 10, 12))
_DICE = (57, 63)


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


def tell(room: WorldView, what: str, ship: Ship, detail: int) -> Scene[None]:
    """An item of the game's news."""
    table, who = room.table, f"{room.name(ship.owner)}'s {ship.name}"
    if what == "fortune":
        yield from _storm(room, detail) if detail < STORMS else _luck(room, ship, detail)
    elif what == "weathered":
        yield from _play(room, _GOOD_LUCK)
        yield from read_out(room, "Unharmed", who + " rides out the storm.", pictures.SHIP, 1500)
    elif what == "damaged":
        yield from _play(room, _BAD_LUCK)
        yield from animations.ripple(table, room.backdrop, ship.square, styles.REFUSED, range(3))
        yield from read_out(room, "Damaged!", who + " needs repairs. One more hit will sink it.")
    elif what == "sunk":
        yield from _play(room, _SINKING)
        yield from animations.ripple(table, room.backdrop, ship.square, styles.FOAM, range(6, -1, -1))
        cargo = " with its " + GOODS[ship.hold].lower() if ship.hold >= 0 else ""
        yield from read_out(room, "Sunk!", f"{who} is lost{cargo}.", pictures.REEF)
    elif what == "docked":
        yield from read_out(
            room, "In dock", f"{who} takes {detail} Ballast for repairs, and loses its next turn."
        )


def _play(room: WorldView, notes: str) -> Scene[None]:
    yield
    room.table.sound.play(sound.tune(notes))
    yield


def _storm(room: WorldView, card: int) -> Scene[None]:
    yield from _play(room, _GALE)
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
    yield from _play(room, _GOOD_LUCK if mp + money > 0 else _BAD_LUCK)
    room.table.lights.marks[ship.square] = styles.CURSOR
    if mp:
        words = f"{ship.name} has {ship.mp} MP this turn."
    else:
        words = f"{ship.name} brings you {abs(money)} {'Bullion' if money > 0 else 'Ballast'}."
    yield from read_out(room, FORTUNE_NAMES[card], words, pictures.WHEEL)
