"""Can a sensor tell nothing, a chest, a ship and a laden ship apart, on a random, calibrated board?"""

from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hardware.circuits.cables import ROWS_A_TILE, TILES
from hardware.solids import case, deck, strip
from hardware.studies.limits import Figure
from hardware.studies.magnets import MAGNET_SPREAD, Floats, counts, strip_millitesla
from hardware.studies.power import LED_IDLE_MA
from hardware.tables import Table
from sevenseas.games.pirates_gold.data.chart import MOST_CHESTS
from sevenseas.grid import SIZE, SQUARES
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS
from sevenseas.sensing.detector import edges_for
from sevenseas.sensing.filters import CHEST_SPILL, SHIP_SPILL, spill
from sevenseas.sensing.pieces import CHEST, LADEN, SHIP
from sevenseas.workshop.calibrate.pieces import LIT
from sevenseas.workshop.waking import MOST_WAKING_ERROR
from sevenseas_host import design
from sevenseas_host.builder.watch.limits import MOST_DRIFT_MT
from sevenseas_host.design import Magnet

NAMES = ("nothing", "chest", "ship", "laden ship")
FRAMES, CALIBRATING_FRAMES = 4, 8  # averaged
WIDE_CODE, WIDE_CODE_COUNTS = 2560, 9  # the RP2040's erratum E11, near a laden ship's level
CARGO_PLAY = 1.0  # the magnets centre it
SENSORS = np.array(list(deck.centres()))
PLACING = 0.2  # how far the assembler may set a sensor aside
SHRINKAGE = 0.003  # of a print, at most
BY_EYE = 2.0  # how near the middle of its well a builder sets a chest, when asked to
LEAST_MARGIN = 10


@dataclass(frozen=True)
class Build:
    """What can be varied, to see what another choice would do."""

    ship: Magnet = design.SHIP_MAGNET
    chest: Magnet = design.CHEST_MAGNET
    ship_play: float = design.SHIP_PLAY
    chest_play: float = design.CHEST_PLAY
    drift_mt: float = MOST_DRIFT_MT
    sideways: float = 0.0  # of all the wells together, beyond what their fits allow
    lift: float = 0.0  # of the wells, after calibration
    square_height: float = 0.8  # each square's own error of depth
    magnet_height: float = design.HEIGHT_SPREAD  # each magnet's, within its piece
    sensitivity: float = 1.0
    measures_gains: bool = True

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
    """A row for each board, of counts above each square's stored zero."""

    truth: NDArray[np.int64]
    levels: Floats
    edges: Floats  # the firmware's thresholds, as that board's calibration sets them

    def spans(self, kind: int) -> tuple[Floats, Floats]:
        """Each board's lowest and highest."""
        chosen = self.truth == kind
        return np.where(chosen, self.levels, np.inf).min(1), np.where(chosen, self.levels, -np.inf).max(1)

    def margins(self) -> Floats:
        """A row for each board, and a column for each kind: how near it comes to either of its thresholds."""
        lowest, highest = np.transpose([self.spans(kind) for kind in range(len(NAMES))], (1, 2, 0))
        return np.minimum(lowest - self.edges[:, :-1], self.edges[:, 1:] - highest)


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


def _fields(magnet: Magnet, spots: Floats, depths: Floats | float, sensors: Floats = SENSORS) -> Floats:
    """A row for each piece, and a column for each sensor."""
    return counts(magnet, np.linalg.norm(spots[:, None] - sensors, axis=-1), depths)


class _Board:
    """One random deck with its own four ships and sixteen chests."""

    def __init__(self, dice: np.random.Generator, build: Build) -> None:
        self._dice, self._build, either_way = dice, build, self._either_way
        self._depths = design.SENSOR_DEPTH + either_way(build.square_height)
        self._sensors = SENSORS + self._sideways_errors()
        self._gains = build.sensitivity * (1 + either_way(design.GAIN_SPREAD))
        self._zero = MIDDLE + design.COUNTS_PER_MV * either_way(design.OFFSET_MV)
        # Each piece's strength, and the error in its magnet's height.
        self._ships, self._chests = (
            np.stack([1 + either_way(MAGNET_SPREAD, count), either_way(build.magnet_height, count)], 1)
            for count in (4, MOST_CHESTS)
        )
        self._scales = self._walk() if build.measures_gains else np.ones(SQUARES)
        self.levels = self._calibrated_levels()

    def _either_way(self, most: float, size: int = SQUARES) -> Floats:
        return self._dice.uniform(-most, most, size)

    def _sideways_errors(self) -> Floats:
        """Of each sensor from the middle of its well."""
        either_way, plays = self._either_way, deck.PLAYS
        whole = either_way(plays["wells"], 2) + either_way(plays["baffles"], 2)
        whole[self._dice.integers(2)] += self._build.sideways
        tiles = either_way(plays["tile"], 2 * TILES).reshape(-1, 2)[
            np.arange(SQUARES) // (ROWS_A_TILE * SIZE)
        ]
        shrunk = self._dice.uniform(0, SHRINKAGE) * (SENSORS - deck.SIDE / 2)
        return whole + tiles + shrunk + either_way(PLACING, 2 * SQUARES).reshape(-1, 2)

    def _converted(self, field: Floats, frames: int) -> Floats:
        rise = field * self._gains + self._dice.normal(0, design.NOISE_COUNTS / frames**0.5, SQUARES)
        return rise - np.clip(self._zero + rise - WIDE_CODE, 0, WIDE_CODE_COUNTS)

    def _set_down(self, magnet: Magnet, piece: Floats, play: float, lift: float = 0) -> Floats:
        """What each sensor feels of one piece that is set down on its square."""
        across = np.linalg.norm(_strayed(self._dice, SENSORS, play) - self._sensors, axis=1)
        return piece[0] * counts(magnet, across, self._depths + lift + piece[1])

    def _walk(self) -> Floats:
        """As calibration does: one ship is set down once on every square."""
        field = self._set_down(self._build.ship, self._ships[0], self._build.ship_play)
        read = self._converted(field, CALIBRATING_FRAMES)
        return read / read.mean()

    def _calibrated_levels(self) -> tuple[int, int, int]:
        """As calibration does: four of each kind, on its four squares."""
        build, readings = self._build, []
        for square, ship, chest in zip(LIT, self._ships, self._chests, strict=False):
            hull = self._set_down(build.ship, ship, build.ship_play)
            cargo = self._set_down(build.chest, chest, CARGO_PLAY, design.CLING_LIFT)
            fields = (self._set_down(build.chest, chest, BY_EYE), hull, hull + cargo)
            readings.append(
                [(self._converted(each, CALIBRATING_FRAMES) / self._scales)[square] for each in fields]
            )
        chest, ship, laden = np.mean(readings, 0)
        aboard = (laden - ship) * NOMINAL_LEVELS[0] / (NOMINAL_LEVELS[2] - NOMINAL_LEVELS[1])
        return round(max(chest, (chest + 3 * aboard) / 4)), round(ship), round(laden)

    def read(self, kinds: NDArray[np.int64]) -> Floats:
        """As the firmware does: scaled by each square's gain, and less what the other pieces should add."""
        dice, build = self._dice, self._build
        afloat, ships, laden = (
            np.flatnonzero(test) for test in (kinds == CHEST, kinds >= SHIP, kinds == LADEN)
        )
        loose, cargo, hoard = np.split(dice.permutation(self._chests), np.cumsum([len(afloat), len(laden)]))
        hulls = _strayed(dice, SENSORS, build.ship_play)
        field = np.zeros(SQUARES)
        for magnet, pieces, spots, lift in (
            (build.ship, dice.permutation(self._ships), hulls[ships], 0),
            (build.chest, loose, _strayed(dice, SENSORS[afloat], build.chest_play), 0),
            (build.chest, cargo, _strayed(dice, hulls[laden], CARGO_PLAY), design.CLING_LIFT),
            (
                build.chest,
                hoard,
                np.array(case.HOARDS[dice.integers(4) :: 4])[: len(hoard)],
                case.HOARD_FLOOR,
            ),
        ):
            field += pieces[:, 0] @ _fields(
                magnet, spots, self._depths + build.lift + lift + pieces[:, 1:], self._sensors
            )
        field += design.COUNTS_PER_MT * (
            self._either_way(build.drift_mt) + self._either_way(design.LED_CURRENT_MT)
        )
        field += self._either_way(MOST_WAKING_ERROR)
        return self._converted(field, FRAMES) / self._scales + self._allowances(kinds)

    def _allowances(self, kinds: NDArray[np.int64]) -> Floats:
        """What the firmware gives back to each square for the pieces around it."""
        chest, ship, laden = self.levels
        rest, given = array("i", [0] * SQUARES), array("i", [0] * SQUARES)
        for square in np.flatnonzero(kinds).tolist():
            if kinds[square] & SHIP:
                spill(rest, given, SHIP_SPILL, square, ship, 1)
            if kinds[square] & CHEST:
                spill(rest, given, CHEST_SPILL, square, laden - ship if kinds[square] == LADEN else chest, 1)
        return np.array(given) / 16 / self._scales


def study(build: Build, boards: int = 60, layouts: int = 40) -> Seen:
    dice, truth, levels, edges = np.random.default_rng(1), [], [], []
    for _ in range(boards):
        board = _Board(dice, build)
        edges.append(edges_for(board.levels))
        laid = [_layout(dice, crowded=index % 2 == 1) for index in range(layouts)]
        truth.append(np.concatenate(laid))
        levels.append(np.concatenate([board.read(kinds) for kinds in laid]))
    return Seen(np.array(truth), np.array(levels), np.array(edges))


def table(build: Build, seen: Seen) -> Table:
    rows: list[tuple[object, ...]] = [("On the square", "Centred", "Range on all boards")]
    for kind, level in enumerate(build.levels()):
        lowest, highest = seen.spans(kind)
        rows.append((NAMES[kind], round(level), f"{lowest.min():.0f} to {highest.max():.0f}"))
    return rows


def figures(build: Build, seen: Seen, cap_ma: float) -> list[Figure]:
    margins = [
        Figure(f"Margin of {name}, on the worst board", margin, "counts", least=LEAST_MARGIN)
        for name, margin in zip(
            ("an empty square", "a chest", "a ship", "a laden ship"), seen.margins().min(0), strict=True
        )
    ]
    lifts = np.arange(0, 10, 0.1)
    hover = lifts[counts(build.ship, 0, design.SENSOR_DEPTH + lifts) < edges_for(NOMINAL_LEVELS)[SHIP]][0]
    neighbour = sum(
        float(counts(magnet, design.PITCH, design.SENSOR_DEPTH)) for magnet in (build.ship, build.chest)
    )
    hoard = (
        _fields(build.chest, np.array(case.HOARDS[::4]), design.SENSOR_DEPTH + case.HOARD_FLOOR).sum(0).min()
    )
    current = strip_millitesla((cap_ma + sum(strip.LENGTHS) * LED_IDLE_MA) / 1000)
    return [
        *margins,
        Figure("Lift at which a ship reads as a chest", hover, "mm"),
        Figure("Effect of a laden ship on the next square", neighbour, "counts"),
        Figure("Effect of 16 chests on the rim", hoard, "counts", least=-10),
        Figure("Field of the lights' whole current", current, "mT", design.LED_CURRENT_MT),
    ]
