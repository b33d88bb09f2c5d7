"""The languages that come with the game: a PO file for each, in this folder. It needs no Babel to import."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from sevenseas import words

FOLDER = Path(__file__).parent


def codes() -> list[str]:
    """Those besides English."""
    return sorted({path.stem for pattern in ("*.po", "*.cat") for path in FOLDER.glob(pattern)})


@cache
def catalogue(code: str) -> bytes:
    """Where there is no Babel, as in a browser, `CODE.cat` stands in the place of `CODE.po`."""
    if not (FOLDER / f"{code}.po").exists():
        return (FOLDER / f"{code}.cat").read_bytes()
    from sevenseas_host.languages.translation import Translation

    return Translation.read(FOLDER / f"{code}.po").catalogue()


def offered() -> list[str]:
    """With English first."""
    return ["en", *codes()]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Give phrases in that language for a while, with no board running."""
    before = words.spoken()
    words.speak(code, BytesIO(catalogue(code)) if code in codes() else None)
    try:
        yield
    finally:
        words.speak(*before)


class Shipped:
    """The simulated board's `Hardware.languages`."""

    def names(self) -> list[str]:
        return [f"{code}.cat" for code in codes()]

    def open(self, name: str, mode: str) -> BinaryIO:
        return BytesIO(catalogue(name.removesuffix(".cat")))
