"""Every check here is also shown a design with the fault that it looks for."""

import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware import boards
from hardware.guide import manual
from sevenseas import wiring


@pytest.fixture(scope="session")
def projects(tmp_path_factory):
    return boards.draw_all(tmp_path_factory.mktemp("boards"))


@pytest.fixture(scope="session")
def routed(projects):
    boards.lay_out_all(projects)
    return projects


@pytest.fixture
def spare_spyglass(routed, tmp_path):
    """A finished project that a test may damage."""
    made = routed["spyglass"]
    shutil.copytree(made.schematic.parent, tmp_path / "copy")
    return replace(made, schematic=tmp_path / "copy" / made.schematic.name)


@pytest.fixture
def check_manual():
    def check(name, table, page="hardware.md"):
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        assert f"<!-- computed: {name} -->" in text
        assert manual.refreshed(text, {name: table}) == text, "make hardware-docs"

    return check


@pytest.fixture
def wiring_with():
    return lambda **changes: SimpleNamespace(**vars(wiring) | changes)
