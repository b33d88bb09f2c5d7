"""Pulls the plug at random moments, half of them in the middle of a flash write."""

import random
from collections import Counter

from sevenseas_host.sim.rig import Rig


class Blackout(Exception):
    """The power has gone, so the hands drop what they were doing."""


class PowerCuts:
    def __init__(self, count: int, presses: int, rng: random.Random) -> None:
        """Spread `count` cuts over a game of about that many presses."""
        self._rng = rng
        self._after = sorted((rng.randrange(max(presses, 1)) for _ in range(count)), reverse=True)
        self._armed = False
        self._at_ms: int | None = None

    @property
    def left(self) -> int:
        return len(self._after)

    @property
    def armed(self) -> bool:
        """Whether the next cut is on its way."""
        return self._armed

    def hurry(self, rig: Rig) -> None:
        """The game has ended early, so no more writes will come."""
        self._armed, self._at_ms = True, rig.ms

    def run(self, rig: Rig, ms: int, presses: int, tally: Counter[str]) -> None:
        if self._after and not self._armed and presses >= self._after[-1]:
            self._armed = True
            if self._rng.random() < 0.5:
                rig.cut_power_in_flash(self._rng.randrange(8))
            else:
                self._at_ms = rig.ms + self._rng.randrange(3000)
        timed = self._at_ms is not None and self._at_ms <= rig.ms + ms
        rig.run(self._at_ms - rig.ms if timed and self._at_ms is not None else ms)
        if rig.powered and not timed:
            return
        tally["power cut" if rig.powered else "power cut in a flash write"] += 1
        rig.power_off()
        del self._after[-1:]
        self._armed, self._at_ms = False, None
        raise Blackout
