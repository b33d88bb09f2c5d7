"""The released ways to call the page's helping hand, which now goes by the prompt."""

from sevenseas.grid import CORNERS, PORTS, SIZE, SQUARES, name_of, square_of
from sevenseas.sensing.pieces import CHEST, SHIP
from sevenseas.table.prompt import PIECES, SEATS
from sevenseas.table.table import Table
from sevenseas_host.browser import helping_hand
from sevenseas_host.browser.arranging import arrange
from sevenseas_host.browser.pieces import BERTH, WELLS, Pieces


def crosses_of(rows: tuple[str, ...]) -> set[str]:
    return {name_of(at) for at in range(SQUARES) if rows and rows[SIZE - 1 - at // SIZE][at % SIZE] == "X"}


def is_laid_out(pieces: Pieces, crosses: set[str]) -> bool:
    return {pieces.spots[chest] for chest in pieces.chests}.difference(WELLS) == crosses


def lay_out(pieces: Pieces, crosses: set[str], table: Table) -> None:
    """A chest on each cross and no other on the deck. Ships that are at sea or are wanted go to port."""
    wanted = bytearray(SQUARES)
    for cross in crosses:
        wanted[square_of(cross)] = CHEST
    for ship, corner in zip(PORTS, CORNERS, strict=True):
        if pieces.spots[ship] != BERTH or (table.session.chosen and ship in table.session.picked[2]):
            wanted[corner] = SHIP
    arrange(pieces, wanted, CORNERS, {})


def monster_light(table: Table | None) -> str:
    return name_of(table.prompt.figure) if table and table.prompt.figure >= 0 else ""


def lights_ask(table: Table) -> bool:
    prompt = table.prompt
    pointing = prompt.remedy or prompt.kind in (PIECES, SEATS)
    return bool(pointing) and prompt.wanted not in (None, table.input.detector.seen)


def follow_the_lights(pieces: Pieces, table: Table) -> None:
    if lights_ask(table):
        helping_hand.set_out(pieces, table)
