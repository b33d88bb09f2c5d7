"""Updates the firmware through mpremote, and moves aside the owner's files that would be in its way."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import PurePosixPath

from sevenseas.errors import Refused
from sevenseas.storage import reserve
from sevenseas_host.builder import replacing
from sevenseas_host.builder.remote import Board
from sevenseas_host.builder.replacing import MAIN, digest
from sevenseas_host.firmware_build import runtime
from sevenseas_host.firmware_build.compile import source_files
from sevenseas_host.formats.data_folder import data_path
from sevenseas_host.formats.filesystem import BLOCK_BYTES, DATA_FOLDER

OURS = "/lib/sevenseas"
_BOOT = "/boot.py"
_RESERVE = data_path(reserve.FILE)
_ARMV6M = 4
_MOST_INLINE = BLOCK_BYTES // 8  # littlefs keeps such a file in its folder's own blocks
_ROOM_IN_BLOCK = BLOCK_BYTES - 16  # at least, beside its links
_SPARE_BLOCKS = 12  # for the new files' folder as it splits, and the script that moves them


@dataclass
class Changes:
    written: list[str]
    removed: list[str]
    moved: dict[str, str]  # the owner's files, and their new paths
    kept_aside: str | None  # where another program's main.py went


def check_runtime(board: Board) -> None:
    if "Pico W " in board.check_chip():
        raise Refused(
            f"the board on {board.port} is a Pico W with its own MicroPython, whose Wi-Fi takes memory that "
            "the game needs. Nothing was changed. Run `sevenseas flash --erase`, which puts the plain "
            "Pico's MicroPython on it. That works on a Pico W, without Wi-Fi"
        )
    mpy, version = board.value("(getattr(i,'_mpy',0),i.version[:3])", "from sys import implementation as i")
    found = (mpy & 255, mpy >> 8 & 3)
    if found != runtime.MPY or mpy >> 10 & 15 != _ARMV6M:
        raise Refused(
            f"the board's MicroPython {_dotted(version)} loads .mpy version {_dotted(found)}, "
            f"and the firmware needs {_dotted(runtime.MPY)} with native code. Nothing was changed. "
            "Run `sevenseas flash --erase`, which backs the board's files up and replaces MicroPython too"
        )


def _dotted(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))


def update(board: Board, files: Mapping[str, bytes], progress: replacing.Progress) -> Changes:
    """Bring the board to hold `files`, and nothing else in the firmware's folder."""
    main = replacing.prepare(board)
    there = replacing.digests_on(board, [OURS, *(path for path in files if not path.startswith(OURS))])
    present = _top_entries(board)
    in_the_way = [path for path in present if _is_in_the_way(board, path, files, there, OURS in present)]
    written = [path for path in files if there.get(path) != digest(files[path])]
    if MAIN in written and main.strip():
        in_the_way.append(MAIN)
    moved = {path: _free_name(path, present) for path in in_the_way}
    changes = Changes(written, sorted(there.keys() - files.keys()), moved, moved.get(MAIN))
    if written or changes.removed or moved:
        new = {path: files[path] for path in (*written, MAIN)}
        if changes.kept_aside:  # a copy, so that the board always has a main.py
            new[changes.kept_aside] = main
        old = [path for path in (*written, *changes.removed) if path in there and path.startswith(OURS)]
        if _lacks_room(board, new, old):
            _remove_old_firmware(board, old, changes.kept_aside)
        with replacing.replacing(board, new, changes.removed, progress):
            for path in moved.keys() - {MAIN}:
                board.on_file(f"os.rename({path!r},{moved[path]!r})", path)
    return changes


def _lacks_room(board: Board, new: Mapping[str, bytes], old: list[str]) -> bool:
    """Whether `new` will not fit beside `old`. Refuses if it would not fit in their place either."""
    old_sizes = board.value(f"[os.stat(p)[6] for p in {[*old, _RESERVE]!r} if kind(p)]")
    needed = sum(len(each) // _ROOM_IN_BLOCK + 1 for each in new.values() if len(each) > _MOST_INLINE)
    short = needed + _SPARE_BLOCKS - replacing.free_blocks(board)
    missing = short - sum(-(-size // BLOCK_BYTES) for size in old_sizes if size > _MOST_INLINE)
    if missing > 0:
        raise Refused(
            "the board's flash is full, and nothing was changed. With mpremote, remove "
            f"{missing * BLOCK_BYTES // 1024} KB of the files that you have added"
        )
    return short > 0


def _remove_old_firmware(board: Board, old: list[str], kept_aside: str | None) -> None:
    """main.py goes first, so that half a firmware never runs. The next start takes its reserve again."""
    print("There is no room for both versions, so the old one is removed first.", file=sys.stderr)
    if kept_aside:
        board.on_file(f"os.rename({MAIN!r},{kept_aside!r})", MAIN)
    for path in (MAIN, _RESERVE, *old):
        board.on_file(f"if kind({path!r}):os.remove({path!r})", path)


def _top_entries(board: Board) -> list[str]:
    """The files and folders in the two places that imports search."""
    return board.value("[t+n for t in('/','/lib/')if kind(t)==1 for n in os.listdir(t)]")


def _is_in_the_way(
    board: Board, path: str, files: Mapping[str, bytes], there: dict[str, str], has_firmware: bool
) -> bool:
    """Whether it is the owner's, and would be overwritten or could keep the game from starting."""
    if path in files:
        return path != MAIN and not has_firmware and there.get(path) != digest(files[path])
    if path == _BOOT:  # it runs first, and if it fails or waits then main.py does not start
        return re.search(rb"^\s*[^#\s]", board.read(_BOOT), re.MULTILINE) is not None
    if path == DATA_FOLDER:
        return board.value(f"kind({path!r})") != 1
    module = re.fullmatch(r"(?:/lib)?/(\w+)(?:\.m?py)?", path)
    return path != OURS and module is not None and module[1] in _imported_modules()


@cache
def _imported_modules() -> set[str]:
    """A file or a folder with one of these names would be loaded in its place."""
    sources = "\n".join(source_files().values())
    return set(re.findall(r"^ *(?:from (?=\S+ import )|import )(\w+)", sources, re.MULTILINE))


def _free_name(path: str, taken: list[str]) -> str:
    """With a hyphen, so that nothing can import it."""
    old = PurePosixPath(path)
    names = (str(old.with_stem(f"{old.stem}-old{number}")) for number in count(1))
    return next(name for name in names if name not in taken)
