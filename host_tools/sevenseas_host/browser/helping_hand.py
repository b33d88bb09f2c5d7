"""A helping hand for the chores. It knows no rules: it goes by the X marks and by the lights."""

from sevenseas import games
from sevenseas.grid import CORNERS, PORTS, SIZE, SQUARES, name_of, square_of, steps_between
from sevenseas.sensing.pieces import SHIP
from sevenseas.show import styles
from sevenseas.table.table import Table
from sevenseas_host.browser.pieces import BERTH, WELLS, Pieces


def crosses_of(rows: tuple[str, ...]) -> set[str]:
    return {name_of(at) for at in range(SQUARES) if rows and rows[SIZE - 1 - at // SIZE][at % SIZE] == "X"}


def is_laid_out(pieces: Pieces, crosses: set[str]) -> bool:
    return {pieces.spots[chest] for chest in pieces.chests}.difference(WELLS) == crosses


def lay_out(pieces: Pieces, crosses: set[str], table: Table) -> None:
    """A chest on each cross and no other on the deck. Ships that are at sea or are wanted go to port."""
    for chest in pieces.chests:
        if pieces.spots[chest] not in crosses and pieces.spots[chest] not in WELLS:
            pieces.stow(chest)
    sailing = [ship for ship in PORTS if pieces.spots[ship] != BERTH]
    for ship in sailing:
        pieces.stow(ship)
    for cross in sorted(crosses):
        if not pieces.chest_on(cross):
            _fetch_chest(pieces, [], cross)
    for ship, corner in zip(PORTS, CORNERS, strict=True):
        if ship in sailing or (table.session.chosen and table.input.detector.expected[corner] & SHIP):
            pieces.put(ship, name_of(corner))


def _lit(table: Table, style: int) -> list[str]:
    return [name_of(square) for square, mark in enumerate(table.lights.marks) if mark == style]


def monster_light(table: Table | None) -> str:
    """Where to stand his figure, which has no magnet: on his light, unless that is part of a picture."""
    lit = _lit(table, styles.MONSTER) if table else []
    return lit[0] if len(lit) == 1 else ""


def _ships_wanted(table: Table) -> list[tuple[str, str]]:
    """While seats are being taken, every empty corner invites a ship, and only a bot's needs one."""
    return [
        (ship, spot)
        for seat, ship in enumerate(PORTS)
        for spot in _lit(table, styles.PUT_SHIP + seat)
        if table.session.saved_game or table.input.detector.expected[square_of(spot)] & SHIP
    ]


def _chests_wanted(table: Table) -> list[str]:
    """Distant Seas has no chests, and marks a cargo's port with that light."""
    has_chests = table.session.saved_game is None or table.session.saved_game.name == games.NAMES[0]
    return _lit(table, styles.PUT_CHEST) if has_chests else []


def lights_ask(table: Table) -> bool:
    return bool(_ships_wanted(table) or _lit(table, styles.TAKE) or _chests_wanted(table))


def follow_the_lights(pieces: Pieces, table: Table) -> None:
    """One step. Ships go first, because the lights then say what is left to do about their chests."""
    if wanted := _ships_wanted(table):
        for ship, spot in wanted:
            _bring_ship(pieces, ship, spot)
        return
    taken = [name for spot in _lit(table, styles.TAKE) if (name := _take(pieces, spot))]
    for spot in _chests_wanted(table):
        if not pieces.chest_on(pieces.ship_on(spot) or spot):
            _fetch_chest(pieces, [name for name in taken if name not in PORTS], spot)


def _bring_ship(pieces: Pieces, ship: str, spot: str) -> None:
    if (other := pieces.ship_on(spot)) and other != ship:
        pieces.stow(other)
    if (cargo := pieces.chest_on(ship)) and pieces.chest_on(spot):
        pieces.stow(cargo, ship)
    pieces.put(ship, spot)


def _take(pieces: Pieces, spot: str) -> str | None:
    ship = pieces.ship_on(spot)
    name = pieces.chest_on(ship or spot) or ship
    if name:
        nearest = min(range(4), key=lambda seat: steps_between(CORNERS[seat], square_of(spot)))
        pieces.stow(name, PORTS[nearest])
    return name


def _fetch_chest(pieces: Pieces, first_choice: list[str], spot: str) -> None:
    """Hoards fill from the first well of a side, so the spare chests are those in the last wells."""
    stowed = [chest for chest in pieces.chests if pieces.spots[chest] in WELLS]
    stowed.sort(key=lambda chest: (chest in first_choice, int(pieces.spots[chest][3:])))
    aboard = [chest for chest in pieces.chests if pieces.spots.get(pieces.spots[chest]) == BERTH]
    if stowed or aboard:
        pieces.put((stowed + aboard)[-1], spot)
