"""Write everything needed to order and build a board: python -m hardware FOLDER"""

import argparse
import sys
from pathlib import Path

from hardware import overlays, ready
from hardware.circuits.head import WIRING
from hardware.circuits.tile import tile
from hardware.guide import breadboard, harness, pictures, section, shopping
from hardware.kicad import project
from hardware.kicad.project import Project
from hardware.solids import checks, export, templates
from hardware.solids.assembly import assembly
from hardware.studies.agreement import Agreement
from hardware.studies.report import report
from hardware.tables import Table, write_into_page, write_table
from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS

PAGES = {"shopping": "build-guide.md", "kit": "starter-kit.md"}  # the other tables are the studies'
NOT_IN_THE_MANUAL = ("forces", "glow", "light")


def _insist(faults: list[str]) -> None:
    if faults:
        raise Refused("\n  ".join(["this design must not be ordered:", *faults]))


def _write_pictures(out: Path, made: Project) -> None:
    folder = out / "pictures"
    folder.mkdir(exist_ok=True)
    section.write_section(folder / "section.png", out / "cross-section.pdf")
    harness.write_harness(made.circuit, folder / "wiring.png", out / "wiring.pdf")
    breadboard.write_breadboard(made.circuit, folder / "breadboard.png")
    pictures.write_model_pictures(folder, out / "overlays" / overlays.file_name(SEAS[0][0], "a2"))
    pictures.write_tile_pictures(folder, made)


def build(out: Path) -> dict[str, Table]:
    """The checks come first, so that a faulty design leaves nothing to send to a factory."""
    print("Drawing and routing the tile", flush=True)
    made = project.draw(tile(), out / "kicad")
    _insist([f"the netlist denies that: {claim}" for claim in Agreement(made).faults(WIRING)])
    project.lay_out(made)
    _insist(project.faults(made))
    print("Running the studies", flush=True)
    _insist(checks.collisions(assembly()))
    tables, misses = report(made, WIRING)
    _insist(misses)
    print("Writing the files to order, print and cut", flush=True)
    ready.write_tile(made, WIRING, out / "tile")
    export.write_prints(out / "print")
    templates.write_templates(out / "templates")
    overlays.write_overlays(out / "overlays")
    export.write_model(assembly(), out / "assembled.glb")
    tables["shopping"] = shopping.shopping(made.circuit)
    tables["kit"] = shopping.kit()
    (out / "tables").mkdir(exist_ok=True)
    for name, table in tables.items():
        write_table(out / "tables" / f"{name}.csv", table)
    print("Drawing the pictures", flush=True)
    _write_pictures(out, made)
    return tables


def main() -> int:
    parser = argparse.ArgumentParser("python -m hardware", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--docs",
        type=Path,
        help="also refresh hardware/ready/, and the tables and pictures of the manual in this folder",
    )
    options = parser.parse_args()
    try:
        tables = build(options.folder)
    except (Refused, OSError) as error:
        print(f"hardware: {error}", file=sys.stderr)
        return 1
    if options.docs:
        ready.refresh(options.folder)
        pictures.publish(options.folder / "pictures", options.docs / "images" / "hardware")
        for name, table in tables.items():
            if name not in NOT_IN_THE_MANUAL:
                write_into_page(options.docs / PAGES.get(name, "hardware.md"), name, table)
    print(f"Done: {options.folder}. docs/build-guide.md says what to do with it.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
