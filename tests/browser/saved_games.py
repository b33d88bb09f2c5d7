"""Saved games to open the page on."""

import json

from sevenseas.grid import name_of
from sevenseas.storage import documents, record_file
from sevenseas.storage.folder import Folder
from sevenseas_host.browser import saved
from sevenseas_host.formats.records import Record
from sevenseas_host.testing import random_record
from sevenseas_host.testing.pirates_gold import GOLD, header


def save_game(folder, events=(), gold=GOLD, **changes):
    """With the pieces where it wants them. The chest on c3 is chest-0."""
    record = Record(header(chests=gold, **changes), list(events))
    documents.replace(Folder(str(folder)), record_file.FILE, record.text().encode())
    game = record.game()
    spots = {port: name_of(square) for port, square in game.ships.items()}
    places = [port for port in game.players if game.cargo[port] is not None]
    places += [name for name in gold if name in game.position()["chests"]]
    spots |= {f"chest-{number}": place for number, place in enumerate(places)}
    (folder.parent / saved.FILE).write_text(json.dumps({"format": 1, "seed": 1, "pieces": spots}))


def save_distant_seas(folder, events=120, players=4):
    """Part of a random game, up to a player's choice."""
    record = random_record("distant-seas", players, 3, 2 * events)
    part = Record(record.header, record.events[:events])
    while part.game().phase != "move":
        part = Record(record.header, record.events[: len(part.events) + 1])
    documents.replace(Folder(str(folder)), record_file.FILE, part.text().encode())
    return part.game()
