"""The game in play. Every event is in flash before anything shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import dice
from sevenseas.loading import load, unload
from sevenseas.storage import documents, record_file
from sevenseas.storage.record_file import RecordFile
from sevenseas.storage.replay_point import ReplayPoint

if TYPE_CHECKING:
    from collections.abc import Generator

    from sevenseas.games.contract import Event, Game, Header
    from sevenseas.hardware import Hardware

SNAPSHOT_EVERY = 24
_RECOVERY = "sevenseas.storage.recovery"


class SavedGame:
    def __init__(self, hardware: Hardware, record: RecordFile) -> None:
        self._hardware = hardware
        self._record = record
        self._at = ReplayPoint(record.header)
        self._floor = 0  # no event before this one can be taken back
        self._untidy = False  # the file may hold something after its last good line
        self._damaged = False  # and that is worth keeping aside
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
        """Replay the record, yielding after each event. Returns False if it was damaged.

        A damaged record goes on from its last good event, even if the flash has no room to say so.
        """
        files, whole = self._hardware.files, True
        snapshot = self._record.snapshot()
        trusted = snapshot is not None and snapshot["format"] == record_file.SNAPSHOT_FORMAT
        stale = False  # the snapshot in flash must be replaced
        if snapshot and trusted:
            self._at.restore(snapshot)
        snapshot = None  # for its heap
        if not trusted and record_file.SNAPSHOT in files.names():
            try:
                trusted = yield from load(_RECOVERY).resume_from_format_1(self._record, self._at)
                if not trusted:
                    self._at = ReplayPoint(self.header)
                    whole = yield from load(_RECOVERY).find_place(files, self._at)
                    self._record, stale = RecordFile(files), True
            finally:
                unload(_RECOVERY)
        at = self._at
        self._damaged = not (yield from at.follow(self._record))
        whole = whole and not self._damaged
        if not self._record.ends_cleanly(at.offset):
            if self._record.size() == at.offset:  # an editor has dropped the last line ending
                self.unsaved = b"\n"
                at.offset += 1
            else:
                self._untidy = True
        self._save(stale or (at.events >= SNAPSHOT_EVERY and (self._untidy or not trusted)))
        # Whether anyone peeked before the power went is not stored, so assume so.
        for port in at.game.players:
            if port not in self.bots:
                self.peeked(port)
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
        if not self._save(self.is_at_a_snapshot()):
            self._discard(record_file.SNAPSHOT)  # for its room
            self._save(False)
        return event

    def is_at_a_snapshot(self) -> bool:
        return self.events % SNAPSHOT_EVERY == 0

    def _save(self, with_snapshot: bool) -> bool:
        """Returns whether every event is in flash. The table warns while any is not."""
        try:
            if self._untidy:
                self._cut_off_tail()
            if self.unsaved:
                self._untidy = True  # a write that fails may leave half a line
                self._record.append(self.unsaved)
                self.unsaved, self._untidy = b"", False
            if with_snapshot:
                self._record.save_snapshot(self._at.document())
        except OSError:
            self._discard(documents.DRAFT)
        return not self.unsaved

    def _cut_off_tail(self) -> None:
        record, size = self._record, self._at.offset - len(self.unsaved)
        if record.size() > size:
            record.draft(record.header, size)
            if self._damaged:
                record.keep_copy_aside(or_move=True)
            self._record = record_file.publish(self._hardware.files)
        self._untidy = self._damaged = False

    def _discard(self, name: str) -> None:
        try:
            documents.discard(self._hardware.files, name)
        except OSError:
            pass

    def peeked(self, port: str | None = None) -> None:
        """That player has seen their own secrets, or with no port everyone has seen everything."""
        seen = self._at.last_reveal if port is None else self._at.revealed.get(port, -1)
        self._floor = max(self._floor, seen + 1)

    def bar_to_taking_back(self) -> str:
        """Why the last move must stand, or "" if it need not."""
        if self.game.phase == "over":
            return "The game is over."
        if self._at.last_move < 0:
            return "Nobody has moved yet."
        if self._at.last_move < self._floor:
            return "A secret has been seen since that move, so it stands."
        return "The flash is full." if self.unsaved or self._untidy else ""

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
        try:
            record.draft(header, snapshot["place"][1])
        except OSError:
            self._discard(documents.DRAFT)
            raise
        self._record = record_file.publish(self._hardware.files)
        self._at = ReplayPoint(header)
        self._at.restore(snapshot)
        self._save(True)
