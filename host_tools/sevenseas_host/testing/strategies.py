"""Hypothesis strategies for charts, games and gestures. Only this part of the kit needs hypothesis."""

from collections.abc import Iterable

from hypothesis import strategies as st

from sevenseas import switches
from sevenseas.errors import Illegal
from sevenseas.games import NAMES
from sevenseas.games.pirates_gold.data.chart import FEWEST_CHESTS, MOST_CHESTS, Chart
from sevenseas.grid import CENTRE, CORNERS, SIZE, SQUARES, name_of
from sevenseas_host import design
from sevenseas_host.formats.records import Record
from sevenseas_host.testing.gestures import CutPower, Gesture, Lift, Press, SetDown, Wait
from sevenseas_host.testing.records import random_record

__all__ = ["charts", "games", "gestures", "squares"]

_OPEN_SEA = [square for square in range(SQUARES) if square not in (*CORNERS, CENTRE)]


def squares() -> st.SearchStrategy[str]:
    """The name of a square."""
    return st.sampled_from([name_of(square) for square in range(SQUARES)])


@st.composite
def charts(draw: st.DrawFn) -> list[str]:
    """A valid Pirates Gold chart, as its 11 lines. It need not be fair, and it shrinks toward open sea."""
    marks = dict.fromkeys(CORNERS, "P") | {CENTRE: "L"}
    places = st.sampled_from(_OPEN_SEA)
    crosses = draw(st.lists(places, min_size=FEWEST_CHESTS, max_size=MOST_CHESTS, unique=True))
    marks |= dict.fromkeys(crosses, "X")
    count = draw(st.integers(0, 40))
    for square, mark in draw(
        st.lists(st.tuples(places, st.sampled_from("#~")), min_size=count, max_size=count)
    ):
        if square not in marks and _is_valid(marks | {square: mark}):
            marks[square] = mark
    return _rows(marks)


def _rows(marks: dict[int, str]) -> list[str]:
    return ["".join(marks.get(rank * SIZE + file, ".") for file in range(SIZE)) for rank in range(SIZE)][::-1]


def _is_valid(marks: dict[int, str]) -> bool:
    try:
        Chart(_rows(marks))
    except Illegal:
        return False
    return True


@st.composite
def games(draw: st.DrawFn, name: str | None = None, most_events: int = 60) -> Record:
    """The record of a legal game, stopped at any event. `name` is a game's; without it, any game comes."""
    name = name or draw(st.sampled_from(NAMES))
    options: dict[str, object] = {"length": draw(st.sampled_from(["short", "long"]))}
    if name == "pirates-gold":
        options["chart"] = draw(charts())
    players, seed = draw(st.integers(2, 4)), draw(st.integers(0, 2**32))
    return random_record(name, players, seed, draw(st.integers(0, most_events)), options)


def gestures(near: Iterable[str] = ()) -> st.SearchStrategy[Gesture]:
    """Anything that hands might do, wise or not. Half the pieces land on a square of `near`, if given."""
    near = list(near)
    square = st.sampled_from(near) | squares() if near else squares()
    piece = st.integers(0, 1) | st.integers(0, 19)
    astray = st.floats(-design.PITCH / 2, design.PITCH / 2)
    one_switch = st.sampled_from([1, 1, *(1 << bit for bit in range(switches.COUNT))])
    return st.one_of(
        st.builds(Wait, st.sampled_from([200, 700, 1800])),
        st.builds(Press, one_switch, st.sampled_from([60, 10, 600])),
        st.builds(SetDown, piece, square),
        st.builds(Lift, piece),
        st.builds(
            SetDown, piece, square, st.tuples(astray, astray), st.floats(0, 20), st.sampled_from([0, 90, 180])
        ),
        st.builds(Press, st.integers(1, 2**switches.COUNT - 1)),
        st.builds(CutPower, st.none() | st.integers(0, 6)),
    )
