"""A few words on why a choice is good. They hold nothing that the whole table cannot see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold.rules.moves import NO_DROP, drop_of, end_of, home_of
from sevenseas.grid import UNREACHED, square_of, steps_from
from sevenseas.words import _, ngettext

if TYPE_CHECKING:
    from sevenseas.games.contract import Event, Namer
    from sevenseas.games.pirates_gold.bots.public_view import PublicView


def reason(view: PublicView, choice: Event, name_of: Namer) -> str:
    if "sail" in choice:
        return _to_sail(view, view.move_in(choice)[1])
    if "storm" in choice:
        return _to_blow(view, name_of, *view.move_in(choice))
    if "monster" in choice:
        return _to_swim(view, name_of, square_of(choice["monster"]))
    if "steal" in choice:
        return _to_steal(view, name_of, choice["steal"])
    if view.phase == "pirate":
        return _("Leave them their chests") if view.rivals_with_chests() else _("Nobody has a chest to steal")
    return _("Let the storm blow over") if view.rivals_at_sea() else _("Ships in port are safe from storms")


def _to_sail(view: PublicView, move: int) -> str:
    port, end = view.player, end_of(move)
    if drop_of(move) != NO_DROP:
        return (
            _("Swap your chest for this one")
            if end in view.chests
            else _("Leave this chest, and fetch another")
        )
    if end in view.chests:
        steps = view.way_home(port)[end]
        if steps == UNREACHED:
            return _("Take this chest")
        return ngettext(
            "Take this chest. Home is %(steps)d step from it",
            "Take this chest. Home is %(steps)d steps from it",
            steps,
        ) % {"steps": steps}
    if view.is_laden(port) and end == home_of(port):
        return _("Sail into port and bank your chest")
    if view.monster_faces[0] and _escapes(view, end):
        return _("Get out of the monster's reach")
    if end == view.ships[port]:
        return _("Wait here for a better chance")
    if view.is_laden(port):
        return _to_carry(view)
    return _("Get closer to a chest") if view.chests else _("Be ready in case a chest is dropped")


def _escapes(view: PublicView, end: int) -> bool:
    far = steps_from(view.chart.coast, view.monster, 4)
    return far[view.ships[view.player]] != UNREACHED and far[end] == UNREACHED


def _to_carry(view: PublicView) -> str:
    port = view.player
    safe = view.way_home(port)[view.ships[port]]
    if steps_from(view.open_sea(port, False), home_of(port))[view.ships[port]] < safe:
        return _("Go round the reef to keep your chest")
    return _("Head for home with your chest")


def _to_blow(view: PublicView, name_of: Namer, port: str, move: int) -> str:
    if drop_of(move) != NO_DROP:
        return _("Blow %(player)s over a reef to lose the chest") % {"player": name_of(port)}
    if end_of(move) in view.chests:
        return _("Blow %(player)s onto this chest") % {"player": name_of(port)}
    far = view.way_home(port)
    if view.is_laden(port) and far[end_of(move)] > far[view.ships[port]]:
        return _("Blow %(player)s away from home") % {"player": name_of(port)}
    return _("Blow %(player)s off course") % {"player": name_of(port)}


def _to_swim(view: PublicView, name_of: Namer, end: int) -> str:
    sunk = view.ship_on(end)
    if sunk == view.player:
        return _("Sink your own ship: it is a quick way home")
    if sunk:
        words = _("Sink %(player)s, and the chest is lost") if view.is_laden(sunk) else _("Sink %(player)s")
        return words % {"player": name_of(sunk)}
    if end == view.monster:
        return _("Leave the monster where he is")
    far = steps_from(view.chart.coast, end, 4)
    near = [port for port in view.rivals if far[view.ships[port]] != UNREACHED]
    if near:
        return _("Lie in wait for %(player)s") % {"player": name_of(near[0])}
    return _("Keep the monster out of your way")


def _to_steal(view: PublicView, name_of: Namer, victim: str) -> str:
    others = [view.banked(port) for port in view.rivals if port != victim]
    if others and view.banked(victim) > max(others):
        return _("Rob %(player)s, your richest rival in chests") % {"player": name_of(victim)}
    return _("Rob %(player)s: any gold in that chest becomes yours") % {"player": name_of(victim)}
