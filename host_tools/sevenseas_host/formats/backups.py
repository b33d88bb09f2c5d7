"""A backup is a zip file: the board's data folder, and backup.json to say what it is."""

import io
import json
import re
import zipfile
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO

from sevenseas import VERSION
from sevenseas.errors import Malformed, Refused
from sevenseas.games.pirates_gold.data import chart_list
from sevenseas.hardware import Files
from sevenseas.sensing import calibration
from sevenseas.ships_log import log_file
from sevenseas.storage import board_file, documents, languages, names, picks, record_file, settings
from sevenseas.storage.folder import Folder
from sevenseas.storage.replay_point import ReplayPoint
from sevenseas.wiring import Wiring
from sevenseas_host.formats import filesystem, kept_games, text

FORMAT = 1
LABEL = "backup.json"
LARGEST = 2 * filesystem.BLOCKS * filesystem.BLOCK_BYTES
MOST_FILES = 1000
_WITH_THE_GAME = (record_file.SNAPSHOT, record_file.TAIL)
PARTS = {
    "calibration": re.escape(calibration.FILE),
    "settings": "|".join(map(re.escape, (settings.FILE, picks.FILE))),
    "names": re.escape(names.FILE),
    "languages": rf"{languages.INSTALLED}.*\{languages.SUFFIX}",
    "charts": r"chart-.*\.json",
    "game": "|".join(map(re.escape, (record_file.FILE, *_WITH_THE_GAME))),
    "log": kept_games.LOG_FILES,
    "board": re.escape(board_file.FILE),
}
_LITTER = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini")  # that a Mac or Windows leaves in folders
_TOO_BIG = "it holds more than a board can"

# Each file's contents, or why they could not be read.
Entries = dict[PurePosixPath, bytes | str]


@dataclass
class Backup:
    files: dict[str, bytes] = field(default_factory=dict)  # by name in the data folder
    left_out: dict[str, str] = field(default_factory=dict)  # the others, and why
    wiring: Wiring | None = None  # what its board file says


def write(file: BinaryIO, contents: dict[str, bytes]) -> None:
    label = {"format": FORMAT, "tools": VERSION, "made": datetime.now(UTC).isoformat(timespec="seconds")}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(LABEL, json.dumps(label))
        for name, data in contents.items():
            archive.writestr(f"data/{name}", data)


def read(path: Path, parts: Collection[str] = ()) -> Backup:
    """Those parts, or all, of a backup, the folder that it was unpacked into, or a lone calibration.

    The firmware's own readers check each file that they know. Raises Refused if the whole is unusable.
    """
    backup = Backup()
    with text.refusals_about(path):
        for name, data in _data_files(_entries_in(path)).items():
            if not parts or any(re.fullmatch(PARTS[part], name) for part in parts):
                _take(backup, name, data)
        if not (backup.files or backup.left_out):
            raise Refused(f"it holds no {' or '.join(parts) or 'files'}")
    return backup


def _entries_in(path: Path) -> Entries:
    if path.is_dir() or path.name == LABEL:
        return _in_folder(path.parent if path.name in (LABEL, "data") else path)
    with path.open("rb") as file:
        raw = file.read(LARGEST + 1)
    if len(raw) > LARGEST:
        raise Malformed(_TOO_BIG)
    if raw.startswith(b"PK"):
        return _in_zip(raw)
    if b'"zero"' not in raw.replace(b"\0", b""):
        raise Malformed("it is neither a backup nor a calibration")
    return {PurePosixPath(LABEL): b'{"format": 1}', PurePosixPath("data", calibration.FILE): raw}


def _in_folder(folder: Path) -> Entries:
    if not (folder / LABEL).is_file():
        return {}
    paths = [path for path in islice(folder.rglob("*"), MOST_FILES + 1) if path.is_file()]
    if len(paths) >= MOST_FILES or sum(path.stat().st_size for path in paths) > LARGEST:
        raise Malformed(_TOO_BIG)
    return {PurePosixPath(path.relative_to(folder).as_posix()): path.read_bytes() for path in sorted(paths)}


def _in_zip(raw: bytes) -> Entries:
    """A damaged zip raises errors of many kinds, from each of its decompressors."""
    entries: Entries = {}
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
    except Exception as error:
        raise Malformed(f"the zip file is damaged ({str(error)[:120]})") from error
    found = archive.infolist()
    if len(found) > MOST_FILES or sum(entry.file_size for entry in found) > LARGEST:
        raise Malformed(_TOO_BIG)
    # Damage to the index can hide a file, which would then be left out unnoticed.
    end = raw.rindex(b"PK\x05\x06")
    if (listed := int.from_bytes(raw[end + 10 : end + 12], "little")) not in (len(found), 0xFFFF):
        raise Malformed(f"the zip file is damaged (it should hold {listed} files, and has {len(found)})")
    for entry in found:
        name = PurePosixPath(entry.filename.replace("\\", "/"))
        try:
            data = archive.read(entry)  # compares its two names, and its checksum
            if not entry.filename.endswith(("/", "\\")):
                entries[name] = data
        except Exception as error:
            entries[name] = f"the zip file is damaged there ({str(error)[:120]})"
    return entries


def _data_files(entries: Entries) -> dict[str, bytes | str]:
    """One that was unpacked and zipped again may lie inside a folder."""
    label = min((name for name in entries if name.name == LABEL), key=lambda n: len(n.parts), default=None)
    if label is None:
        raise Malformed(f"it is not a Seven Seas backup: it has no {LABEL}")
    if isinstance(said := entries.pop(label), str):
        raise Malformed(f"{LABEL}: {said}")
    if (found := documents.parse(said).get("format")) != FORMAT:
        raise Malformed(f"it is in format {str(found)[:20]}, and these tools read format {FORMAT}")
    files: dict[str, bytes | str] = {}
    for path, data in entries.items():
        if path.parent == label.parent / "data" and path.name != "..":
            files[path.name] = data
        else:
            files[f"/{path}"] = "it is not among the files of the backup's data folder"
    return {name: files[name] for name in sorted(files) if not _LITTER.fullmatch(name.rpartition("/")[2])}


def _take(backup: Backup, name: str, data: bytes | str) -> None:
    try:
        if isinstance(data, str):
            raise Malformed(data)
        if name in _WITH_THE_GAME and record_file.FILE in backup.left_out:
            raise Malformed("it is of no use without its game")
        try:
            _check(backup, name, data)
        except Refused:
            if name == log_file.FILE:  # it is not text
                raise
            _check(backup, name, data := _tidied(name, data))
        backup.files[name] = data
    except Refused as error:
        backup.left_out[name] = str(error).removeprefix(f"{name}: ")


def _tidied(name: str, data: bytes) -> bytes:
    """As the board writes it. An editor may have re-encoded it, or spread it past the board's limit."""
    if name == record_file.FILE:
        return text.decode(data).encode()
    try:
        return json.dumps(json.loads(text.decode(data))).encode()
    except json.JSONDecodeError as error:
        raise Malformed(f"line {error.lineno}: it is not JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise Malformed("the JSON is nested too deeply, or a number is too long") from error


def _check(backup: Backup, name: str, data: bytes) -> None:
    with TemporaryDirectory() as folder:
        files = Folder(folder)
        if re.fullmatch(PARTS["charts"], name):
            documents.replace(files, "chart.json", data)  # its own name may not suit this computer
            chart_list.read(files, "chart.json")
        elif load := _READERS.get(name):
            documents.replace(files, name, data)
            if isinstance(found := load(files), Wiring):
                backup.wiring = found


def _replay(files: Files) -> None:
    with files.open(record_file.FILE, "rb") as file:
        numbers = (number for number, line in enumerate(file.readlines(), 1) if line.strip())
    line = next(numbers, 1)
    try:
        record = record_file.RecordFile(files)
        place = ReplayPoint(record.header)
        line = next(numbers, line)
        for event, size in record.events(0):
            place.advance(event, size)
            line = next(numbers, line)
    except Refused as error:
        raise Malformed(f"line {line}: {error}") from error


_READERS = {
    board_file.FILE: board_file.load,
    calibration.FILE: calibration.load,
    settings.FILE: settings.load,
    names.FILE: names.load,
    picks.FILE: picks.load,
    record_file.FILE: _replay,
    log_file.FILE: kept_games.KeptGames,
}
