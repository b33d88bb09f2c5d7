"""`python -m sevenseas_host.bench.cache_check FOLDER`: the flash cache's model beside a real RP2040.

FOLDER is `tests/perf_bench` in MicroPython's source.
"""

from argparse import ArgumentParser
from pathlib import Path

from sevenseas_host.chip.repl import Repl
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.deck import Deck

REAL_SCORE = 153  # reported for a Pico in MicroPython's pull request 19352, on a later build
_SIZE = (125, 100)  # the benchmark's own measure of a board: its MHz, and its heap in KB


def score(program: str, flash_cache: bool) -> float:
    """Higher is quicker."""
    with ChipRig(Deck(), contents={"/chaos.py": program.encode()}, flash_cache=flash_cache) as rig:
        micros, work = Repl(rig).run(f"import chaos\nchaos.bm_run{_SIZE}").split()[:2]
    return 1e6 * int(work) / int(micros)


def main() -> None:
    parser = ArgumentParser(description="Score MicroPython's bm_chaos with and without the flash cache.")
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="tests/perf_bench in MicroPython's source"
    )
    try:
        folder = parser.parse_args().folder
        program = "\n".join((folder / name).read_text("utf-8") for name in ("bm_chaos.py", "benchrun.py"))
    except OSError as error:
        parser.exit(1, f"{error.filename}: {error.strerror}\n")
    print(f"With no cache: {score(program, False):.0f}")
    print(f"With the cache: {score(program, True):.0f}")
    print(f"A real RP2040: {REAL_SCORE}")


if __name__ == "__main__":
    main()
