"""Writes the benchmark's table into the manual."""

import re
from pathlib import Path

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas_host.bench.measure import Figures
from sevenseas_host.bench.targets import ROWS

_MARK = "<!-- computed: bench -->"
_TABLE = re.compile(rf"(?m)^{_MARK}\n(?:\|.*\n?)*")


def check_page(path: Path) -> str:
    text = path.read_text("utf-8", "replace")
    if not _TABLE.search(text):
        raise Refused(f"{path}: it has no line {_MARK}, under which the table would go")
    return text


def write_table(path: Path, results: dict[str, Figures]) -> None:
    lines = [["", *map(games.title_of, results), "Target"], ["---", *["--:"] * len(results), "---"]]
    for row in ROWS:
        cells = [
            f"{each[row.key]:,}" + ("" if row.is_met(each) else " (missed)") for each in results.values()
        ]
        lines.append([row.label.replace("  ", "&emsp;"), *cells, row.target])
    table = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
    path.write_text(_TABLE.sub(lambda _: f"{_MARK}\n{table}", check_page(path), 1), "utf-8", newline="\n")
