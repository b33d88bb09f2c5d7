"""Moves made with the helm: the monster, the pirate, and ships when the sensors are not in use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold.rules import refusals
from sevenseas.games.pirates_gold.rules.moves import NO_DROP, drop_of, end_of, home_of, swims
from sevenseas.games.pirates_gold.scenes.move_reader import plot
from sevenseas.grid import name_of, name_of_port, step
from sevenseas.show import pictures, sound, styles
from sevenseas.table import prompts
from sevenseas.table.confirm import SecondPress

if TYPE_CHECKING:
    from collections.abc import Callable

    from sevenseas.games.contract import Event
    from sevenseas.games.pirates_gold.scenes.view import SeaView
    from sevenseas.table.contract import Scene

_STEER_MONSTER = "Steer him with the helm, then press."
_STEER_SHIP = "Steer to a lit square, then press."
_STAY = "Leave it where it is? Press again."


def _steer(
    sea: SeaView, backdrop: bytearray, start: int, objection: Callable[[int], str] | None
) -> Scene[int]:
    """Move a light from `start`. With no `objection` to give, it is the monster, kept within his reach."""
    table, player = sea.table, sea.game.player
    second_press = SecondPress(table)
    words, picture = (_STEER_SHIP, pictures.WHEEL) if objection else (_STEER_MONSTER, pictures.MONSTER)
    square, refusal, redraw = start, "", True
    table.input.forget_presses()
    while True:
        if redraw or table.input.stirred:
            sea.paint(backdrop)
            table.lights.marks[square] = styles.CURSOR if objection else styles.MONSTER
        if refusal:
            sea.say(refusal)
        else:
            sea.say(_STAY if second_press.asking() else sea.advice or words, picture)
        yield
        heading = table.input.heading(player)
        redraw = heading >= 0
        if redraw:
            ahead = step(square, heading)
            allowed = ahead >= 0 and (objection or styles.REACH <= backdrop[ahead] <= styles.COSTLY)
            table.sound.play(sound.TICK if allowed else sound.NO)
            square, refusal = ahead if allowed else square, ""
            second_press.cancel()
        elif table.input.pressed(player, True):
            refusal = objection(square) if objection else ""
            if refusal:
                table.sound.play(sound.NO)
            elif square != start or second_press.press():
                return square


def steer_monster(sea: SeaView) -> Scene[Event]:
    game, backdrop = sea.game, bytearray(sea.backdrop)
    ships = list(game.ships.values())
    for square in swims(game, game.steps):
        backdrop[square] = styles.COSTLY if square in ships else styles.REACH
    return {"monster": name_of((yield from _steer(sea, backdrop, game.monster, None)))}


def _pick_square(sea: SeaView, backdrop: bytearray, items: list[str], squares: list[int]) -> Scene[int]:
    def light(chosen: int) -> None:
        sea.paint(backdrop)
        sea.table.lights.marks[squares[chosen]] = styles.CURSOR

    return prompts.choose(sea.table, sea.title, items, 0, sea.game.player, light)


def pick_victim(sea: SeaView) -> Scene[Event]:
    game = sea.game
    victims = game.rivals_with_chests()
    items = ["Rob %s (%d)" % (name_of_port(port), len(game.hoards[port])) for port in victims]
    ports = [home_of(port) for port in victims + [game.player]]
    line = yield from _pick_square(sea, sea.backdrop, items + ["Rob nobody"], ports)
    return {"steal": victims[line]} if line < len(victims) else {"pass": True}


def steer_ship(sea: SeaView) -> Scene[Event]:
    game, port = sea.game, sea.game.player
    if game.phase == "storm":
        rivals = game.rivals_at_sea()
        items = ["Blow " + name_of_port(rival) for rival in rivals] + ["Let it pass"]
        squares = [game.ships[rival] for rival in rivals] + [home_of(port)]
        line = yield from _pick_square(sea, sea.backdrop, items, squares)
        if line == len(rivals):
            return {"pass": True}
        port = rivals[line]
    course = (yield from sea.table.clock.work(plot(sea, [port])))[0]

    def objection(square: int) -> str:
        return "" if course.reach[square] else refusals.to_ending(game, port, square)

    end = yield from _steer(sea, course.backdrop, course.origin, objection)
    ways = [move for move in course.moves if end_of(move) == end]
    move = ways[0]
    if len(ways) > 1:
        drops = [drop_of(way) for way in ways]
        items = ["Keep the chest" if drop == NO_DROP else "Lose it on " + name_of(drop) for drop in drops]
        squares = [end if drop == NO_DROP else drop for drop in drops]
        move = ways[(yield from _pick_square(sea, course.backdrop, items, squares))]
    return {"pass": True} if game.phase == "storm" and move == course.origin else game.event_for(port, move)
