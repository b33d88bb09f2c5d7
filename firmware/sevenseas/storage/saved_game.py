"""The game in play. Every event is in flash before anything shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import dice
from sevenseas.errors import Refused
from sevenseas.storage import documents, record_file
from sevenseas.storage.record_file import RecordFile
from sevenseas.storage.replay_point import ReplayPoint

if TYPE_CHECKING:
    from collections.abc import Generator

    from sevenseas.games.contract import Event, Game, Header
    from sevenseas.hardware import Hardware

SNAPSHOT_EVERY = 24


class SavedGame:
    def __init__(self, hardware: Hardware, record: RecordFile) -> None:
        self._hardware = hardware
        self._record = record
        self._at = ReplayPoint(record.header)
        self._floor = 0  # no event before this one can be taken back
        self.unsaved = b""  # events that the flash had no room for
        self.name: str = record.header["game"]
        self.bots = self._at.bots

    @property
    def header(self) -> Header:
        return self._record.header

    @property
    def game(self) -> Game:
        return self._at.game

    @property
    def events(self) -> int:
        return self._at.events

    def catch_up(self) -> Generator[None, None, bool]:
        """Replay the record, yielding after each event. Returns False if it was damaged and cut short."""
        record, at, whole = self._record, self._at, True
        snapshot = record.snapshot()
        if snapshot:
            at.restore(snapshot)
        try:
            for event, size in record.events(at.offset):
                at.advance(event, size)
                yield
        except Refused:
            record.keep_copy_aside()
            whole = False
        if not record.ends_cleanly(at.offset):
            record.draft(record.header, at.offset)
            self._record = record_file.publish(self._hardware.files)
            self._at = ReplayPoint(record.header)
            yield from self.catch_up()
        # Whether anyone peeked before the power went is not stored, so assume so.
        self.peeked()
        return whole

    def play(self, choice: Event | None) -> Event:
        """Make the choice, or roll for None, and save the event."""
        fate, used = self._at.fate, {}

        def draw(kind: str, sides: int) -> int:
            index = used[kind] = used.get(kind, -1) + 1
            falls = fate.get(kind, [])
            return (
                falls[index] % sides if index < len(falls) else dice.roll(self._hardware.random_byte, sides)
            )

        event = self.game.with_luck(choice, draw)
        line = record_file.line_of(event)
        self._at.advance(event, len(line))
        self.unsaved += line
        if not self._save():
            self._save_in_less_room()
        return event

    def _save(self) -> bool:
        try:
            self._record.append(self.unsaved)
            self.unsaved = b""
            if self.events % SNAPSHOT_EVERY == 0:
                self._record.save_snapshot(self._at.document())
        except OSError:
            pass  # the table warns while anything is unsaved
        return not self.unsaved

    def _save_in_less_room(self) -> None:
        try:
            for name in (documents.DRAFT, record_file.SNAPSHOT):
                documents.discard(self._hardware.files, name)
        except OSError:
            return
        self._save()

    def peeked(self) -> None:
        self._floor = self._at.last_reveal + 1

    def bar_to_taking_back(self) -> str:
        """Why the last move must stand, or "" if it need not."""
        if self.game.phase == "over":
            return "The game is over."
        if self._at.last_move < 0:
            return "Nobody has moved yet."
        if self._at.last_move < self._floor:
            return "A secret has been seen since that move, so it stands."
        return "The flash is full." if self.unsaved else ""

    def take_back(self) -> Generator[None, None, None]:
        """Go back to just before a person's last choice. The dice since then will fall the same way."""
        record, target = self._record, self._at.last_move
        at, snapshot = ReplayPoint(record.header), record.snapshot()
        if snapshot and snapshot["place"][0] <= target:
            at.restore(snapshot)
        fate: dict[str, list[int]] = {}
        for event, size in record.events(at.offset):
            if at.events == target:
                snapshot = at.document()
            for kind, fall in at.advance(event, size):
                if at.events > target:
                    fate.setdefault(kind, []).append(fall)
            yield
        assert snapshot is not None
        for kind, falls in self._at.fate.items():
            fate.setdefault(kind, []).extend(falls)
        header = dict(record.header)
        header["table"] = dict(header.get("table", {}), fate=fate, fate_from=target)
        snapshot["fate_left"] = {}
        record.draft(header, snapshot["place"][1])
        self._record = record_file.publish(self._hardware.files)
        self._at = ReplayPoint(header)
        self._at.restore(snapshot)
        self._record.save_snapshot(snapshot)
