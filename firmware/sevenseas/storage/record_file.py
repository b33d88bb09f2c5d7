"""The saved game's two files: its record, and a snapshot that spares a long game's replay."""

from __future__ import annotations

import json
from binascii import crc32
from typing import TYPE_CHECKING, Any

from sevenseas.errors import Malformed
from sevenseas.storage import documents

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from sevenseas.games.contract import Event, Header
    from sevenseas.hardware import Files

FILE = "game.jsonl"
SNAPSHOT = "game.snapshot"
PREVIOUS = "previous-game.jsonl"
MOST_BYTES = 512 * 1024
LONGEST_LINE = 16 * 1024
SNAPSHOT_FORMAT = 2  # format 1 had no checksum of its events
_CHUNK = 256  # MicroPython allocates all that a read asks for


def line_of(value: dict[str, Any]) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _next_line(file: BinaryIO) -> bytes:
    """The next line that is not blank, with any blank ones before it; empty at the end."""
    text = b""
    while not (text.endswith(b"\n") and text.strip()):
        line = file.readline(_CHUNK)
        if not line:
            return text if text.strip() else b""
        text += line
        if len(text) > LONGEST_LINE:
            raise Malformed("a line is over the limit of %d bytes" % LONGEST_LINE)
    return text


class RecordFile:
    """Reads the header of the record that is in flash. Raises Malformed."""

    def __init__(self, files: Files) -> None:
        self._files = files
        with files.open(FILE, "rb") as file:
            if file.seek(0, 2) > MOST_BYTES:
                raise Malformed("it is over the limit of %d bytes" % MOST_BYTES)
            file.seek(0)
            line = _next_line(file)
        self.header = documents.parse(line)
        self._start = len(line)
        self._seal = crc32(line)
        self._summed = (0, 0)  # how many bytes of events, and their checksum

    def events(self, offset: int) -> Iterator[tuple[Event, int]]:
        """Each event from that many bytes after the header, with its size."""
        with self._files.open(FILE, "rb") as file:
            file.seek(self._start + offset)
            while True:
                line = _next_line(file)
                if not line:
                    return
                yield documents.parse(line), len(line)

    def size(self) -> int:
        """In bytes after the header."""
        with self._files.open(FILE, "rb") as file:
            return file.seek(0, 2) - self._start

    def chunks(self, start: int, stop: int) -> Iterator[bytes]:
        """Those bytes after the header, a few at a time."""
        with self._files.open(FILE, "rb") as file:
            file.seek(self._start + start)
            for at in range(start, stop, 512):
                yield file.read(min(512, stop - at))

    def checksum(self, size: int) -> int:
        """Of the first `size` bytes of events. In play, only the newest have to be read."""
        start, crc = self._summed if self._summed[0] <= size else (0, 0)
        for chunk in self.chunks(start, size):
            crc = crc32(chunk, crc)
        self._summed = (size, crc)
        return crc

    def ends_cleanly(self, offset: int) -> bool:
        """Whether the file stops there, after a line ending, so that more can be added."""
        with self._files.open(FILE, "rb") as file:
            file.seek(self._start + offset - 1)
            return file.read(2) == b"\n"

    def append(self, lines: bytes) -> None:
        with self._files.open(FILE, "ab") as file:
            file.write(lines)

    def draft(self, header: Header, size: int) -> None:
        """Copy the first `size` bytes of events, under that header, to the draft file."""
        with self._files.open(documents.DRAFT, "wb") as new:
            new.write(line_of(header))
            chunk = b"\n"
            for chunk in self.chunks(0, size):
                new.write(chunk)
            if not chunk.endswith(b"\n"):
                new.write(b"\n")

    def keep_copy_aside(self, or_move: bool = False) -> None:
        """With `or_move`, a flash with no room for a copy keeps the file itself. A draft must be ready."""
        name = documents.name_aside(self._files, FILE)
        try:
            with self._files.open(FILE, "rb") as old, self._files.open(name, "wb") as new:
                while new.write(old.read(512)):
                    pass
        except OSError:
            documents.discard(self._files, name)
            if not or_move:
                raise
            self._files.rename(FILE, name)

    def save_snapshot(self, document: dict[str, Any]) -> None:
        document = dict(document, format=SNAPSHOT_FORMAT, events_crc=self.checksum(document["place"][1]))
        body = json.dumps(document).encode()
        documents.replace(self._files, SNAPSHOT, self._seal_for(body) + body)

    def stored_snapshot(self) -> dict[str, Any] | None:
        """The snapshot, if it is whole and was made under this header, whatever the events are now."""
        if SNAPSHOT not in self._files.names():
            return None
        with self._files.open(SNAPSHOT, "rb") as file:
            size = min(file.seek(0, 2), LONGEST_LINE)
            file.seek(0)
            seal, body = file.read(9), file.read(size)
        if seal != self._seal_for(body):
            return None
        document = documents.parse(body)
        return document if document["format"] <= SNAPSHOT_FORMAT else None

    def snapshot(self) -> dict[str, Any] | None:
        """The snapshot, if it was made from this record's events. The record alone is always enough."""
        document = self.stored_snapshot()
        if document is None or document["place"][1] > self.size():
            return None
        fits = document["format"] == 1 or document["events_crc"] == self.checksum(document["place"][1])
        return document if fits else None

    def _seal_for(self, body: bytes) -> bytes:
        return ("%08x\n" % crc32(body, self._seal)).encode()


def publish(files: Files) -> RecordFile:
    """Make the draft the saved game, in one step."""
    documents.discard(files, SNAPSHOT)
    files.rename(documents.DRAFT, FILE)
    return RecordFile(files)


def begin(files: Files, header: Header) -> RecordFile:
    """Start a record. The last one becomes the previous game, unless nobody moved in it."""
    with files.open(documents.DRAFT, "wb") as file:
        file.write(line_of(header))
    if FILE in files.names() and _has_moves(files):
        files.rename(FILE, PREVIOUS)
    return publish(files)


def _has_moves(files: Files) -> bool:
    with files.open(FILE, "rb") as file:
        try:
            _next_line(file)
            while True:
                line = _next_line(file)
                if b'"roll"' not in line:
                    return bool(line)
        except Malformed:
            return True
