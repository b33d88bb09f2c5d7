"""Finds the chart among a file's lines, and says where it is wrong."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from sevenseas.errors import Malformed, Refused
from sevenseas.games.pirates_gold.data.chart import MARKS, Chart
from sevenseas.grid import FILES, SIZE, square_of
from sevenseas_host.charts.cells import Line, read_lines
from sevenseas_host.formats.text import refusals_about

KEY = ". water, # island, ~ reef, X chest, P port, L lair"
_MARKS = set(MARKS + MARKS.lower())
_RANK_THEN_TEXT = re.compile(r" *(?:\d\d?[ .:)] *)?(?:[.#~XPL] ?){10}[.#~XPL][ \t]+(\S.*)", re.IGNORECASE)


@dataclass
class Sea:
    name: str
    chart: Chart


def read(path: Path) -> Sea:
    """The chart in a file, named by its title line or else by the file."""
    with refusals_about(path):
        lines = read_lines(path)
        try:
            return _sea_in(_with_spaces_for_water(lines), path)
        except Refused:
            _refuse_text_beside(lines)
            raise


def _sea_in(lines: list[Line], path: Path) -> Sea:
    found = [line.number for line in lines if _is_rank(line)]
    if not found:
        raise Malformed(f"line 1: there is no chart here. A chart is 11 lines of 11 marks: {KEY}")
    ranks = _ranks(lines[found[0] - 1 : found[-1]])
    return Sea(_title(lines[: found[0] - 1]) or path.stem.replace("_", " "), _chart(ranks))


def _refuse_text_beside(lines: list[Line]) -> None:
    """A key or a note to the right of the chart makes its lines look wrong in other ways."""
    margin = None  # the column of a spreadsheet's first port
    for line in lines:
        cells = [cell.upper() for cell in line.cells]
        if margin is None and line.delimited and cells.count("P") >= 2:
            margin = cells.index("P")
        stray = match[1] if (match := _RANK_THEN_TEXT.match(line.text)) else ""
        if margin is not None and line.delimited and set(cells[margin : margin + SIZE]) <= {"", *MARKS}:
            stray = " ".join(filter(None, line.cells[margin + SIZE :]))
        if set(stray) - _MARKS - set(" \t,;"):
            raise Malformed(
                f"line {line.number}: {stray.strip()[:40]!r} stands beside the chart. "
                "Move a key or a note to the lines below it"
            )


def _with_spaces_for_water(lines: list[Line]) -> list[Line]:
    """Where water is left blank in a text editor, a mark's place in the line gives its square."""
    edges = [line for line in lines if re.fullmatch(r" *P[ #~X]+P *", line.text, re.IGNORECASE)]
    if len(edges) != 2 or any(len(edge.cells) == SIZE for edge in edges):
        return lines
    indent = edges[0].text.upper().index("P")
    pitch, rest = divmod(len(edges[0].text.strip()) - 1, SIZE - 1)
    one_between_cells = all(edge.text.strip().count(" ") == SIZE - 1 for edge in edges)
    if rest and not one_between_cells:
        return lines
    for line in lines[edges[0].number - 1 : edges[1].number]:
        if one_between_cells:
            cells = line.text[indent:].split(" ") if line.text else []
        else:
            cells = [mark.strip() for mark in line.text[indent::pitch]]
        if [cell for cell in cells if cell] != line.filled:
            raise Malformed(f"line {line.number}: a mark is out of its column. Write . for water")
        line.cells, line.delimited = cells, bool(cells)
    return lines


def _is_rank(line: Line) -> bool:
    """Whether it is plainly part of the chart, perhaps with slips, and not a title or a note."""
    filled = [cell for cell in line.filled if not cell.isdecimal()]
    marks = [cell for cell in filled if cell in _MARKS]
    if (
        len(line.cells) < 7
        or not marks
        or (len(set(filled)) == 1 and marks[0] in "#~" and not line.delimited)
    ):
        return False
    between_ports = filled[0] + filled[-1] in ("PP", "pp") and len(set(filled) - _MARKS) <= 2
    return between_ports or len(marks) >= 0.7 * len(filled)


def _title(lines: list[Line]) -> str:
    for line in lines:
        words = line.text if not line.delimited else ", ".join(line.filled)
        is_heading = "".join(line.filled).lower().endswith(FILES) or words.lower().startswith(("sep=", "```"))
        if not is_heading and any(letter.isalnum() for letter in words):
            return words.strip(" \t,;#\"'")
    return ""


def _ranks(lines: list[Line]) -> list[Line]:
    """An empty line is spacing or a rank of open water. The reading that gives 11 ranks is the one meant."""
    written = [line for line in lines if line.filled]
    dotted = any("." in line.cells for line in written)
    readings = [written, [line for line in lines if line.filled or line.delimited]]
    if not dotted:
        readings.append(lines)
        if not any(line.filled for line in lines[1::2]):
            readings.append(lines[::2])
    for ranks in readings:
        if len(ranks) == SIZE:
            return _without_margin(ranks)
    if len(written) > SIZE:
        raise Malformed(f"line {written[SIZE].number}: a chart has 11 lines, and this has {len(written)}")
    advice = (
        "" if dotted or len(lines) < SIZE else ". Put a . in each line of open water, to tell it from a gap"
    )
    raise Malformed(
        f"line {lines[-1].number}: a chart has 11 lines, and this ends after {len(written)}{advice}"
    )


def _without_margin(ranks: list[Line]) -> list[Line]:
    """Leave out rank numbers and empty columns to the left of a spreadsheet's chart."""
    if not all(line.delimited for line in ranks if line.filled):
        return ranks
    width = max((at + 1 for line in ranks for at, cell in enumerate(line.cells) if cell), default=0)
    first = min(
        (at for line in ranks for at, cell in enumerate(line.cells) if cell and not cell.isdecimal()),
        default=width,
    )
    return [replace(line, cells=line.cells[max(0, min(first, width - SIZE)) :]) for line in ranks]


def _row(line: Line, rank: int, blanks_are_water: bool) -> str:
    cells = line.cells[:SIZE] if not any(line.cells[SIZE:]) else line.cells
    if blanks_are_water and (line.delimited or not cells):
        cells = cells + [""] * (SIZE - len(cells))  # programs leave out the empty cells that end a line
    for file, cell in zip(FILES, cells, strict=False):
        if cell and cell not in _MARKS:
            raise Malformed(f"line {line.number}: {file}{rank}: {cell[:20]!r} is not a mark. Use {KEY}")
    if len(cells) != SIZE:
        raise Malformed(f"line {line.number}: rank {rank} needs 11 marks, and has {len(cells)}")
    return "".join(cell.upper() or "." for cell in cells)


def _chart(ranks: list[Line]) -> Chart:
    blanks_are_water = any("" in line.cells[: SIZE - 1] for line in ranks if line.filled)
    rows = [_row(line, SIZE - index, blanks_are_water) for index, line in enumerate(ranks)]
    try:
        return Chart(rows)
    except Refused as error:
        square = square_of(str(error).partition(":")[0])
        line = ranks[SIZE - 1 - square // SIZE] if square >= 0 else ranks[0]
        raise type(error)(f"line {line.number}: {error}") from None
