"""Write everything needed to order and build a board: python -m hardware FOLDER"""

import argparse
import sys
from pathlib import Path

from hardware import boards, overlays
from hardware.guide import harness, manual, pictures, section, shopping
from hardware.kicad import fabrication
from hardware.kicad.project import Project
from hardware.solids import checks, export
from hardware.solids.assembly import assembly
from hardware.studies.agreement import Agreement
from hardware.studies.report import report
from hardware.tables import Table, markdown, write_table
from sevenseas import wiring
from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS


def _insist(faults: list[str]) -> None:
    if faults:
        raise Refused("\n  ".join(["this design must not be ordered:", *faults]))


def _write_studies(out: Path, projects: dict[str, Project]) -> dict[str, Table]:
    tables, misses = report(projects)
    text = "".join(f"\n## {name.capitalize()}\n\n{markdown(table)}\n" for name, table in tables.items())
    preface = "# Studies\n\nAll computed; no board has been built. docs/hardware.md gives the methods.\n"
    (out / "studies.md").write_text(preface + text, encoding="utf-8")
    _insist(misses)
    return tables


def _write_pictures(out: Path, projects: dict[str, Project]) -> None:
    folder = out / "pictures"
    folder.mkdir(exist_ok=True)
    section.write_section(folder / "section.png", out / "cross-section.pdf")
    harness.write_harness(projects["controller"].circuit, folder / "wiring.png", out / "wiring.pdf")
    pictures.write_model_pictures(folder, out / "overlays" / overlays.file_name(SEAS[0][0], "a2"))
    pictures.write_board_picture(folder, projects)


def build(out: Path) -> dict[str, Table]:
    """The checks come first, so that a faulty design leaves nothing to send to a factory."""
    print("Drawing and routing the boards", flush=True)
    projects = boards.draw_all(out / "boards")
    _insist([f"the netlist denies that: {claim}" for claim in Agreement(projects, wiring).faults()])
    boards.lay_out_all(projects)
    _insist([fault for project in projects.values() for fault in boards.faults(project)])
    print("Running the studies", flush=True)
    _insist(checks.collisions(assembly()))
    tables = _write_studies(out, projects)
    print("Writing the files to order, cut and print", flush=True)
    for name, project in projects.items():
        fabrication.write_order(project, out / "boards" / name)
    export.write_prints(out / "print")
    export.write_cuts(out / "laser")
    export.write_model(assembly(), out / "assembled.glb")
    overlays.write_overlays(out / "overlays")
    tables["shopping"] = shopping.shopping(project.circuit for project in projects.values())
    write_table(out / "shopping-list.csv", tables["shopping"])
    print("Drawing the pictures", flush=True)
    _write_pictures(out, projects)
    return tables


def main() -> int:
    parser = argparse.ArgumentParser("python -m hardware", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--docs", type=Path, help="also refresh the tables and pictures of the manual in this folder"
    )
    options = parser.parse_args()
    try:
        tables = build(options.folder)
    except (Refused, OSError) as error:
        print(f"hardware: {error}", file=sys.stderr)
        return 1
    if options.docs:
        manual.refresh(options.docs, tables, options.folder / "pictures")
    print(f"Done: {options.folder}. docs/build-guide.md says what to do with it.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
