"""The game in play. Every event is in flash before anything shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import dice
from sevenseas.loading import load, unload
from sevenseas.storage import documents, record_file, reserve
from sevenseas.storage.record_file import RecordFile
from sevenseas.storage.replay_point import ReplayPoint
from sevenseas.words import N_

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from sevenseas.games.contract import Event, Game, Header
    from sevenseas.hardware import Hardware
    from sevenseas.words import Text

SNAPSHOT_EVERY = 24
NO_ROOM = N_("The flash is full.")
_RECOVERY = "sevenseas.storage.recovery"


class SavedGame:
    def __init__(self, hardware: Hardware, record: RecordFile) -> None:
        self._hardware = hardware
        self._record = record
        self._at = ReplayPoint(record.header)
        self._snapshot_at = 0  # how many events the snapshot in flash has
        self._floor = 0  # no event before this one can be taken back
        self._untidy = False  # the file may hold something after its last good line
        self._damaged = False  # and that is worth keeping aside
        self.unsaved = b""  # events that are not in flash yet
        self.name: str = record.header["game"]
        self.bots = self._at.bots

    @property
    def header(self) -> Header:
        return self._record.header

    @property
    def names(self) -> dict[str, str]:
        """Of the players who have one, by port."""
        names = self.header.get("table", {}).get("names")
        given = names.items() if isinstance(names, dict) else ()
        return {port: name for port, name in given if isinstance(name, str)}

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
            self._snapshot_at = self.events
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
        at, record = self._at, self._record
        self._damaged = not (yield from at.follow(record))
        whole = whole and not self._damaged and not record.is_cut_short
        if record.is_cut_short:
            self._write(lambda: documents.set_aside(files, record_file.TAIL))
        if not record.ends_cleanly(at.offset):
            if record.size() == at.offset:  # an editor has dropped the last line ending
                self.unsaved = b"\n"
                at.offset += 1
            else:
                self._untidy = True
        due = stale or (at.events >= SNAPSHOT_EVERY and (self._untidy or not trusted))
        if self._write(self._save_events) and due:
            self._write(self._save_snapshot)
        # Whether anyone peeked before the power went is not stored, so assume so.
        for port in at.game.players:
            if port not in self.bots:
                self.peeked(port)
        return whole

    def _advance(self, at: ReplayPoint, choice: Event | None) -> tuple[Event, bytes]:
        """Play the choice, with the draws that have already fallen or else new ones."""
        fate, used = at.fate, {}

        def draw(kind: str, sides: int) -> int:
            index = used[kind] = used.get(kind, -1) + 1
            falls = fate.get(kind, [])
            return (
                falls[index] % sides if index < len(falls) else dice.roll(self._hardware.random_byte, sides)
            )

        event = at.game.with_luck(choice, draw)
        line = record_file.line_of(event)
        at.advance(event, len(line))
        return event, line

    def play(self, choice: Event | None, save: bool = True) -> Event:
        """Make the choice, or roll for None. Unless it is saved here, nothing may show it until `save`."""
        event, line = self._advance(self._at, choice)
        self.unsaved += line
        if save:
            self.save()
        return event

    def save(self) -> bool:
        """Put every event in flash. Returns False if there is no room, even in place of the snapshot."""
        return self._write(self._save_events) or (
            self._discard(record_file.SNAPSHOT) and self._write(self._save_events)
        )

    def chores(self) -> Generator[None, None, bool]:
        """Fold the record's tail and take a snapshot, if they are due. Returns whether either was.

        Each erases flash, so it is for a moment when nobody is waiting. It may be dropped at any step.
        """
        if self.unsaved or self._untidy:
            return False
        record, at = self._record, self._at
        folds = len(record.tail) >= (1 if self.game.phase == "over" else record_file.FULL_TAIL)
        if folds:
            self._write(record.fold)
            yield
        # To amend a move that the snapshot had passed, the whole game would have to be replayed.
        if at.events - self._snapshot_at < SNAPSHOT_EVERY or at.last_move == at.events - 1:
            return folds
        record.checksum(at.offset)  # which it remembers. Each of these steps is a frame's work.
        yield
        document = at.document()
        yield
        sealed = record.sealed(document)
        yield
        self._write(lambda: documents.replace(self._hardware.files, record_file.SNAPSHOT, sealed))
        self._snapshot_at = at.events
        return True

    def _write(self, write: Callable[[], None]) -> bool:
        """Returns whether it succeeded, if need be in the room that was held in reserve."""
        while True:
            try:
                write()
                return True
            except OSError:
                self._discard(documents.DRAFT)
                if not self._discard(reserve.FILE):
                    return False

    def _save_events(self) -> None:
        if self._untidy:
            self._cut_off_bad_end()
        if self.unsaved:
            self._untidy = True  # a write that fails may leave half a line
            self._record.append(self.unsaved)
            self.unsaved, self._untidy = b"", False

    def _save_snapshot(self) -> None:
        self._record.save_snapshot(self._at.document())
        self._snapshot_at = self.events

    def _cut_off_bad_end(self) -> None:
        record = self._record = RecordFile(self._hardware.files)
        size = self._at.offset - len(self.unsaved)
        if record.size() > size:
            record.draft(record.header, size)
            if self._damaged:
                record.keep_copy_aside(or_move=True)
            self._record, self._snapshot_at = record_file.publish(self._hardware.files), 0
        self._untidy = self._damaged = False

    def _discard(self, name: str) -> bool:
        try:
            self._hardware.files.remove(name)
        except OSError:
            return False
        return True

    def peeked(self, port: str | None = None) -> None:
        """That player has seen their own secrets, or with no port everyone has seen everything."""
        seen = self._at.last_reveal if port is None else self._at.revealed.get(port, -1)
        self._floor = max(self._floor, seen + 1)

    @property
    def last_mover(self) -> str | None:
        """The port whose move a take-back would undo, if that is known."""
        return self._at.last_mover

    def bar_to_taking_back(self) -> Text | None:
        """Why the last move must stand, or None if it need not."""
        if self.game.phase == "over":
            return N_("The game is over.")
        if self._at.last_move < 0:
            return N_("Nobody has moved yet.")
        if self._at.last_move < self._floor:
            return N_("A secret has been seen since that move, so it stands.")
        return NO_ROOM if self.unsaved or self._untidy else None

    def can_amend(self) -> bool:
        """Whether the last event is a person's choice that `take_back` can put another in place of."""
        return self._at.last_move == self.events - 1 and self.bar_to_taking_back() is None

    def before_last_choice(self) -> Generator[None, None, tuple[dict[str, Any], Event, dict[str, list[int]]]]:
        """The place before a person's last choice as a document, that event, and the draws from there on."""
        record, target = self._record, self._at.last_move
        at, snapshot = ReplayPoint(record.header), record.snapshot()
        if snapshot and snapshot["place"][0] <= target:
            at.restore(snapshot)
        choice, fate = None, {}
        for event, size in record.events(at.offset):
            if at.events == target:
                snapshot, choice = at.document(), event
            for kind, fall in at.advance(event, size):
                if at.events > target:
                    fate.setdefault(kind, []).append(fall)
            yield
        assert snapshot is not None and choice is not None
        return snapshot, choice, fate

    def take_back(self, instead: Event | None = None) -> Generator[None, None, bool]:
        """Go back to just before a person's last choice. The dice since then will fall the same way.

        The same write makes the choice `instead`, if there is one. `game` stays the same object.
        Returns False, with nothing changed, if the flash has no room.
        """
        record, target = self._record, self._at.last_move
        snapshot, _, fate = yield from self.before_last_choice()
        for kind, falls in self._at.fate.items():
            fate.setdefault(kind, []).extend(falls)
        header = dict(record.header)
        header["table"] = dict(header.get("table", {}), fate=fate, fate_from=target)
        snapshot["fate_left"] = {}
        at = ReplayPoint(header)
        at.restore(snapshot)
        size, line = at.offset, self._advance(at, instead)[1] if instead else b""
        if not (self._write(record.fold) and self._write(lambda: record.draft(header, size, line))):
            return False
        self._record = record_file.publish(self._hardware.files)
        self.game.restore(at.game.snapshot())
        at.game, self._at, self._snapshot_at = self.game, at, target
        self._write(lambda: self._record.save_snapshot(snapshot))
        return True
