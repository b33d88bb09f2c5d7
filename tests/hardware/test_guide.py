import re
from pathlib import Path

from PIL import Image

from hardware.circuits.tile import tile
from hardware.guide import harness, manual, render, section, shopping
from hardware.solids.assembly import piece
from hardware.solids.pieces import pieces
from hardware.studies import power, settling

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guide_shows_todays_shopping_list(check_manual):
    check_manual("shopping", shopping.shopping(tile()), "build-guide.md")


def test_the_guide_gives_the_wait_and_the_cap_that_were_studied():
    page = (DOCS / "build-guide.md").read_text(encoding="utf-8")
    assert f"channel_wait_us = {settling.CHEAP_SENSOR_WAIT_US}" in page
    assert f"cap_ma = {power.USB_2_CAP_MA}" in page


def test_every_picture_is_on_a_page_and_every_step_has_one():
    design, guide = ((DOCS / name).read_text(encoding="utf-8") for name in manual.PAGES)
    shown = set(re.findall(r"images/hardware/([\w.-]+)", guide + design))
    assert shown == {path.name for path in (DOCS / "images" / "hardware").iterdir()}
    steps = [part for part in guide.split("\n## ") if part[0].isdigit()]
    assert len(steps) > 8 and all("![" in step for step in steps)


def test_the_guide_gives_the_models_pause_heights():
    page = (DOCS / "build-guide.md").read_text(encoding="utf-8")
    for label, name in (("Pole finder", "pole-finder"), ("Ship", "ship-sloop"), ("Chest", "chest")):
        part = pieces()[name]
        assert (
            f"| {label} | {part.magnet.diameter:g} x {part.magnet.thickness:g} mm | {part.pause:.1f} mm |"
            in page
        )


def test_refreshing_replaces_one_table_and_nothing_else():
    page = "Before\n<!-- computed: power -->\n| old |\n|---|\n\n| mine |\n"
    assert manual.refreshed(page, {"power": [("new",), (1,)]}) == page.replace(
        "| old |\n|---|", "| new |\n|---|\n| 1 |"
    )


def test_the_drawings_and_renders_have_something_in_them(tmp_path):
    section.write_section(tmp_path / "section.png")
    harness.write_harness(tile(), tmp_path / "wiring.png")
    render.save(render.render(piece("monster", (0, 0, 0)), 0, 20, 100), tmp_path / "monster.png")
    for path in tmp_path.glob("*.png"):
        shades = Image.open(path).convert("L").histogram()
        assert 0.05 < sum(shades[:250]) / sum(shades) < 0.9, path.name
