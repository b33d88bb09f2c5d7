"""What the dice and the cards bring about, told in lights, words and tunes. It is loaded on demand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    FORTUNE_TITLES,
    GOODS_TITLES,
    PAY,
    STORM_SQUARES,
    STORMS,
    danger,
    luck,
    reaches_port,
)
from sevenseas.games.distant_seas.scenes.animations import read_out, sum_of
from sevenseas.grid import name_of
from sevenseas.show import pictures, sound, styles
from sevenseas.table import animations
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene
    from sevenseas.words import Text

_COINS = sound.tune("b6:5 e7:9 -:3 b6:5 e7:18")
_GALE = sound.tune("c5:6 e5:6 g5:6 a#5:6 g5:6 d#5:6 c5:6 f#5:6 a5:10 d#5:16")
_GOOD_LUCK = sound.tune("e6:8 g6:8 c7:18")
_BAD_LUCK = sound.tune("g5:12 d#5:12 c5:20")
_SINKING = sound.tune("a5:14 f#5:14 d#5:14 c5:14 a4:18 f#4:18 c4:36")

# For each face, its pips as steps from the middle square of a die.
_PIPS = ((0,), (-12, 12), (-12, 0, 12), (-12, -10, 10, 12), (-12, -10, 0, 10, 12), (-12, -10, -1, 1, 10, 12))
_DICE = (57, 63)


def throw(view: WorldView, player: int, dice: list[int], title: Text, words: str) -> Scene[None]:
    """Two dice, large on the sea."""
    table = view.table
    table.prompt.say(title, words, "", pictures.DIE)
    yield from animations.tumble(table, view.game.players[player])
    table.lights.fill()
    for middle, face in zip(_DICE, dice):
        table.lights.block(middle, styles.WIDE_REACH)
        for pip in _PIPS[face - 1]:
            table.lights.marks[middle + pip] = styles.CURSOR
    table.prompt.say(title, words + "\n" + sum_of(dice), "", pictures.DIE)
    yield from table.pause(1300)


def brave_storm(view: WorldView, dice: list[int]) -> Scene[None]:
    """The roll for damage that has just been made."""
    _what, ship, storm = view.game.news[0]
    lowest, highest = danger(storm)
    risk = _("%(player)s's\n%(ship)s is hit on\n%(low)d to %(high)d.")
    risk %= {"player": view.name(ship.owner), "ship": ship.name, "low": lowest, "high": highest}
    return throw(view, ship.owner, dice, FORTUNE_TITLES[storm], risk)


def announce(view: WorldView, bot: int) -> Scene[None]:
    """All that the last event brought about. What befalls the ships of `bot` in its turn gets no page."""
    table = view.table
    for what, ship, detail in view.game.news:
        names = {"player": view.name(ship.owner), "ship": ship.name, "count": detail}
        title, words, picture, ms = "", "", pictures.SHIP, 1800
        table.lights.paint(view.backdrop)
        if what == "fortune" and detail < STORMS:
            yield from _storm(view, detail)
        elif what == "fortune":
            title, words, picture, ms = (
                FORTUNE_TITLES[detail],
                _luck(view, ship, detail),
                pictures.WHEEL,
                3000,
            )
        elif what == "delivered":
            yield from _delivery(view, ship, detail, ship.owner != bot)
        elif what == "toll":
            table.sound.play(sound.NUDGE)
            title, words = N_("Canal toll"), _("%(player)s's %(ship)s pays %(count)d Ballast.")
        elif what == "weathered":
            table.sound.play(_GOOD_LUCK)
            title, words = N_("Unharmed"), _("%(player)s's %(ship)s rides out the storm.")
        elif what == "damaged":
            table.sound.play(_BAD_LUCK)
            yield from animations.ripple(table, view.backdrop, ship.square, styles.REFUSED, range(3))
            title, words = (
                N_("Damaged!"),
                _("%(player)s's %(ship)s needs repairs. One more hit will sink it."),
            )
            picture, ms = None, 3000
        elif what == "sunk":
            table.sound.play(_SINKING)
            yield from animations.ripple(table, view.backdrop, ship.square, styles.FOAM, range(6, -1, -1))
            title, words, picture, ms = N_("Sunk!"), _("%(player)s's %(ship)s is lost."), pictures.REEF, 3000
            words = _("%(player)s's %(ship)s is lost with its cargo.") if ship.hold >= 0 else words
        else:
            title, picture, ms = N_("In dock"), None, 3000
            words = _("%(player)s's %(ship)s takes %(count)d Ballast for repairs, and loses its next turn.")
        if title and ship.owner != bot:
            yield from read_out(view, title, words % names, picture, ms)


def _delivery(view: WorldView, ship: Ship, card: int, has_page: bool) -> Scene[None]:
    table = view.table
    if has_page:
        words = _("%(goods)s\nIt earns %(count)d.\n\nScore %(score)d") % {
            "goods": _(GOODS_TITLES[card]),
            "count": PAY[4 * card + ship.kind],
            "score": view.game.company.score(),
        }
        table.prompt.say(N_("Delivered!"), words, "", pictures.CHEST)
    table.sound.play(_COINS)
    yield from animations.ripple(table, view.backdrop, ship.square, styles.GOLD, range(4))
    yield from animations.linger(table, 1000 if has_page else 0)


def _storm(view: WorldView, card: int) -> Scene[None]:
    lowest, highest = danger(card)
    words = N_("On %(square)s for a round. Rolls of %(low)d-%(high)d damage ships at sea.")
    if reaches_port(card):
        words = N_("On %(square)s for a round. Rolls of %(low)d-%(high)d damage ships even in port.")
    words = _(words) % {"square": name_of(STORM_SQUARES[card]), "low": lowest, "high": highest}
    view.table.sound.play(_GALE)
    view.table.prompt.say(FORTUNE_TITLES[card], words, "", pictures.STORM)
    yield from animations.ripple(
        view.table, view.backdrop, STORM_SQUARES[card], styles.FOAM, range(5, -1, -1)
    )
    yield from read_out(view, FORTUNE_TITLES[card], words, pictures.STORM, 4000)


def _luck(view: WorldView, ship: Ship, card: int) -> str:
    mp, money = luck(card)
    view.table.sound.play(_GOOD_LUCK if mp + money > 0 else _BAD_LUCK)
    view.table.lights.marks[ship.square] = styles.CURSOR
    if mp:
        words = N_("%(ship)s has %(mp)d MP this turn.")
    elif money > 0:
        words = N_("%(ship)s earns you %(count)d Bullion.")
    else:
        words = N_("%(ship)s costs you %(count)d points, as Ballast.")
    return _(words) % {"ship": ship.name, "mp": ship.mp, "count": abs(money)}
