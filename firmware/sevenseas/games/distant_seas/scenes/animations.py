"""The lights, words and tunes for what happens in Distant Seas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    GOODS,
    PAY,
)
from sevenseas.loading import load, unload
from sevenseas.show import pictures, sound, styles
from sevenseas.table import animations, prompts

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene

_COINS = sound.tune("b6:5 e7:9 -:3 b6:5 e7:18")
HORN = sound.tune("g4:16 -:4 g4:28")

_RARE = "sevenseas.games.distant_seas.scenes.rare_events"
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
    yield from load(_RARE, briefly=True).throw(room, player, dice, title, words)
    unload(_RARE)


def pick_leader(room: WorldView) -> Scene[None]:
    yield from load(_RARE, briefly=True).pick_leader(room)
    unload(_RARE)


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
        else:
            yield from load(_RARE, briefly=True).tell(room, what, ship, detail)
            unload(_RARE)


def _delivery(room: WorldView, ship: Ship, card: int) -> Scene[None]:
    table = room.table
    words = f"{GOODS[card]}\nearns {PAY[4 * card + ship.kind]}.\n\nScore {room.game.company.score()}"
    table.screen.say("Delivered!", words, "", pictures.CHEST)
    table.sound.play(_COINS)
    yield from animations.ripple(table, room.backdrop, ship.square, styles.GOLD, range(4))
    yield from animations.linger(table, 1000)
