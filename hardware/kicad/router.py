"""A two-layer grid router. Nets that overlap bid against each other until none do.

KiCad's own design rules check judges the result, so nothing here has to be trusted.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from hardware.kicad.grid import CLEARANCE, STEP, VIA, WIDEST, Copper, Grid
from sevenseas.errors import Refused

MOVES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
VIA_COST = 14.0
HEAVY_VIA = 30  # the lights' current changes sides at a pin, if it can
AGAINST_THE_GRAIN = 1.7
WALL = 1e6
ROUNDS = 60
DETOUR = 12.0  # mm beyond the box around a net's pads
Cell = tuple[int, int, int]  # layer, row, column
Point = tuple[float, float]


@dataclass
class Net:
    name: str
    width: float
    pads: list[Copper]
    paths: list[list[Cell]] = field(default_factory=list)
    halos: dict[float, NDArray[np.bool_]] = field(default_factory=dict)
    closed: NDArray[np.bool_] | None = None

    def runs(self) -> Iterator[list[Cell]]:
        for path in self.paths:
            yield from (list(run) for _, run in itertools.groupby(path, key=lambda cell: cell[0]))

    def vias(self) -> list[Cell]:
        return [a for path in self.paths for a, b in itertools.pairwise(path) if a[0] != b[0]]


def corners(run: list[Cell]) -> list[Cell]:
    bends = [
        b for a, b, c in zip(run, run[1:], run[2:], strict=False) if np.any(np.add(a, c) != np.add(b, b))
    ]
    return [run[0], *bends, run[-1]] if len(run) > 1 else []


def _doglegs(start: Cell, end: Cell) -> Iterator[NDArray[np.int64]]:
    """The two ways between cells that use one straight run and one diagonal."""
    span = np.array(end, np.int64) - start
    count = np.arange(np.abs(span).max() + 1)[:, None]
    steps = (np.sign(span) * np.minimum(count, np.abs(span))).astype(np.int64)
    yield steps + start
    yield (-steps + end)[::-1]


def _flat(cells: NDArray[np.int64], within: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.asarray(np.ravel_multi_index(cells.T, within.shape), np.int64)


class Router:
    def __init__(self, grid: Grid, nets: list[Net]) -> None:
        self.grid, self.nets = grid, nets
        # For each width of track, and for a via: how many nets pass too near each cell.
        self.crowd = {width: np.zeros(grid.shape, np.int16) for width in {VIA, *(net.width for net in nets)}}
        self.history = np.zeros(grid.shape)
        self.pressure = 0.6
        # Tracks run mostly east-west on the parts' side, and north-south on the other.
        grain = [[1, 1, AGAINST_THE_GRAIN, AGAINST_THE_GRAIN], [AGAINST_THE_GRAIN, AGAINST_THE_GRAIN, 1, 1]]
        self.lengths = np.array([[*straight, 2, 2, 2, 2] for straight in grain])[:, None, None, :]

    def route(self) -> None:
        waiting = sorted(self.nets, key=lambda net: (-net.width, len(net.pads), net.name))
        for _ in range(ROUNDS):
            for net in waiting:
                if not net.paths or self._clashes(net):
                    self._connect(net)
            waiting = [net for net in self.nets if self._clashes(net)]
            if not waiting:
                return
            for net in waiting:
                for cell in self._clashes(net):
                    self.history[cell] += 1
            self.pressure = min(self.pressure * 1.8, 300)
        raise Refused(f"cannot route {', '.join(net.name for net in waiting)}: move their parts apart")

    def _clashes(self, net: Net) -> list[Cell]:
        cells = [(net.width, cell) for path in net.paths for cell in path] + [
            (VIA, via) for via in net.vias()
        ]
        return [cell for width, cell in cells if self.crowd[width][cell] > net.halos[width][cell]]

    def _connect(self, net: Net) -> None:
        self._count(net, -1)
        window = self._window(net)
        corner = np.array([part.start for part in window])
        if net.closed is None:
            net.closed = self.grid.closed(net.name, net.width)[window]
        history = self.history[window]
        toll = history + self.pressure * self.crowd[net.width][window] + WALL * net.closed
        toll[:, [0, -1]] = toll[:, :, [0, -1]] = WALL  # the graph wraps around at the window's edges
        via_toll = (
            VIA_COST * (HEAVY_VIA if net.width == WIDEST else 1)
            + 4 * (history.sum(0) + self.pressure * self.crowd[VIA][window][0])
            + WALL * self.grid.no_via[window[1:]]
        )
        graph = self._graph(toll, via_toll)
        goals = [_flat(self.grid.cells_in(pad) - corner, toll) for pad in net.pads]
        goals = [cells[toll.ravel()[cells] < WALL] for cells in goals]
        if not all(cells.size for cells in goals):
            raise Refused(f"a pad of {net.name} has no room for a {net.width} mm track")
        tree, net.paths = goals.pop(0), []
        while goals:
            path, reached = self._nearest(graph, tree, goals, net)
            cells = np.transpose(np.unravel_index(path, toll.shape)).tolist()
            way = np.array(self._straightened([(layer, row, column) for layer, row, column in cells], toll))
            net.paths.append([(layer, row, column) for layer, row, column in (way + corner).tolist()])
            tree = np.concatenate([tree, goals.pop(reached), _flat(way, toll)])
        self._claim(net)

    def _window(self, net: Net) -> tuple[slice, slice, slice]:
        """The cells that a net may use. Searching no others makes a long board quick to route."""
        pads = shapely.GeometryCollection([pad.shape for pad in net.pads])
        return (slice(0, 2), *self.grid.window(pads, DETOUR))

    def _graph(self, toll: NDArray[np.float64], via_toll: NDArray[np.float64]) -> csr_matrix:
        index = np.arange(toll.size, dtype=np.int32).reshape(toll.shape)
        ends = np.stack([*(np.roll(index, (-y, -x), (1, 2)) for y, x in MOVES), index[::-1]], -1).ravel()
        starts = np.arange(0, ends.size + 1, len(MOVES) + 1, dtype=np.int32)
        ahead = {move: np.roll(toll, (-move[0], -move[1]), (1, 2)) for move in MOVES}
        # A diagonal step also brushes the two cells that it passes between.
        steps = [ahead[y, x] + (ahead[y, 0] + ahead[0, x] if x and y else 0) for y, x in MOVES]
        weights = np.concatenate([np.stack(steps, -1) + self.lengths, (via_toll + toll[::-1])[..., None]], -1)
        return csr_matrix((weights.ravel(), ends, starts), shape=(toll.size, toll.size))

    @staticmethod
    def _nearest(
        graph: csr_matrix, tree: NDArray[np.int64], goals: list[NDArray[np.int64]], net: Net
    ) -> tuple[list[int], int]:
        for limit in (120, 600, WALL - 1):
            cost, before, _ = dijkstra(
                graph, indices=tree, min_only=True, return_predecessors=True, limit=limit
            )
            reached = int(np.argmin([cost[cells].min() for cells in goals]))
            path = [int(goals[reached][cost[goals[reached]].argmin()])]
            if np.isfinite(cost[path[0]]):
                while before[path[-1]] >= 0:
                    path.append(before[path[-1]])
                return path, reached
        raise Refused(f"a pad of {net.name} is walled in")

    def _straightened(self, path: list[Cell], toll: NDArray[np.float64]) -> list[Cell]:
        """Swap each staircase for a dogleg, where that meets nothing."""
        done: list[Cell] = [path[0]]
        here = 0
        while here < len(path) - 1:
            reach = (
                next(
                    (i for i in range(here, len(path)) if path[i][0] != path[here][0] or toll[path[i]]),
                    len(path),
                )
                - 1
            )
            leg, there = [path[here + 1]], here + 1
            for ahead in range(min(reach, here + 24), here + 2, -1):
                way = next((way for way in _doglegs(path[here], path[ahead]) if self._free(way, toll)), None)
                if way is not None:
                    leg, there = [(layer, row, column) for layer, row, column in way[1:].tolist()], ahead
                    break
            done, here = done + leg, there
        return done

    @staticmethod
    def _free(way: NDArray[np.int64], toll: NDArray[np.float64]) -> bool:
        layer, rows, columns = way[0, 0], way[:, 1], way[:, 2]
        brushed = toll[layer, rows[1:], columns[:-1]].any() or toll[layer, rows[:-1], columns[1:]].any()
        return not brushed and not toll[layer, rows, columns].any()

    def _claim(self, net: Net) -> None:
        net.halos = {width: np.zeros(self.grid.shape, bool) for width in self.crowd}
        items = [((layer,), shapely.LineString([a, b]), net.width) for layer, a, b in self.tracks(net)]
        items += [((0, 1), shapely.Point(self.grid.point(via)), VIA) for via in net.vias()]
        for layers, shape, size in items:
            window, distance = self.grid.around(shape, size / 2 + max(self.crowd) / 2 + CLEARANCE)
            for width, halo in net.halos.items():
                for layer in (0, 1) if width == VIA else layers:
                    halo[layer][window] |= distance < (size + width) / 2 + CLEARANCE + STEP / 100
        self._count(net, 1)

    def _count(self, net: Net, sign: int) -> None:
        for width, halo in net.halos.items():
            self.crowd[width][halo] += sign

    def tracks(self, net: Net) -> list[tuple[int, Point, Point]]:
        pairs = (pair for run in net.runs() for pair in itertools.pairwise(corners(run)))
        return [(a[0], self.grid.point(a), self.grid.point(b)) for a, b in pairs]

    def stitches(self) -> list[Point]:
        """Open places for vias between the two ground pours."""
        busy = self.grid.no_via | (self.crowd[VIA][0] > 0)
        rows, columns = busy.shape
        spots = itertools.product(range(7, rows - 6, 14), range(7, columns - 6, 14))
        return [self.grid.point((0, y, x)) for y, x in spots if not busy[y - 2 : y + 3, x - 2 : x + 3].any()]
