"""The LED strip as it is laid: one uncut reel, north along file a, then back and forth."""

import itertools
import math

import numpy as np
from manifold3d import Manifold

from hardware.solids.deck import CARD_TOP, SIDE
from hardware.solids.shapes import union
from sevenseas.grid import SIZE
from sevenseas_host.design import PITCH

REEL = 150  # LEDs on 5 m
WIDTH, THICKNESS = 10.0, 0.4
LED_SIDE, LED_HEIGHT = 5.0, 1.6
LOOP = 2 * PITCH  # of strip, from the deck's edge round to it again
_BEND = math.pi * PITCH / 2
_STRAIGHT = (LOOP - _BEND) / 2


def point(along: float) -> tuple[float, float]:
    """Where the strip's middle lies, this far from its start."""
    file = min(int(along // (SIDE + LOOP)), SIZE)
    left = along - file * (SIDE + LOOP)
    turn = min(max(left - SIDE - _STRAIGHT, 0), _BEND) / (PITCH / 2)
    back = max(left - SIDE - _STRAIGHT - _BEND, 0)
    ahead = min(left, SIDE + _STRAIGHT) + math.sin(turn) * PITCH / 2 - back
    return (file + 1 - math.cos(turn) / 2) * PITCH, (SIDE - ahead if file % 2 else ahead)


def leds() -> list[tuple[float, float]]:
    """Every LED of the reel, in the order of the chain."""
    return [point((led + 0.5) * PITCH) for led in range(REEL)]


def on_deck(x: float, y: float) -> bool:
    return 0 < x < SIDE and 0 < y < SIDE


def loop(file: int) -> Manifold:
    """After this file. A strip cannot bend in its own plane, so the loop banks like a road."""
    start, sections = file * (SIDE + LOOP) + SIDE, []
    for share in np.linspace(0, 1, 17):
        here = np.array(point(start + share * LOOP))
        way = np.array(point(start + share * LOOP + 0.01)) - point(start + share * LOOP - 0.01)
        outward = np.array([-way[1], way[0]]) / np.linalg.norm(way) * (-1 if file % 2 else 1)
        bank = math.radians(80) * math.sin(math.pi * share) ** 2
        across = np.array([*outward * math.cos(bank), math.sin(bank)]) * WIDTH / 2
        face = np.array([*-outward * math.sin(bank), math.cos(bank)]) * THICKNESS
        middle = np.array([*here, CARD_TOP + across[2]])
        sections.append([middle + side * across + lift * face for side in (-1, 1) for lift in (0, 1)])
    return union(Manifold.hull_points(np.array(one + other)) for one, other in itertools.pairwise(sections))
