"""Can a sensor tell nothing, a chest, a ship and a laden ship apart? Each layout is on a new random board."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hardware.solids import case, deck
from hardware.studies.limits import Figure
from hardware.studies.magnets import Floats, counts, strip_millitesla
from hardware.studies.power import LED_IDLE_MA
from hardware.tables import Table
from sevenseas.games.pirates_gold.data.chart import MOST_CHESTS
from sevenseas.grid import SIZE, SQUARES
from sevenseas.sensing.calibration import MIDDLE
from sevenseas.sensing.pieces import CHEST, LADEN, SHIP
from sevenseas.wiring import SUPPLY_LIGHT_MA
from sevenseas_host import design
from sevenseas_host.design import Magnet

NAMES = ("nothing", "chest", "ship", "laden ship")
FRAMES = 4  # averaged
WIDE_CODE, WIDE_CODE_COUNTS = 2560, 9  # the RP2040's erratum E11, near a laden ship's level
CARGO_PLAY = 1.0  # the magnets centre it
SENSORS = np.array(list(deck.centres()))


@dataclass(frozen=True)
class Build:
    """What can be varied, to see what another choice would do."""

    ship: Magnet = design.SHIP_MAGNET
    chest: Magnet = design.CHEST_MAGNET
    ship_play: float = design.SHIP_PLAY
    chest_play: float = design.CHEST_PLAY
    drift_mt: float = design.DRIFT_MT

    def levels(self) -> list[float]:
        ship, depth = float(counts(self.ship, 0, design.SENSOR_DEPTH)), design.SENSOR_DEPTH
        return [
            0,
            float(counts(self.chest, 0, depth)),
            ship,
            ship + float(counts(self.chest, 0, depth + design.CLING_LIFT)),
        ]


@dataclass(frozen=True)
class Seen:
    """Counts above each square's stored zero."""

    truth: NDArray[np.int64]
    plain: Floats
    corrected: Floats  # less what the other pieces on the deck should add

    def span(self, kind: int, corrected: bool) -> tuple[float, float]:
        values = (self.corrected if corrected else self.plain)[self.truth == kind]
        return float(values.min()), float(values.max())

    def gap(self, below: int, corrected: bool) -> float:
        return self.span(below + 1, corrected)[0] - self.span(below, corrected)[1]


def _layout(dice: np.random.Generator, crowded: bool) -> NDArray[np.int64]:
    """Four ships and the chests that are not banked, anywhere or packed into five squares by five."""
    squares = np.arange(SQUARES).reshape(SIZE, SIZE)
    if crowded:
        rank, file = dice.integers(0, SIZE - 4, 2)
        squares = squares[rank : rank + 5, file : file + 5]
    ships = dice.choice([SHIP, LADEN], 4)
    afloat = MOST_CHESTS - (ships == LADEN).sum() - dice.choice([0, 0, 4, 12])
    kinds = np.zeros(SQUARES, np.int64)
    kinds[dice.permutation(squares.ravel())[: 4 + afloat]] = [*ships, *[CHEST] * afloat]
    return kinds


def _strayed(dice: np.random.Generator, spots: Floats, play: float) -> Floats:
    """Half of all pieces rest against the rim, as their neighbours push them."""
    reach = play * np.minimum(1, np.sqrt(dice.uniform(0, 2, len(spots))))
    bearing = dice.uniform(0, 2 * np.pi, len(spots))
    return spots + reach[:, None] * np.stack([np.cos(bearing), np.sin(bearing)], -1)


def _fields(magnet: Magnet, spots: Floats, depths: Floats | float) -> Floats:
    """A row for each piece, and a column for each sensor."""
    return counts(magnet, np.linalg.norm(spots[:, None] - SENSORS, axis=-1), depths)


def _read(dice: np.random.Generator, build: Build, kinds: NDArray[np.int64]) -> tuple[Floats, Floats]:
    def either_way(most: float, size: int = SQUARES) -> Floats:
        return dice.uniform(-most, most, size)

    depth = design.SENSOR_DEPTH + sum(dice.uniform(-spread, spread) for _, spread in design.STACK.values())
    afloat, ships, laden = (np.flatnonzero(test) for test in (kinds == CHEST, kinds >= SHIP, kinds == LADEN))
    banked = np.array(case.HOARDS[dice.integers(4) :: 4])[: MOST_CHESTS - len(afloat) - len(laden)]
    hulls = _strayed(dice, SENSORS, build.ship_play)
    field, expected = np.zeros(SQUARES), np.zeros(SQUARES)
    for magnet, squares, spots, lift in (
        (build.ship, ships, hulls[ships], 0),
        (build.chest, afloat, _strayed(dice, SENSORS[afloat], build.chest_play), 0),
        (build.chest, laden, _strayed(dice, hulls[laden], CARGO_PLAY), design.CLING_LIFT),
        (build.chest, afloat[:0], banked, case.RAIL_BOTTOM),
    ):
        depths = depth + lift + either_way(design.HEIGHT_SPREAD, len(spots))[:, None]
        field += (1 + either_way(design.MAGNET_SPREAD, len(spots))) @ _fields(magnet, spots, depths)
        others = squares[:, None] != np.arange(SQUARES)
        expected += (others * _fields(magnet, SENSORS[squares], design.SENSOR_DEPTH + lift)).sum(0)
    field += design.COUNTS_PER_MT * (either_way(build.drift_mt) + either_way(design.LED_CURRENT_MT))
    rise = field * (1 + either_way(design.GAIN_SPREAD)) + dice.normal(
        0, design.NOISE_COUNTS / FRAMES**0.5, SQUARES
    )
    zero = MIDDLE + design.COUNTS_PER_MV * either_way(design.OFFSET_MV)
    rise -= np.clip(zero + rise - WIDE_CODE, 0, WIDE_CODE_COUNTS)
    return rise, rise - expected


def study(build: Build, layouts: int = 1500, seed: int = 1) -> Seen:
    dice = np.random.default_rng(seed)
    truth = [_layout(dice, crowded=index % 2 == 1) for index in range(layouts)]
    plain, corrected = zip(*(_read(dice, build, kinds) for kinds in truth), strict=True)
    return Seen(np.concatenate(truth), np.concatenate(plain), np.concatenate(corrected))


def table(build: Build, seen: Seen) -> Table:
    rows: list[tuple[object, ...]] = [("On the square", "Centred", "Seen", "Seen, less its neighbours")]
    for kind, level in enumerate(build.levels()):
        spans = ("{:.0f} to {:.0f}".format(*seen.span(kind, corrected)) for corrected in (False, True))
        rows.append((NAMES[kind], round(level), *spans))
    return rows


def figures(build: Build, seen: Seen, fresh: Seen) -> list[Figure]:
    """Thresholds are set midway across the gaps in `seen`, and judged on `fresh`."""
    gaps = [
        Figure(f"Gap from {NAMES[kind]} to {NAMES[kind + 1]}", seen.gap(kind, False), "counts", least=10)
        for kind in range(LADEN)
    ]
    cuts = [seen.span(kind, False)[1] + seen.gap(kind, False) / 2 for kind in range(LADEN)]
    wrong = int((np.digitize(fresh.plain, cuts) != fresh.truth).sum())
    named = ", ".join(f"{cut:.0f}" for cut in cuts)
    lifts = np.arange(0, 10, 0.1)
    hover = lifts[counts(build.ship, 0, design.SENSOR_DEPTH + lifts) < cuts[CHEST]][0]
    neighbour = sum(
        float(counts(magnet, design.PITCH, design.SENSOR_DEPTH)) for magnet in (build.ship, build.chest)
    )
    hoard = (
        _fields(build.chest, np.array(case.HOARDS[::4]), design.SENSOR_DEPTH + case.RAIL_BOTTOM).sum(0).min()
    )
    strip = strip_millitesla((SUPPLY_LIGHT_MA + SQUARES * LED_IDLE_MA) / 1000)
    return [
        *gaps,
        Figure(f"Misread by thresholds at {named}, of {len(fresh.truth):,} other squares", wrong, "", 2),
        Figure("A ship reads as a chest when raised by", hover, "mm"),
        Figure("A laden ship next door adds", neighbour, "counts"),
        Figure("A full hoard adds to the nearest square", hoard, "counts", least=-10),
        Figure("The lights' whole current through one strip", strip, "mT", design.LED_CURRENT_MT),
    ]
