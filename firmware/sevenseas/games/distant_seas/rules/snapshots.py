"""All of a game's state as JSON data, so that a long game resumes without replaying its record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.rules.fleet import Ship

if TYPE_CHECKING:
    from typing import Any

    from sevenseas.games.distant_seas.rules.state import State

_COURSE = ("phase", "winners", "turn", "turns", "reveals", "last_delivery", "contenders", "totals")
_CARDS = ("discards", "lost", "deck")
_TURN = ("route", "bound_for", "unloading", "arrived", "sold_moved", "new_moved")
_GAME = _COURSE + _CARDS + _TURN
_COMPANY = ("cards", "earnings", "bullion", "ballast", "debt")
_SHIP = ("owner", "number", "kind", "square", "port", "hold", "damage", "mp", "stage", "new", "searched")


def _copy(value: Any) -> Any:
    return list(value) if isinstance(value, list) else value


def _read(thing: object, fields: tuple[str, ...]) -> list[Any]:
    return [_copy(getattr(thing, field)) for field in fields]


def _write(thing: object, fields: tuple[str, ...], values: list[Any]) -> None:
    for field, value in zip(fields, values):
        setattr(thing, field, _copy(value))


def take(game: State) -> dict[str, Any]:
    ships = [ship for company in game.companies for ship in company.ships]
    return {
        "game": _read(game, _GAME),
        "piles": [list(pile) for pile in game.piles],
        "storms": [list(storm) for storm in game.storms],
        "companies": [_read(company, _COMPANY) for company in game.companies],
        "ships": [[getattr(ship, field) for field in _SHIP] for ship in ships],
        "to_roll": [ships.index(ship) for ship in game.to_roll],
        "to_check": [ships.index(ship) for ship in game.to_check],
    }


def restore(game: State, snapshot: dict[str, Any]) -> None:
    _write(game, _GAME, snapshot["game"])
    game.piles = [list(pile) for pile in snapshot["piles"]]
    game.storms = [(card, drawer) for card, drawer in snapshot["storms"]]
    for company, values in zip(game.companies, snapshot["companies"]):
        _write(company, _COMPANY, values)
        company.ships = []
    ships = []
    for values in snapshot["ships"]:
        ship = Ship(values[0], values[1], values[2], 0)
        _write(ship, _SHIP, values)
        game.companies[ship.owner].ships.append(ship)
        ships.append(ship)
    game.to_roll = [ships[index] for index in snapshot["to_roll"]]
    game.to_check = [ships[index] for index in snapshot["to_check"]]
    game.news = []
