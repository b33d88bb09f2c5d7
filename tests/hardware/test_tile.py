import csv
import json
import math
import re
import zipfile

import pytest
import shapely

from hardware import ready
from hardware.circuits import catalogue
from hardware.circuits.tile import tile
from hardware.kicad import library, project, tools
from sevenseas.errors import Refused
from sevenseas_host import boards


def rewrite(path, pattern, replacement, count=1):
    text, found = re.subn(pattern, replacement, path.read_text(), count=count, flags=re.DOTALL)
    assert found
    path.write_text(text)


def kinds(faults):
    return {fault.split(":")[0] for fault in faults}


def table(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.fixture(scope="module")
def order(routed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("order")
    ready.write_tile(routed, boards.load("tiles"), folder)
    return folder


def test_kicad_reads_the_drawing_as_the_circuit_says(drawn):
    read = {
        (end.ref, end.pin): end.net.lstrip("/") for end in drawn.terminals if "unconnected" not in end.net
    }
    assert read == {(part.ref, pin): net for part in drawn.circuit.parts for pin, net in part.nets.items()}


def test_no_erc_or_drc_fault_not_even_a_warning(routed):
    assert project.faults(routed) == []


def test_erc_finds_two_outputs_joined(tmp_path):
    circuit = tile()
    circuit["U2"].nets["2"] = "A1"
    assert "pin_to_pin" in kinds(tools.erc_faults(project.draw(circuit, tmp_path).schematic))


def test_drc_finds_missing_tracks_swollen_tracks_and_a_part_that_the_schematic_lacks(spare):
    rewrite(spare.board, r"\n\t\(segment\s.*?\n\t\)", "", count=20)
    rewrite(spare.board, r"(\(segment\s[^w]*\(width) 0\.2\)", r"\1 1.5)", count=20)
    rewrite(spare.board, r'"Reference" "R41"', '"Reference" "R99"')
    assert kinds(tools.drc_faults(spare.board)) >= {"unconnected_items", "clearance", "missing_footprint"}


def test_a_board_that_cannot_be_laid_out_is_refused(tmp_path):
    circuit = tile()
    circuit["R41"].board = (-90, 40, 0)
    with pytest.raises(Refused, match="no room"):
        project.lay_out(project.draw(circuit, tmp_path))


def undecoupled(made):
    """Supply pins with no capacitor within 5 mm."""
    supplies = [end for end in made.terminals if end.function in ("VCC", "VI", "VO")]
    assert len(supplies) == 33 + 4 + 2 * 2
    for end in supplies:
        pin = next(pad.shape for pad in library.pads(made.circuit[end.ref]) if pad.number == end.pin)
        capacitors = [
            part for part in made.circuit.parts if part.ref[0] == "C" and end.net in part.nets.values()
        ]
        if min(library.pads(part)[0].shape.distance(pin) for part in capacitors) >= 5:
            yield end.ref


def along_the_bend(circuit):
    """A long board bends along its length, which cracks capacitors that lie that way."""
    return [part.ref for part in circuit.parts if part.ref[0] == "C" and part.board[2] % 180 == 0]


def test_every_chip_has_a_capacitor_close_by_that_lies_across_the_tile(drawn):
    assert (list(undecoupled(drawn)), along_the_bend(drawn.circuit)) == ([], [])


def test_a_capacitor_that_is_moved_and_turned_is_noticed(drawn):
    moved = project.Project(tile(), drawn.schematic, drawn.terminals)
    moved.circuit["C3"].board = (100, 30, 0)
    assert (list(undecoupled(moved)), along_the_bend(moved.circuit)) == (["U3"], ["C3"])


def weak_points(plan, circuit):
    """Where the lights' current meets a thin track or a via, and sensors far from the ground plane."""
    found = {net for net, width, *_ in plan["tracks"] if net in ("VBUS", "+5V") and width < 1}
    found |= {net for net, _ in plan["vias"] if net in ("VBUS", "+5V")}
    if not any(net == "GND" and width >= 1 for net, width, *_ in plan["tracks"]):
        found.add("GND")
    drops = [spot for net, spot in plan["vias"] if net == "GND"]
    sensors = (part for part in circuit.parts if part.kind == catalogue.SENSOR)
    return found | {
        part.ref for part in sensors if min(math.dist(part.board[:2], spot) for spot in drops) > 3
    }


def test_the_lights_current_passes_no_via_and_each_sensor_drops_to_the_plane(routed):
    plan = json.loads(routed.board.with_suffix(".plan.json").read_text())
    assert weak_points(plan, routed.circuit) == set()
    plan["vias"] = [("+5V", (0, 0)), *(via for via in plan["vias"] if via[1][0] < 340 or via[1][1] < 70)]
    plan["tracks"] = [track for track in plan["tracks"] if track[0] != "GND"]
    assert weak_points(plan, routed.circuit) == {"+5V", "GND", "U33"}


def test_the_order_leaves_nothing_to_solder_and_its_placements_match_kicads(routed, order, tmp_path):
    layers = {name.rsplit(".")[-1] for name in zipfile.ZipFile(order / "gerbers.zip").namelist()}
    assert layers >= {"gtl", "gbl", "gts", "gbs", "gto", "gtp", "gm1", "drl"}
    options = ("--format", "csv", "--units", "mm", "--use-drill-file-origin")
    tools.run("kicad-cli", "pcb", "export", "pos", *options, "-o", tmp_path / "kicad.csv", routed.board)
    theirs = {line["Ref"]: line for line in table(tmp_path / "kicad.csv")}
    ours = {line["Designator"]: line for line in table(order / "placements.csv")}
    for name in ("parts.csv", "parts-unproven-cheap-sensor.csv"):
        lines = table(order / name)
        assert sorted(ref for line in lines for ref in line["Designator"].split(",")) == sorted(ours)
        assert all(re.fullmatch(r"C\d+", line["LCSC Part #"]) and line["Price from"] for line in lines)
    assert set(ours) == set(theirs) - {"A1"} | {"J11", "J12"}
    for ref, line in ours.items():
        x, y, turn = (float(line[key].removesuffix("mm")) for key in ("Mid X", "Mid Y", "Rotation"))
        if ref[0] == "J":  # KiCad gives its pin 1, and the assembler wants its middle
            assert library.extent(routed.circuit[ref if ref in theirs else "A1"], "F.Fab").contains(
                shapely.Point(x, -y)
            )
        else:
            package = theirs[ref]["Package"]
            correction = 180 if package == "SOT-23" else 270 if package.startswith("SOIC") else 0
            expected = [float(theirs[ref][key]) for key in ("PosX", "PosY")]
            assert [x, y] == pytest.approx(expected, abs=0.002)
            assert turn == (float(theirs[ref]["Rot"]) + correction) % 360


def test_the_order_in_the_repository_is_todays(order):
    assert ready.stale(order, ready.FOLDER / "tile") == [], "make hardware-docs"
