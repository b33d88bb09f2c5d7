"""Times baseline_main.py on the same circuit, with the landings of a game that has been played."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

from sevenseas.grid import SQUARES
from sevenseas.show.chain import led_under
from sevenseas.storage import documents
from sevenseas.wiring import ROWS, Wiring
from sevenseas_host.bench import latency
from sevenseas_host.bench.rigs import bench_rig
from sevenseas_host.bench.timing_hands import Landing
from sevenseas_host.boards import Board
from sevenseas_host.sim.ready import calibration_of

_CHEST, _SHIP, _LADEN = (1, 0, 0), (0, 1, 0), (0, 0, 1)
_MOST_LANDINGS = 100
_CLEARS_MS = 260
_COPIED = ("sensor_pin", "row_pins", "channel_pins", "led_pin", "row_wait_us", "channel_wait_us", "reference")


def _described(wiring: Wiring, eager: bool) -> bytes:
    """What the author of such a program would write into it about the board."""
    order = wiring.colour_order
    one_pin = [1 << row for row in range(ROWS)]
    rows = {"pin-high": one_pin, "pin-low": [~pin for pin in one_pin]}.get(wiring.row_select, range(ROWS))
    facts = {name: getattr(wiring, name) for name in _COPIED} | {
        "eager": eager,
        "rows": list(rows),
        "chain_bytes": wiring.chain_bytes(),
        "starts": [len(order) * led_under(square, wiring) for square in range(SQUARES)],
        "colours": [[32 * (letter == lit) for letter in order] for lit in "-RGB"],
    }
    return json.dumps(facts).encode()


def time_baseline(
    landings: Sequence[Landing], seed: int, board: Board = None, eager: bool = False
) -> list[latency.Answer]:
    """The eager baseline is the same program with no poll and no debounce."""
    main = Path(__file__).with_name("baseline_main.py").read_bytes()
    rng, answers = random.Random(f"baseline {seed}"), []
    with bench_rig(seed, board, main) as rig:
        deck = rig.deck
        calibration_of(deck).save(rig.files)
        documents.replace(rig.files, "baseline.json", _described(deck.wiring, eager))
        rig.power_on()
        rig.run(1000)
        for landing in rng.sample(landings, min(len(landings), _MOST_LANDINGS)):
            ship = deck.ships[0]
            deck.put(ship, None)
            ship.cargo = deck.chests[0] if landing.laden else None
            rig.run(_CLEARS_MS + rng.randrange(40))
            right = _LADEN if landing.laden else _SHIP
            answers.append(latency.time_landing(rig, ship, landing.spot, right, (_CHEST, _SHIP, _LADEN)))
    return answers
