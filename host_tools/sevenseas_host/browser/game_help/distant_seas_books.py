"""The offers, storms, fleets and accounts of Distant Seas, with the room that the spyglass lacks."""

from typing import Any

from sevenseas.games.distant_seas.data import cards
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, Company, Ship
from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.grid import name_of, name_of_port
from sevenseas_host.browser.game_help.general import Entry, Section

_CONDITIONS = ("", "Damaged. ", "Damaged, and misses its next turn. ", "Under repair. ")
_FEW_ROUNDS = 5


def sections(game: DistantSeas, commanded: str) -> list[Section]:
    position = game.position()
    found = [_offers(game, position)]
    if game.storms:
        found.append(Section("Storms", entries=[_storm(card) for card, _ in game.storms]))
    for port, company in zip(game.players, game.companies, strict=True):
        moving = port == game.player and game.phase == "move"
        fleet = [_ship(ship, position["fleets"][port][ship.name], moving) for ship in company.ships]
        for ship, entry in zip(company.ships, fleet, strict=True):
            entry.marked = moving and ship.name == commanded
        found.append(Section(name_of_port(port), f"Score {company.score()}", fleet, _accounts(company), port))
    return found


def _square_of(port: str) -> str:
    return name_of(PORT_SQUARES[PORT_NAMES.index(port)])


def _offers(game: DistantSeas, position: dict[str, Any]) -> Section:
    offers = [offer for offer in position["offers"].values() if offer]
    entries = [
        Entry(
            offer["goods"],
            ", ".join(f"{kind} {pay}" for kind, pay in offer["pay"].items()),
            f"{offer['from']} to {offer['to']}",
            [_square_of(offer["from"]), _square_of(offer["to"])],
        )
        for offer in offers
    ]
    left, notes = game.rounds_left(), []
    if left <= _FEW_ROUNDS and game.phase != "over":
        notes.append(f"Without a delivery, the game ends in {left} round{'s' * (left != 1)}.")
    return Section("Cargo on offer", f"{sum(offer['pile'] for offer in offers)} left", entries, notes)


def _storm(card: int) -> Entry:
    square, (low, high) = name_of(cards.STORM_SQUARES[card]), cards.danger(card)
    where = "at sea or in port" if cards.reaches_port(card) else "at sea"
    harm = f"A roll of {low} to {high} damages a ship {where}"
    return Entry(cards.FORTUNE_NAMES[card], square, harm, [square])


def _ship(ship: Ship, told: dict[str, Any], moving: bool) -> Entry:
    place = f"at sea, {told['square']}" if ship.port == AT_SEA else f"in {told['port']}"
    squares, hold = [told["square"]], "In ballast" if ship.hold == BALLAST else "Empty"
    if told["bound"]:
        hold = f"{told['hold']} for {told['bound']}, worth {cards.PAY[4 * ship.hold + ship.kind]}"
        squares.append(_square_of(told["bound"]))
    return Entry(f"{ship.name} {place}", f"{ship.mp} MP" * moving, _CONDITIONS[ship.damage] + hold, squares)


def _accounts(company: Company) -> list[str]:
    """A sum that comes to the score."""
    terms = {
        "+ Bullion": company.bullion,
        "+ ships": sum(cards.VALUES[ship.kind] for ship in company.ships),
        "\N{MINUS SIGN} Ballast": company.ballast,
        "\N{MINUS SIGN} ballast aboard": sum(ship.hold == BALLAST for ship in company.ships),
        "\N{MINUS SIGN} debt": company.debt,
    }
    parts = [
        f"Cargo {sum(company.earnings)}",
        *(f"{name} {points}" for name, points in terms.items() if points),
    ]
    return [" ".join(parts), f"{max(company.power(), 0)} to spend"]
