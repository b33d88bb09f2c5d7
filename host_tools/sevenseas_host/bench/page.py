"""Writes the benchmark's table into the manual."""

from pathlib import Path

from sevenseas import games
from sevenseas_host.bench import manual
from sevenseas_host.bench.measure import Figures
from sevenseas_host.bench.targets import ROWS


def check_page(path: Path) -> str:
    return manual.read_page(path, "bench")


def write_table(path: Path, results: dict[str, list[Figures]]) -> None:
    lines = [["", *map(games.title_of, results), "Target"], ["---", *["--:"] * len(results), "---"]]
    for row in ROWS:
        lines.append([row.label.replace("  ", "&emsp;"), *map(row.cell, results.values()), row.target])
    manual.write_table(path, "bench", lines)
