"""The games that a board keeps, read on a computer: the one in play, and the ship's log."""

import errno
import io
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, BinaryIO

from sevenseas.errors import Refused
from sevenseas.hardware import Files
from sevenseas.ships_log import log_file
from sevenseas.ships_log.entries import LOOSE, PREVIOUS, open_log
from sevenseas.ships_log.log_file import MOVES, RESULT
from sevenseas.storage import documents, record_file, reserve
from sevenseas.storage.record_file import RecordFile
from sevenseas_host.formats.records import Record
from sevenseas_host.formats.text import refusals_about
from sevenseas_host.jobs import finish

LEFT_OUT = (reserve.FILE, log_file.DRAFT, documents.DRAFT)  # they hold nothing worth a backup
LOG_FILES = "|".join(
    (
        re.escape(log_file.FILE),
        re.escape(PREVIOUS),
        re.escape(LOOSE).replace("%d", r"\d+"),
    )
)
_IN_PLAY = (record_file.FILE, record_file.TAIL)


class _Copy:
    """Meets `Files`, for reading."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.contents = contents

    def open(self, name: str, mode: str) -> BinaryIO:
        if name not in self.contents:
            raise OSError(errno.ENOENT, "no such file on the board", name)
        return io.BytesIO(self.contents[name])

    def names(self) -> list[str]:
        return sorted(self.contents)

    def rename(self, old: str, new: str) -> None:
        raise OSError(errno.EROFS, "this is only a copy", old)

    def remove(self, name: str) -> None:
        raise OSError(errno.EROFS, "this is only a copy", name)


def saved_record(files: Files) -> Record:
    """The whole of the saved game. Its own file may lack the newest events."""
    saved = RecordFile(files)
    return Record(saved.header, [event for event, _ in saved.events(0)])


def whole(contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """A board's files as a backup holds them, with all of the saved game in its record."""
    kept = {name: data for name, data in contents.items() if name not in LEFT_OUT}
    with suppress(Refused, OSError):  # with no record to join it to, the tail is kept as it is
        saved = RecordFile(_Copy(contents))
        kept[record_file.FILE] = b"".join(saved.whole())
        if not saved.is_cut_short:
            kept.pop(record_file.TAIL, None)
    return kept


class KeptGames:
    """The games on a board or in a backup, as they are now. Raises Malformed if the log is unreadable."""

    def __init__(self, files: Files | Mapping[str, bytes]) -> None:
        if not isinstance(files, Mapping):
            wanted = [name for name in files.names() if name in _IN_PLAY or re.fullmatch(LOG_FILES, name)]
            files = {name: _read(files, name) for name in wanted}
        self._contents = files
        with refusals_about(log_file.FILE):
            self._log = finish(open_log(_Copy(files)))
        self.in_play = self._log.in_play  # its number, or 0
        self.damaged: dict[int, str] = {}  # what is wrong with each game that `entries` has left out

    def entries(self) -> list[dict[str, Any]]:
        """Who played each game and who won it, oldest first."""
        return [entry for number in self._log.numbers() if (entry := self.entry(number))]

    def entry(self, number: int) -> dict[str, Any] | None:
        """One of `entries`, or None if there is no such game."""
        try:
            result = self._log.result(number) if number in self._log.numbers() else None
        except Refused as error:
            self.damaged[number] = str(error)
            return None
        return result and {
            "number": number,
            **{key: result[key] for key in ("game", "finished", "events")},
            "players": {port: name for port, name, _ in result["seats"]},
            "winners": result["winners"],
            "bots": {port: bot for port, _, bot in result["seats"] if bot},
            "has_moves": self._log.has_moves(number),
        }

    def text(self, number: int) -> bytes:
        """A game's record, as the board wrote it."""
        if not self._log.has_moves(number):
            self.check(number)
            raise Refused(f"the log has only the result of game {number}: its moves were dropped for room")
        with refusals_about(f"game {number}"):
            return b"".join(self._log.record(number))

    def record(self, number: int) -> Record:
        """A game's header and events."""
        return saved_record(_Copy({record_file.FILE: self.text(number)}))

    def check(self, number: int) -> None:
        """Raises Refused if there is no such game."""
        if not self.entry(number) and number not in self.damaged:
            raise Refused(f"there is no game {number}: `sevenseas games list` shows them all")

    def remove(self, files: Files, number: int) -> None:
        """Take a game off the board that these were read from. The others keep their numbers."""
        for each, name in self._log.loose.items():
            if name == PREVIOUS:  # its number would change with the log
                self._log.loose[each] = LOOSE % each
                files.rename(name, LOOSE % each)
        file, loose = self._log.file, self._log.loose.get(number)
        places = [parts[number] for parts in file.places.values() if number in parts]
        rest = b"".join(file.without(places)) if self._contents.get(log_file.FILE) else log_file.HEADING
        try:
            documents.replace(files, log_file.FILE, rest + log_file.part(RESULT, number, b"", 0))
        except OSError:
            documents.discard(files, documents.DRAFT)
            raise
        if loose == record_file.FILE:
            record_file.forget_extras(files)
        if loose:
            files.remove(loose)

    def log_with(self, other: "KeptGames") -> bytes:
        """This log's file, followed under new numbers by the other's games that it lacks."""
        joined = [self._contents.get(log_file.FILE) or log_file.HEADING]
        ours, theirs, number = self._log.file, other._log.file, self._log.next_number()
        known = {ours.contents(place)[0] for place in ours.places[RESULT].values()}
        for old, place in sorted(theirs.places[RESULT].items()):
            result, checksum = theirs.contents(place)
            if result and result not in known:
                number = max(number, old)
                if old in theirs.places[MOVES]:
                    joined.append(log_file.part(MOVES, number, *theirs.contents(theirs.places[MOVES][old])))
                joined.append(log_file.part(RESULT, number, result, checksum))
                number += 1
        return b"".join(joined)


def _read(files: Files, name: str) -> bytes:
    with files.open(name, "rb") as file:
        return file.read()
