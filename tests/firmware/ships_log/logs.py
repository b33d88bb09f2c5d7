"""Games in a log, put there as a board does it."""

from pathlib import Path

from sevenseas.ships_log.entries import open_log
from sevenseas.storage import documents, record_file
from sevenseas_host.formats import records
from sevenseas_host.formats.kept_games import KeptGames
from sevenseas_host.formats.records import Record
from sevenseas_host.jobs import finish

RELEASED = Path(__file__).parents[2] / "released"
PLAYED = {
    players: records.read(Path(__file__).parents[2] / f"samples/game-{players}-players.jsonl")
    for players in (2, 3, 4)
}


def game(players=2, events=None, **table):
    """A sample game, whole or up to that event, with those keys in its header's table."""
    return Record({**PLAYED[players].header, "table": table}, PLAYED[players].events[:events])


def log_of(files):
    return finish(open_log(files))


def set_up(files, record):
    documents.replace(files, record_file.FILE, record.text().encode())


def keep(files, *records):
    for record in records:
        set_up(files, record)
        finish(log_of(files).put_away())
    return files


def events_by_number(files):
    """None for a game whose moves were dropped."""
    kept = KeptGames(files)
    found = {
        each["number"]: kept.record(each["number"]).events if each["has_moves"] else None
        for each in kept.entries()
    }
    assert not kept.damaged
    return found
