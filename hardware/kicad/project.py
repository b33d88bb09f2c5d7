"""A circuit's KiCad project on disk."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from hardware.circuits.model import Circuit
from hardware.kicad import layout, tools
from hardware.kicad.schematic import Schematic

KICAD_PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")


@dataclass
class Project:
    circuit: Circuit
    schematic: Path
    terminals: list[tools.Terminal]

    @property
    def board(self) -> Path:
        return self.schematic.with_suffix(".kicad_pcb")


def draw(circuit: Circuit, folder: Path) -> Project:
    """Write the schematic, and read its netlist back."""
    folder.mkdir(parents=True, exist_ok=True)
    schematic = Schematic(circuit)
    path = folder / f"{circuit.name}.kicad_sch"
    path.write_text(schematic.text(), encoding="utf-8")
    path.with_suffix(".kicad_pro").write_text("{}\n")
    footprints = {part.kind.footprint for part in circuit.parts}
    _table(folder, "sym", schematic.symbols, "${{KICAD9_SYMBOL_DIR}}/{}.kicad_sym")
    _table(folder, "fp", footprints, "${{KICAD9_FOOTPRINT_DIR}}/{}.pretty")
    return Project(circuit, path, tools.netlist(path))


def lay_out(project: Project) -> None:
    """Place, route and write the board, with its nets taken from the schematic."""
    plan = project.board.with_suffix(".plan.json")
    plan.write_text(json.dumps(layout.plan(project.circuit, project.terminals)), encoding="utf-8")
    tools.run(KICAD_PYTHON, Path(__file__).with_name("pcbnew_build.py"), plan, project.board)


def faults(project: Project) -> list[str]:
    """Whatever KiCad's checks of the schematic and the board find, warnings included."""
    return tools.erc_faults(project.schematic) + tools.drc_faults(project.board)


def _table(folder: Path, kind: str, names: set[str], address: str) -> None:
    libraries = sorted({name.split(":")[0] for name in names})
    rows = (f'(lib (name "{name}") (type "KiCad") (uri "{address.format(name)}"))\n' for name in libraries)
    (folder / f"{kind}-lib-table").write_text(f"({kind}_lib_table (version 7)\n{''.join(rows)})\n")
