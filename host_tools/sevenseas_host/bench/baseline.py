"""Times baseline_main.py on the same circuit, with the landings of a game that has been played."""

import random
from collections.abc import Sequence
from pathlib import Path

from sevenseas_host.bench import latency
from sevenseas_host.bench.timing_hands import Landing
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.ready import calibration_of

_CHEST, _SHIP, _LADEN = (1, 0, 0), (0, 1, 0), (0, 0, 1)
_MOST_LANDINGS = 100
_CLEARS_MS = 260


def time_baseline(landings: Sequence[Landing], seed: int) -> list[latency.Answer]:
    main = Path(__file__).with_name("baseline_main.py").read_bytes()
    rng, deck, answers = random.Random(f"baseline {seed}"), Deck(seed), []
    with ChipRig(deck, seed, contents=firmware_files() | {"/main.py": main}) as rig:
        calibration_of(deck).save(rig.files)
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
