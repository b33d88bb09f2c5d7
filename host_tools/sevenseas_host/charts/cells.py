"""Turns a saved chart into lines of cells, whichever editor or spreadsheet wrote it."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from sevenseas.errors import Malformed, Refused
from sevenseas_host.formats.jsonlines import encoding_of

LARGEST_FILE = 64 * 1024
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet's or word processor's own format; save it as CSV or plain text",
    b"\xd0\xcf\x11\xe0": "a spreadsheet's or word processor's own format; save it as CSV or plain text",
    b"{\\rtf": "rich text; save it as plain text",
    b"%PDF": "a PDF; save the chart as CSV or plain text",
    b"\x89PNG": "a picture; type the chart in a text editor or a spreadsheet",
}
# Tildes that keyboards and word processors give in place of the plain one, and marks that cannot be seen.
_LOOKALIKES = str.maketrans("\u02dc\u223c\u301c", "~~~", "\ufeff\u200b\u200e\u200f\u2060\x1a")
_PADDING = " \t\"'\u2018\u2019\u201c\u201d\u201e"
_EMPTY_QUOTES = re.compile(r"""(?<!\S)(" ?"|' ?')(?!\S)""")
_RANK = re.compile(r"^\s*(1[01]|[1-9])[ .:)]\s*(?=\S)")


@dataclass
class Line:
    number: int
    text: str
    cells: list[str]
    delimited: bool  # by tabs, commas or semicolons, so that a cell can be empty

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_lines(path: Path) -> list[Line]:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise Malformed(f"line 1: this is {kind}")
    if len(data) > LARGEST_FILE:
        raise Refused(f"the file is over the limit of {LARGEST_FILE // 1024} KB")
    # NFKC also turns an autocorrected ellipsis back into three dots.
    text = unicodedata.normalize("NFKC", _decoded(data).translate(_LOOKALIKES))
    if "\0" in text:
        raise Malformed("line 1: this is not text in UTF-8 or UTF-16")
    lines = re.split("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]", text)
    return [Line(number, line, *_split(line)) for number, line in enumerate(lines, 1)]


def _decoded(data: bytes) -> str:
    encoding = encoding_of(data[:2])
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Windows' own code page is the likeliest, and the marks are the same in any.
        return data.decode("cp1252" if encoding == "utf-8-sig" else encoding, errors="replace")


def _split(line: str) -> tuple[list[str], bool]:
    delimiter = max(",;\t", key=line.rstrip("\t").count if re.search("[,;]", line) else line.count)
    if delimiter not in line:
        marks = _EMPTY_QUOTES.sub(".", _RANK.sub("", line))
        return list(marks.translate(dict.fromkeys(map(ord, _PADDING)))), False
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    cells = [cell.strip(_PADDING) for cell in cells]
    filled = [cell for cell in cells if cell]
    if len(filled) == 1 and 7 < len(filled[0]) < len(line):  # a whole rank in one cell
        return _split(filled[0])
    return cells, True
