"""What an event of Distant Seas did."""

from typing import Any

from sevenseas.games.contract import Event
from sevenseas.games.distant_seas.data import cards
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.rules.fleet import Ship
from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.words import _


def tell(
    game: DistantSeas, event: Event, names: dict[str, str], secrets: bool
) -> tuple[list[str], list[int], bool]:
    """Play the event. Returns its sentences, the dice on the table, and whether it was routine."""
    dice, phase, player = event.get("roll", []), game.phase, event.get("lead", game.player)
    places: dict[str, Any] = {"player": names[player], "total": sum(dice), "square": event.get("sail")}
    places |= {"ship": event.get("ship") or event.get("sell"), "kind": event.get("buy")}
    if port := event.get("enter") or event.get("at") or event.get("place"):
        places["port"] = _(port)
    if phase in ("fortune", "storm"):
        ship = (game.to_roll if phase == "fortune" else game.to_check)[0]
        places |= {"ship": ship.name, "player": names[game.players[ship.owner]]}
    if "load" in event:
        bound = cards.DESTINATIONS[cards.GOODS.index(event["load"])]
        places |= {"goods": _(event["load"]), "port": _(PORT_NAMES[bound])}
    game.apply(event)
    sentences = [_deed(event, phase) % places]
    sentences += [_news(*news, names[game.players[news[1].owner]]) for news in game.news]
    return sentences, dice, not game.news and (bool(dice) or "end" in event)


def _deed(event: Event, phase: str) -> str:
    match event:
        case {"roll": _dice} if phase == "first":
            return _("%(player)s rolls %(total)d to see who starts.")
        case {"roll": _dice} if phase == "fortune":
            return _("%(player)s rolls %(total)d for the fortune of %(ship)s.")
        case {"roll": _dice}:
            return _("%(player)s rolls %(total)d for %(ship)s in the storm.")
        case {"lead": str()}:
            return _("%(player)s leads this round.")
        case {"place": str()}:
            return _("%(player)s starts a ship at %(port)s.")
        case {"end": True}:
            return _("%(player)s ends the turn.")
        case {"repay": True}:
            return _("%(player)s pays the debt.")
        case {"buy": str(), "sell": str()}:
            return _("%(player)s trades %(ship)s for a new %(kind)s at %(port)s.")
        case {"buy": str()}:
            return _("%(player)s buys a new %(kind)s at %(port)s.")
        case {"sell": str()}:
            return _("%(player)s sells %(ship)s.")
        case {"load": str()}:
            return _("%(player)s: %(ship)s loads %(goods)s for %(port)s.")
        case {"ballast": True}:
            return _("%(player)s: %(ship)s takes on ballast.")
        case {"search": True}:
            return _("%(player)s: %(ship)s searches for other cargo.")
        case {"enter": str()}:
            return _("%(player)s: %(ship)s makes for %(port)s.")
        case {"sail": str()}:
            return _("%(player)s: %(ship)s makes for %(square)s.")
    return _("%(player)s: %(ship)s unloads.")


def _news(what: str, ship: Ship, number: int, owner: str) -> str:
    places: dict[str, Any] = {"ship": ship.name, "player": owner, "points": number}
    if what == "delivered":
        places |= {"goods": _(cards.GOODS[number]), "points": cards.PAY[4 * number + ship.kind]}
        return _("It delivers %(goods)s for %(points)d points.") % places
    if what == "fortune":
        return _("Fortune: %(card)s.") % {"card": _(cards.FORTUNE_NAMES[number])}
    outcomes = {
        "weathered": _("%(ship)s comes through unharmed."),
        "damaged": _("%(ship)s is damaged."),
        "sunk": _("%(ship)s sinks!"),
        "docked": _("Repairs cost %(points)d Ballast."),
        "toll": _("The canal costs %(points)d Ballast."),
    }
    return outcomes[what] % places
