"""A helping hand for the chores. It knows no rules: it sets the pieces out as the prompt wants them."""

from sevenseas import games
from sevenseas.grid import CORNERS, PORTS, SQUARES, name_of
from sevenseas.sensing.pieces import CHEST, SHIP
from sevenseas.table.prompt import CALIBRATION, CHECK_SHIPS, MENU, PIECES, ROLL, SEATS
from sevenseas.table.table import Table
from sevenseas.words import N_, Text
from sevenseas_host.browser.arranging import Spots, arranged, layout_of
from sevenseas_host.browser.game_help import game_showing, help_for
from sevenseas_host.browser.pieces import Pieces

LAY_OUT, FOLLOW = N_("Lay out the chests"), N_("Do it for me")


def is_set_out(pieces: Pieces, table: Table) -> bool:
    return layout_of(pieces) == table.prompt.wanted


def chore(pieces: Pieces, table: Table) -> Text:
    """The name of what there is to do, or "". A move is the player's own until the board corrects it."""
    prompt, wanted = table.prompt, table.prompt.wanted
    if wanted is None or pieces.lifted or _follows_the_helm(table):
        return ""
    if is_set_out(pieces, table):
        return FOLLOW if _is_wrong_unfelt(pieces, table) else ""
    if prompt.kind == SEATS and any(
        want == CHEST != here for want, here in zip(wanted, layout_of(pieces), strict=True)
    ):
        return LAY_OUT
    return FOLLOW if prompt.remedy or prompt.kind in (PIECES, SEATS, ROLL, CALIBRATION) else ""


def _is_wrong_unfelt(pieces: Pieces, table: Table) -> bool:
    """The sensors cannot tell one ship from another, nor feel the rail, so the board asks about those."""
    if table.prompt.kind == CHECK_SHIPS:
        return any(pieces.spots[ship] != _as_wanted(pieces, table)[ship] for ship in PORTS)
    unfelt = table.prompt.kind in help_for(game_showing(table)).unfelt_chores
    return unfelt and pieces.spots != _as_wanted(pieces, table)


def is_bots_chore(pieces: Pieces, table: Table) -> bool:
    """Whether the board waits on a bot's move, or on a bot's ship, which has nobody to put it right."""
    prompt, saved = table.prompt, table.session.saved_game
    if saved is None or prompt.kind != PIECES or prompt.wanted is None or not chore(pieces, table):
        return False
    layout = layout_of(pieces)
    return prompt.subject in help_for(saved.name).bot_chores or any(
        pieces.spots[ship] != name_of(square) or layout[square] != prompt.wanted[square]
        for ship, square in zip(PORTS, prompt.ships, strict=True)
        if ship in saved.bots and square < SQUARES and prompt.wanted[square] & SHIP
    )


def set_out(pieces: Pieces, table: Table) -> None:
    if (spots := _as_wanted(pieces, table)) != pieces.spots:
        pieces.restore(spots)


def _as_wanted(pieces: Pieces, table: Table) -> Spots:
    prompt, saved = table.prompt, table.session.saved_game
    hoards = help_for(saved.name).hoards(saved.game) if saved else {}
    return arranged(pieces.spots, bytearray(prompt.wanted or SQUARES), prompt.ships, hoards)


def clear_the_deck(pieces: Pieces) -> None:
    pieces.restore(arranged(pieces.spots, bytearray(SQUARES), CORNERS, {}))


def _follows_the_helm(table: Table) -> bool:
    return bool(table.settings.helm_only) and table.prompt.kind not in (MENU, CALIBRATION)


def follow_the_helm(pieces: Pieces, table: Table) -> None:
    """In Play by helm nobody moves the pieces, so they show the position, or else leave the deck."""
    saved = table.session.saved_game
    if not _follows_the_helm(table) or pieces.lifted or not table.session.started:
        return
    # A notice or a peek says nothing of the position, which is still there behind it.
    in_play = games.about(saved.name).HAS_CHESTS if saved else table.session.chosen
    if table.prompt.wanted is not None or not in_play:
        set_out(pieces, table)
