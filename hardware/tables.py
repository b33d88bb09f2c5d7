"""Tables, for spreadsheets and for the manual."""

import csv
from collections.abc import Sequence
from pathlib import Path

Table = Sequence[Sequence[object]]  # the first row names the columns


def write_table(path: Path, rows: Table) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def markdown(rows: Table) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])
