"""Bring the manual's computed tables and pictures up to date from a finished build."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from hardware.guide.render import save
from hardware.tables import Table, markdown

PAGES = ("hardware.md", "build-guide.md")


def refreshed(page: str, tables: Mapping[str, Table]) -> str:
    """A table in the manual follows a line such as `<!-- computed: power -->`."""

    def fresh(match: re.Match[str]) -> str:
        return f"{match[1]}{markdown(tables[match[2]])}\n" if match[2] in tables else match[0]

    return re.sub(r"(<!-- computed: ([a-z ]+) -->\n)(?:\|.*\n)*", fresh, page)


def refresh(docs: Path, tables: Mapping[str, Table], pictures: Path) -> None:
    for name in PAGES:
        (docs / name).write_text(
            refreshed((docs / name).read_text(encoding="utf-8"), tables), encoding="utf-8"
        )
    folder = docs / "images" / "hardware"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for path in pictures.iterdir():
        save(Image.open(path), folder / path.name)
