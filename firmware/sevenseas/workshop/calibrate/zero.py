"""The empty deck, at the start of a calibration and at its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES, name_of
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS
from sevenseas.sensing.health import MOST_ASIDE
from sevenseas.sensing.pieces import EMPTY
from sevenseas.show import styles
from sevenseas.workshop import empty_deck
from sevenseas.workshop.context import GO_ON, Stopped
from sevenseas.workshop.faults import OF_A_SQUARE, Fault

if TYPE_CHECKING:
    from sevenseas.sensing.calibration import Calibration
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

CLEAR, MEASURING, DOUBT, CLEAR_AGAIN = "Clear the deck", "Measuring", "Is it clear?", "Nearly done"
HANDS_OFF = "Hands off, please."
_WORST_OFFSET = const(250)  # more leaves a laden ship too little room, and is no healthy sensor
_RISEN = const(80)  # since the last calibration; the weakest chest adds more
_HANDS_OFF_MS = const(400)
_SETTLED = const(4)  # glances


class ZeroSpoilt(Exception):
    """A square has fallen below its zero, so a piece was on it when that was measured."""


def take_zero(bench: Context, old: Calibration) -> Scene[None]:
    """Leaves the zero in the averager, and bad sensors set aside. Raises Stopped on a grave fault."""
    bench.begin(EMPTY)
    bench.averager.forget_zero()
    bench.say(CLEAR, "Take every piece off, and put them a hand's length away. Then press a button.", GO_ON)
    while not bench.pressed():
        yield from bench.look()
    vouched: list[int] = []
    while True:
        faults = yield from measure(bench)
        suspects = [square for square in _suspects(bench, old) if square not in vouched]
        if not suspects or any(fault.grave and fault.place == "board" for fault in faults):
            break
        if (yield from _builder_vouches(bench, suspects)):
            vouched += suspects
    levels, common = bench.averager.levels, bench.averager.common()
    faults += [Fault("offset", at, levels[at], abs(levels[at] - common) > _WORST_OFFSET) for at in vouched]
    _note_all(bench, faults)
    if bench.grave_faults():
        raise Stopped
    bench.averager.take_as_zero()


def _note_all(bench: Context, faults: list[Fault]) -> None:
    """A failed sensor costs only its square, unless so many have failed that they share a cause."""
    failed = [fault for fault in faults if fault.grave and fault.kind in OF_A_SQUARE]
    if len(failed) > MOST_ASIDE:
        bench.note(Fault("many-sensors", 0, len(failed)))
    for fault in faults:
        if fault in failed:
            bench.broken[fault.at], fault.grave = 1, False
        if fault not in failed or len(failed) <= MOST_ASIDE:
            bench.note(fault)


def measure(bench: Context) -> Scene[list[Fault]]:
    """A hand or a piece on the move looks like noise, so noise must show twice."""
    faults: list[Fault] = []
    for _ in range(2):
        bench.begin()
        bench.say(MEASURING, HANDS_OFF, "")
        yield from bench.watch(_HANDS_OFF_MS)
        faults = yield from empty_deck.examine(bench)
        if not any(fault.kind.startswith("noisy") for fault in faults):
            break
    return faults


def _suspects(bench: Context, old: Calibration) -> list[int]:
    """A chest at the rim of a low square hides among the offsets, unless there is a zero to compare."""
    suspects = empty_deck.far_from_middle(bench)
    if old.measured:
        risen = [
            old.polarity * (MIDDLE + level - zero) for level, zero in zip(bench.averager.levels, old.zero)
        ]
        most = max(_RISEN * old.levels[0] // NOMINAL_LEVELS[0], 3 * bench.averager.wander)
        drift = sorted(risen)[SQUARES // 2]
        suspects += [
            square
            for square in range(SQUARES)
            if risen[square] - drift > most
            and not (square in suspects or bench.broken[square] or square in old.dead)
        ]
    return suspects


def _builder_vouches(bench: Context, suspects: list[int]) -> Scene[bool]:
    """Whether the builder says that those squares are empty. Saying so takes another key than going on."""
    bench.begin()
    for square in suspects:
        bench.marks[square] = styles.TAKE
    where = name_of(suspects[0]) + (" and %d more" % (len(suspects) - 1) if suspects[1:] else "")
    bench.say(
        DOUBT, "Clear %s, then press a button. If nothing is there, push the helm right." % where, GO_ON
    )
    before = [bench.averager.levels[square] for square in suspects]
    if (yield from bench.helm_or_button()):
        return True
    yield from bench.look()
    for square, level in zip(suspects, before):
        if abs(level - bench.averager.levels[square]) > bench.piece:
            bench.note(Fault("left", square, grave=False))
    return False


def check_zero(bench: Context, ignored: bytearray) -> None:
    check_square(bench, bench.averager.strongest(ignored, -1))


def check_square(bench: Context, square: int) -> None:
    if bench.averager.levels[square] < -bench.piece and bench.averager.steady[square] >= _SETTLED:
        bench.note(Fault("left", square, grave=False))
        raise ZeroSpoilt


def confirm_zero(bench: Context) -> Scene[None]:
    """Wait until every square is back at its zero. A press says that it should be already."""
    bench.begin(EMPTY)
    bench.say(CLEAR_AGAIN, "Take every piece off the deck.")
    levels, clear = bench.averager.levels, 0
    while clear < _SETTLED:
        yield from bench.look()
        check_zero(bench, bench.broken)
        for square in range(SQUARES):
            felt = abs(levels[square]) > bench.piece and not bench.broken[square]
            bench.marks[square] = styles.TAKE if felt else styles.DARK
        clear = 0 if any(bench.marks) else clear + 1
        if bench.pressed() and not clear:
            raise ZeroSpoilt
