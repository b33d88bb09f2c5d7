"""Starting a game: the first page, then the seats, then the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.errors import Malformed
from sevenseas.loading import load, unload
from sevenseas.show import sound
from sevenseas.storage import picks, record_file
from sevenseas.storage.saved_game import SavedGame
from sevenseas.table.damage import keep_aside, warn_of_full_flash

if TYPE_CHECKING:
    from sevenseas.games.contract import Header
    from sevenseas.table.contract import Offer, Scene
    from sevenseas.table.table import Table

_FIRST_PAGE = "sevenseas.table.first_page"
_LOG = "sevenseas.ships_log"
_SEATING = "sevenseas.table.seating"


def new_game(table: Table) -> Scene[None]:
    """If the menu broke in while seats were being taken, it goes on from there."""
    session = table.session
    picked = session.picks = session.picks or (yield from _last_picks(table))
    sails, reads_log = True, False
    if not session.chosen:
        page = load(_FIRST_PAGE)
        action = yield from page.FirstPage(table, picked).run()
        sails, reads_log = action == page.SAIL, action == page.LOG
        unload(_FIRST_PAGE)  # before a game is loaded beside it
    if reads_log:
        if (yield from load(_LOG).browse(table)):
            session.go_on_from_flash()
        unload(_LOG)
        return
    if sails and not session.chosen:
        offer: Offer = games.part(picked.game, "offer")
        options, backdrop, layout = offer.prepare(table, dict(picked.options))
        session.chosen, session.laid_out = (picked.game, options), (backdrop, layout)
    has_room = yield from load(_LOG).make_room(table)  # which may load another game, and let this one go
    unload(_LOG)
    if not has_room:
        session.chosen = None
        return
    if sails:
        header = yield from _set_up(table, picked)
    else:
        header = yield from games.part(picked.game, "scenes.tutorial").begin(table)
    try:
        session.saved_game = SavedGame(table.hardware, record_file.begin(table.files, header))
    except OSError:
        session.chosen = None
        yield from warn_of_full_flash(table)
        return
    table.sound.play(sound.CAST_OFF)


def _last_picks(table: Table) -> Scene[picks.Picks]:
    try:
        return picks.load(table.files)
    except Malformed as error:
        yield from keep_aside(table, picks.FILE, error)
        return picks.Picks()


def _set_up(table: Table, picked: picks.Picks) -> Scene[Header]:
    assert table.session.chosen is not None
    options, bots = table.session.chosen[1], picked.bots
    youngest = games.about(picked.game).YOUNGEST_STARTS
    table.session.names = {port: name for port, name in picked.names.items() if port not in bots}
    players = yield from load(_SEATING).take_seats(table, youngest, options, bots)
    unload(_SEATING)
    table.session.laid_out, table.prompt.wanted = (bytearray(), bytearray()), None
    header = games.new_header(picked.game, players, options, table.dice.draw)
    extras = header.setdefault("table", {})
    extras["bots"] = dict(bots)
    names = {port: name for port, name in table.session.names.items() if port in players}
    if names:
        extras["names"] = names
    if "chart_name" in options:
        extras["chart_name"] = options["chart_name"]
    return header
