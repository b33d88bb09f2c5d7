"""Measures games side by side, and keeps each one's figures as soon as it ends."""

import hashlib
import json
import traceback
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import sevenseas
import sevenseas_host
from sevenseas.errors import Refused
from sevenseas.wiring import Wiring
from sevenseas_host import cores
from sevenseas_host.bench.measure import Figures, measure
from sevenseas_host.boards.keys import KEYS

Run = tuple[str, int]  # the game and the seed


def _fingerprint(board: Wiring) -> str:
    """Kept figures stand only for the same board and the same code."""
    digest = hashlib.sha256(repr([getattr(board, key) for key in KEYS]).encode())
    for package in (sevenseas, sevenseas_host):
        for path in sorted(Path(package.__path__[0]).rglob("*")):
            if path.is_file() and path.parent.name != "__pycache__":
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _measure_once(board: Wiring, folder: Path | None, run: Run) -> tuple[Run, Figures | str]:
    path = folder and folder / f"{run[0]}-{run[1]}.json"
    if path and path.exists():
        return run, json.loads(path.read_text())
    try:
        figures = measure(*run, board)
    except Exception as error:
        return run, str(error) if isinstance(error, Refused) else traceback.format_exc()
    if path:
        path.with_suffix(".part").write_text(json.dumps(figures))
        path.with_suffix(".part").replace(path)
    return run, figures


def measure_all(
    runs: Sequence[Run], board: Wiring, keep: Path | None, jobs: int | None
) -> Iterator[tuple[Run, Figures | str]]:
    """Each run in turn, with its figures or with why it failed."""
    folder = keep and keep / _fingerprint(board)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    return cores.spread(partial(_measure_once, board, folder), runs, jobs)
