"""Every check here is also shown a design with the fault that it looks for."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from hardware.circuits.tile import tile
from hardware.guide import manual
from hardware.kicad import project


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    return project.draw(tile(), tmp_path_factory.mktemp("tile"))


@pytest.fixture(scope="session")
def routed(drawn):
    project.lay_out(drawn)
    return drawn


@pytest.fixture
def spare(routed, tmp_path):
    """A finished project that a test may damage."""
    shutil.copytree(routed.schematic.parent, tmp_path / "copy")
    return replace(routed, schematic=tmp_path / "copy" / routed.schematic.name)


@pytest.fixture
def check_manual():
    def check(name, table, page="hardware.md"):
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        assert f"<!-- computed: {name} -->" in text
        assert manual.refreshed(text, {name: table}) == text, "make hardware-docs"

    return check
