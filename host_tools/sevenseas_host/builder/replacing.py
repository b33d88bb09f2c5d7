"""Replaces a board's files all together, so that a pulled cable leaves the old ones or the new.

The new files are first copied to a folder of their own and checked. Then one rename makes a short script
the board's main.py. That script moves the files into place and the real main.py last, so after a power cut
it simply starts again.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath

from sevenseas.errors import Refused
from sevenseas_host.builder.remote import Board, Lost

STAGE = "/sevenseas-update"
MAIN = "/main.py"

# Is given the bytes sent so far, and in all.
Progress = Callable[[int, int], None]

# With its own supply a board outlives the pulled cable, and would wait at the prompt for ever.
_ARM = "import machine\nw=machine.WDT(timeout=8000)"
_FEED = "w.feed()"
_DISARM = "import machine\nmachine.mem32[0x4005B000]=1<<30"
_CLEAR = f"for p in list(walk({STAGE!r})):os.remove(p)\nif kind({STAGE!r}):os.rmdir({STAGE!r})"
_RUN_MAIN = f"exec(open({MAIN!r}).read(),{{'__name__':'update'}})"

# With no path, no file of another program can stand in for a built-in module.
_HELPERS = """\
import sys
sys.path.clear()
import hashlib,os
w=None
def kind(p):
 try:return os.stat(p)[0]>>14
 except OSError:return 0
def walk(p):
 if kind(p)==2:yield p
 elif kind(p):
  for n in os.listdir(p):yield from walk(p.rstrip('/')+'/'+n)
def folders(p):
 return sum([1+folders(p+n+'/')for n in os.listdir(p)if kind(p+n)==1])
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
paths = {paths!r}
for number, path in enumerate(paths):
    attempt(os.rename, "{stage}/%d" % number, path)
if "/main.py" not in paths:
    os.remove("/main.py")
if __name__ == "__main__":
    machine.reset()
"""


def prepare(board: Board) -> bytes:
    """Call this first. It finishes a change that was cut short, and returns main.py, if there is one."""
    board.run(_HELPERS)
    main = board.read(MAIN) if board.value(f"kind({MAIN!r})") else b""
    if main.startswith(_FINISHER[:40].encode()):
        board.run(_RUN_MAIN)
        return prepare(board)
    board.run(_CLEAR)
    return main


def free_blocks(board: Board) -> int:
    """MicroPython counts the first two blocks of each folder twice."""
    return board.value("os.statvfs('/')[3]+2*folders('/')")


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:24]


def digests_on(board: Board, tops: list[str]) -> dict[str, str]:
    """Of those files and all in those folders, by path. Printed one by one, to spare the board's heap."""
    return {line[25:]: line[:24] for line in board.run(f"digests(*{tops!r})").splitlines()}


@contextmanager
def replacing(
    board: Board, files: Mapping[str, bytes], stale: list[str], progress: Progress
) -> Iterator[None]:
    """Write `files`, which must include any main.py, and remove `stale`.

    The body runs when all is ready and nothing has changed yet.
    """
    paths = sorted(files, key=MAIN.__eq__)
    stale = stale + _folders(stale)[::-1]  # a folder that is left empty would hide a module of its name
    finisher = _FINISHER.format(stale=stale, folders=_folders(paths), paths=paths, stage=STAGE)
    try:
        _stage(board, [*(files[path] for path in paths), finisher.encode()], progress)
        yield
    except Lost:
        raise
    except (OSError, Refused) as error:
        board.run(f"{_DISARM}\n{_CLEAR}")
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refused(f"{cause}. Your files are as they were") from error
    _commit(board, f"{STAGE}/{len(paths)}")


def _folders(paths: list[str]) -> list[str]:
    return sorted({str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"/"})


def _stage(board: Board, parts: list[bytes], progress: Progress) -> None:
    sent, total = 0, sum(map(len, parts))
    board.on_file(f"os.mkdir({STAGE!r})\n{_ARM}", STAGE)
    for number, contents in enumerate(parts):
        board.write(f"{STAGE}/{number}", contents, _FEED)
        sent += len(contents)
        progress(sent, total)
    if digests_on(board, [STAGE]) != {f"{STAGE}/{number}": digest(each) for number, each in enumerate(parts)}:
        raise Refused("the files were damaged on their way, so try another USB lead")


def _commit(board: Board, finisher: str) -> None:
    """One command, so that the board goes on to the end whatever becomes of the cable."""
    board.run(f"{_DISARM}\nos.rename({finisher!r},{MAIN!r})\n{_RUN_MAIN}\nos.rmdir({STAGE!r})\n{_ARM}")
