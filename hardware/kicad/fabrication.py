"""The files that a board house and an assembler take. The same design always gives the same bytes."""

import re
import tempfile
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import shapely

from hardware.circuits import catalogue
from hardware.circuits.model import Circuit, Kind, Part
from hardware.kicad import library
from hardware.kicad.project import Project
from hardware.kicad.tools import run
from hardware.tables import write_table

LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Paste,F.SilkS,B.SilkS,Edge.Cuts"
# Degrees from KiCad's zero to JLCPCB's, from the table in github.com/bennymeg/Fabrication-Toolkit.
TURNS = {"SOT-23": 180, "SOIC-": 270}
# No table confirms this. It supposes that a header, like a chip, lies east to west at zero.
TURNS |= {"IDC-": 270}
_STAMPED = re.compile(rb"^.*(CreationDate|GenerationSoftware|Created by KiCad|DRILL file).*\n", re.MULTILINE)


@dataclass(frozen=True)
class Placement:
    """One part for the assembler to fit."""

    ref: str
    kind: Kind
    x: float
    y: float  # upwards
    turn: int
    joints: int
    by_hand: bool


def _placements_of(part: Part) -> list[Placement]:
    pads = library.pads(part)
    by_hand, name = any(pad.drilled for pad in pads), part.kind.footprint.split(":")[1]
    turn = part.board[2] + next((turn for start, turn in TURNS.items() if name.startswith(start)), 0)
    groups = {part.ref: pads}
    if part.kind == catalogue.PICO:
        groups = {
            f"J{11 + side}": [pad for pad in pads if (int(pad.number) - 1) // 20 == side] for side in (0, 1)
        }
        turn += 90  # by the same guess, since these run north to south
    found = []
    for ref, group in groups.items():
        middle = shapely.MultiPoint([pad.shape.centroid for pad in group]).centroid
        x, y = (middle.x, middle.y) if by_hand else part.board[:2]
        found.append(Placement(ref, part.kind, x, -y, turn % 360, len(group), by_hand))
    return found


def placements(circuit: Circuit) -> list[Placement]:
    return [place for part in circuit.parts if part.kind.number for place in _placements_of(part)]


def bought(circuit: Circuit, sensor: Kind = catalogue.SENSOR) -> dict[Kind, list[Placement]]:
    kinds = defaultdict(list)
    for place in placements(circuit):
        kinds[sensor if place.kind == catalogue.SENSOR else place.kind].append(place)
    return kinds


def write_order(project: Project, folder: Path) -> None:
    """Gerbers, drills and placements all count from the same origin."""
    folder.mkdir(parents=True, exist_ok=True)
    _write_gerbers(project, folder / "gerbers.zip")
    _write_schematic(project, folder / "schematic.pdf")
    _write_parts(bought(project.circuit), folder / "parts.csv")
    _write_parts(bought(project.circuit, catalogue.CHEAP_SENSOR), folder / "parts-unproven-cheap-sensor.csv")
    rows = [
        (place.ref, f"{place.x:.3f}mm", f"{place.y:.3f}mm", "Top", place.turn)
        for place in placements(project.circuit)
    ]
    write_table(folder / "placements.csv", [("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def _write_gerbers(project: Project, path: Path) -> None:
    export = ("kicad-cli", "pcb", "export")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(path, "w") as archive:
        options = ("--layers", LAYERS, "--use-drill-file-origin", "--subtract-soldermask")
        run(*export, "gerbers", *options, "-o", folder, project.board)
        run(*export, "drill", "--drill-origin", "plot", "--excellon-separate-th", "-o", folder, project.board)
        for layer in sorted(Path(folder).iterdir()):
            if layer.suffix != ".gbrjob":
                entry = zipfile.ZipInfo(layer.name)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, _STAMPED.sub(b"", layer.read_bytes()), zipfile.ZIP_DEFLATED)


def _write_schematic(project: Project, path: Path) -> None:
    run("kicad-cli", "sch", "export", "pdf", "--exclude-pdf-property-popups", "-o", path, project.schematic)
    # Blanked, not cut, since a PDF counts its own bytes.
    path.write_bytes(re.sub(rb"/CreationDate \(.*?\)", lambda date: b" " * len(date[0]), path.read_bytes()))


def _write_parts(kinds: dict[Kind, list[Placement]], path: Path) -> None:
    rows: list[tuple[object, ...]] = [
        ("Comment", "Designator", "Footprint", "LCSC Part #", "Manufacturer", "MPN", "US$ each", "Price from")
    ]
    for kind, places in kinds.items():
        refs, stock = ",".join(place.ref for place in places), kind.stock
        footprint = "PinSocket_1x20" if kind == catalogue.PICO else kind.footprint.split(":")[1]
        rows.append(
            (kind.value, refs, footprint, stock.number, kind.maker, kind.number, stock.dollars, stock.source)
        )
    write_table(path, rows)


def write_picture(project: Project, path: Path) -> None:
    size = ("-w", "3000", "-h", "700", "--zoom", "4.2")
    run("kicad-cli", "pcb", "render", *size, "--background", "transparent", "-o", path, project.board)
