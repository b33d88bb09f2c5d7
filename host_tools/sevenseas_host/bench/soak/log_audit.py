"""Checks that a board's log has every game that was played on it, whole and with the right result."""

import json

from sevenseas.errors import Refused
from sevenseas.hardware import Files
from sevenseas.storage import record_file
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.formats.records import Record
from sevenseas_host.sim.simulation import Unfaithful


def _deal_of(record: Record) -> str:
    """What tells one game from another. A take-back rewrites the rest of the header."""
    return json.dumps({key: value for key, value in record.header.items() if key != "table"}, sort_keys=True)


class LogAuditor:
    """Call `check` after each write."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._seen: dict[str, Record] = {}  # each game as it last was in play
        self._numbers: dict[str, int] = {}
        self._in_play: str | None = None

    def check(self, whole: bool = False) -> None:
        """Reads the whole log if asked to, or if the game in play has changed. Raises Unfaithful."""
        deal = ""
        if record_file.FILE in self._files.names():
            record = saved_record(self._files)
            deal = _deal_of(record)
            if deal != self._in_play:
                self._check_events(record, self._seen.get(deal, record))
            self._seen[deal] = record
        if whole or not deal or deal != self._in_play:
            self._in_play = deal
            try:
                self._check_log(KeptGames(self._files))
            except Refused as error:
                raise Unfaithful(f"the ship's log: {error}") from error

    def _check_log(self, kept: KeptGames) -> None:
        missing = dict(self._seen)
        for entry in kept.entries():
            number, record = entry["number"], kept.record(entry["number"])
            deal, game = _deal_of(record), record.game()
            if deal not in missing:
                raise Unfaithful(f"game {number} was never played, or is there twice")
            self._check_events(record, missing.pop(deal))
            if self._numbers.setdefault(deal, number) != number:
                raise Unfaithful(f"game {self._numbers[deal]} has become game {number}")
            result = (game.phase == "over", len(record.events), game.players, game.winners)
            if (entry["finished"], entry["events"], list(entry["players"]), entry["winners"]) != result:
                raise Unfaithful(f"it gives {entry}, and that game's record gives {result}")
        if any("roll" not in event for record in missing.values() for event in record.events):
            raise Unfaithful("a game in which someone had moved is not there")

    def _check_events(self, record: Record, seen: Record) -> None:
        """Bots may have played on since it was seen."""
        if record.events[: len(seen.events)] != seen.events:
            raise Unfaithful(f"a game had {len(seen.events)} events, and the ship's log has changed them")
