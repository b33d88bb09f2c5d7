"""Updates the firmware through mpremote, so that a pulled cable leaves the old one or the new, whole.

Files that differ are first copied to /update and checked. Then one rename makes a short script the
board's main.py. That script moves the files into place and the real main.py last, so after a power cut
it simply starts again.
"""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from sevenseas.errors import Refused
from sevenseas_host.builder.remote import Board
from sevenseas_host.firmware_build import runtime

STAGE = "/update"
MAIN = "/main.py"
_OURS = "/lib/sevenseas"
_ARMV6M = 4

# With its own supply a board outlives the pulled cable, and would wait at the prompt for ever.
_ARM = "import machine\nw=machine.WDT(timeout=8000)"
_FEED = "w.feed()"
_DISARM = "machine.mem32[0x4005B000]=1<<30"

_HELPERS = """\
import hashlib,os
w=None
def kind(p):
 try:return os.stat(p)[0]>>14
 except OSError:return 0
def walk(p):
 if kind(p)==2:yield p
 elif kind(p):
  for n in os.listdir(p):yield from walk(p+'/'+n)
def digests(*tops):
 b=memoryview(bytearray(1024))
 for top in tops:
  for p in walk(top):
   h=hashlib.sha256()
   with open(p,'rb') as f:
    while n:=f.readinto(b):h.update(b[:n])
   if w:w.feed()
   print(h.digest()[:12].hex(),p)
"""

_FINISHER = """\
# An update of sevenseas was cut short. This finishes it at power-on.
import machine, os
def attempt(act, *paths):
    try:
        act(*paths)
    except OSError as error:
        if error.errno not in (2, 17, 39):  # no such file, exists, folder in use
            raise
for path in {stale!r}:
    attempt(os.remove, path)  # littlefs removes an empty folder this way too
for path in {folders!r}:
    attempt(os.mkdir, path)
for number, path in enumerate({paths!r}):
    attempt(os.rename, "{stage}/%d" % number, path)
if __name__ == "__main__":
    machine.reset()
"""


@dataclass
class Changes:
    written: list[str]
    removed: list[str]
    kept_aside: str | None = None  # where another program's main.py went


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


def update(board: Board, files: Mapping[str, bytes], progress: Callable[[int, int], None]) -> Changes:
    """`progress` is given the bytes sent so far, and in all."""
    check_runtime(board)
    board.run(_HELPERS)
    if board.value("kind('/sevenseas')"):
        raise Refused("the folder /sevenseas on the board would hide the firmware: rename it with mpremote")
    # A module's source would be loaded in place of its .mpy.
    libraries = [path for path in files if not path.startswith(_OURS)]
    tops = [_OURS, *libraries, *(path[:-3] + "py" for path in libraries if path.endswith(".mpy"))]
    there = _digests_on(board, tops)
    changes = Changes(
        [path for path in files if there.get(path) != _digest(files[path])],
        sorted(there.keys() - files.keys()),
    )
    main = board.read(MAIN) if MAIN in there else b""
    if main.startswith(_FINISHER[:40].encode()):
        board.run(f"exec(open({MAIN!r}).read(),{{'__name__':'update'}})")
        return update(board, files, progress)
    if changes.written or changes.removed:
        if main and b"sevenseas" not in main:
            changes.kept_aside = f"/main-{_digest(main)[:6]}.py"
            board.write(changes.kept_aside, main)
        paths = [path for path in changes.written if path != MAIN] + [MAIN]
        _stage(board, [files[path] for path in paths] + [_finisher(paths, changes.removed)], progress)
        _commit(board, f"{STAGE}/{len(paths)}")
    return changes


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:24]


def _digests_on(board: Board, tops: list[str]) -> dict[str, str]:
    """Printed a line at a time, since the board's heap may have no room for the whole list."""
    return {line[25:]: line[:24] for line in board.run(f"digests(*{tops!r})").splitlines()}


def _finisher(paths: list[str], stale: list[str]) -> bytes:
    """A folder that is left empty goes too, since it would hide a module of its name."""
    stale = stale + _folders(stale)[::-1]
    return _FINISHER.format(stale=stale, folders=_folders(paths), paths=paths, stage=STAGE).encode()


def _folders(paths: list[str]) -> list[str]:
    return sorted({str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"/"})


def _stage(board: Board, parts: list[bytes], progress: Callable[[int, int], None]) -> None:
    clear = f"for p in list(walk({STAGE!r})):os.remove(p)"
    sent, total = 0, sum(map(len, parts))
    try:
        board.on_file(f"{clear}\nif not kind({STAGE!r}):os.mkdir({STAGE!r})\n{_ARM}", STAGE)
        for number, contents in enumerate(parts):
            board.write(f"{STAGE}/{number}", contents, _FEED)
            sent += len(contents)
            progress(sent, total)
    except OSError as error:
        board.run(f"import machine\n{_DISARM}\n{clear}")
        raise Refused(f"{error.strerror}. The old firmware is untouched") from error
    staged = _digests_on(board, [STAGE])
    if staged != {f"{STAGE}/{number}": _digest(contents) for number, contents in enumerate(parts)}:
        raise Refused(
            "the files were damaged on their way. The old firmware is untouched: try another USB lead"
        )


def _commit(board: Board, finisher: str) -> None:
    """One command, so that the board goes on to the end whatever becomes of the cable."""
    board.run(
        f"{_DISARM}\nos.rename({finisher!r},{MAIN!r})\nexec(open({MAIN!r}).read(),{{'__name__':'update'}})\n"
        f"os.rmdir({STAGE!r})\n{_ARM}"
    )
