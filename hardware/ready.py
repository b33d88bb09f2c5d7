"""The files that a maker needs, which are kept in the repository as hardware/ready/."""

import shutil
from pathlib import Path

from hardware.kicad import fabrication
from hardware.kicad.project import Project
from hardware.studies.agreement import Agreement
from sevenseas.wiring import Wiring
from sevenseas_host import boards

FOLDER = Path(__file__).with_name("ready")
PARTS = ("tile", "print", "templates", "overlays")
_BUILT_ONLY = (".3mf",)  # the same as the STL files, but stamped with the time


def write_tile(project: Project, wiring: Wiring, folder: Path) -> None:
    """The order, and the board file that its netlist gives. Waits and currents are `wiring`'s."""
    fabrication.write_order(project, folder)
    traced = boards.as_toml(wiring.but(**Agreement(project).traced()))
    (folder / "board.toml").write_text(
        f"# The pins and the order of the lights, traced from the netlist.\n{traced}"
    )


def _files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix not in _BUILT_ONLY}


def stale(fresh: Path, kept: Path) -> list[str]:
    """The files that differ between two folders, or that only one has."""
    return sorted({name for name, _ in _files(fresh).items() ^ _files(kept).items()})


def refresh(built: Path) -> None:
    for part in PARTS:
        shutil.rmtree(FOLDER / part, ignore_errors=True)
        ignored = shutil.ignore_patterns(*(f"*{suffix}" for suffix in _BUILT_ONLY))
        shutil.copytree(built / part, FOLDER / part, ignore=ignored)
