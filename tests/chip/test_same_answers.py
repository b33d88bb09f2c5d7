"""Viper's integers wrap, and MicroPython orders its dicts and sorts differently. None of it may show."""

import json
from pathlib import Path

import pytest

from sevenseas_host.chip.repl import Repl
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.firmware_build.compile import compile_module
from sevenseas_host.sim.deck import Deck
from tests.chip import portable

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def rig(library):
    contents = library | {
        "/lib/portable.mpy": compile_module(Path(portable.__file__).read_text(), "portable.py")
    }
    contents |= {f"/data/{path.name}": path.read_bytes() for path in SAMPLES.glob("game-*.jsonl")}
    with ChipRig(Deck(), contents=contents) as rig:
        yield rig


@pytest.mark.parametrize(
    "call",
    [
        "flooding()",
        "sensing()",
        "lighting()",
        "lettering()",
        "playing('pirates-gold', ['sw', 'nw', 'ne', 'se'], 250)",
        "playing('distant-seas', ['sw', 'ne', 'se'], 120)",
    ],
)
def test_the_chip_agrees_with_the_desktop(rig, call):
    board = Repl(rig)
    board.run("import portable")
    assert board.value(f"portable.{call}") == eval(call, vars(portable))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_chip_replays_each_sample_to_its_position(rig, players):
    board = Repl(rig)
    board.run(f"""
        import json
        from sevenseas import games
        with open("/data/game-{players}-players.jsonl") as record:
            game = games.start(json.loads(record.readline()))
            for line in record:
                game.apply(json.loads(line))
    """)
    expected = json.loads((SAMPLES / f"game-{players}-players.position.json").read_text())
    position = board.value("game.position()")
    assert {key: position[key] for key in expected} == expected
