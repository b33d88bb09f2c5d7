"""The empty deck, at the start of a calibration and at its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES, name_of
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS
from sevenseas.sensing.health import MOST_ASIDE
from sevenseas.sensing.pieces import EMPTY
from sevenseas.show import styles
from sevenseas.workshop import empty_deck, waking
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


def take_zero(context: Context, old: Calibration) -> Scene[None]:
    """Leaves the zero in the averager, and bad sensors set aside. Raises Stopped on a grave fault."""
    context.begin(EMPTY)
    context.averager.forget_zero()
    context.say(CLEAR, "Take every piece off, and put them a hand's length away. Then press a button.", GO_ON)
    while not context.pressed():
        yield from context.look()
    vouched: list[int] = []
    while True:
        faults = yield from measure(context)
        suspects = [square for square in _suspects(context, old) if square not in vouched]
        if not suspects or any(fault.grave and fault.place == "board" for fault in faults):
            break
        if (yield from _builder_vouches(context, suspects)):
            vouched += suspects
    levels, common = context.averager.levels, context.averager.common()
    faults += [Fault("offset", at, levels[at], abs(levels[at] - common) > _WORST_OFFSET) for at in vouched]
    _note_all(context, faults)
    if context.grave_faults():
        raise Stopped
    context.averager.take_as_zero()


def _note_all(context: Context, faults: list[Fault]) -> None:
    """A failed sensor costs only its square, unless so many have failed that they share a cause."""
    failed = [fault for fault in faults if fault.grave and fault.kind in OF_A_SQUARE]
    if len(failed) > MOST_ASIDE:
        context.note(Fault("many-sensors", 0, len(failed)))
    for fault in faults:
        if fault in failed:
            context.broken[fault.at], fault.grave = 1, False
        if fault not in failed or len(failed) <= MOST_ASIDE:
            context.note(fault)


def measure(context: Context) -> Scene[list[Fault]]:
    """A hand or a piece on the move looks like noise, so noise must show twice."""
    faults: list[Fault] = []
    for _ in range(2):
        context.begin()
        context.say(MEASURING, HANDS_OFF, "")
        yield from context.watch(_HANDS_OFF_MS)
        if not context.row_wait_us:
            yield from waking.fit_row_wait(context)
        faults = yield from empty_deck.examine(context)
        if not any(fault.kind.startswith("noisy") for fault in faults):
            break
    return faults


def _suspects(context: Context, old: Calibration) -> list[int]:
    """A chest at the rim of a low square hides among the offsets, unless there is a zero to compare."""
    suspects = empty_deck.far_from_middle(context)
    if old.measured:
        risen = [
            old.polarity * (MIDDLE + level - zero) for level, zero in zip(context.averager.levels, old.zero)
        ]
        most = max(_RISEN * old.levels[0] // NOMINAL_LEVELS[0], 3 * context.averager.wander)
        drift = sorted(risen)[SQUARES // 2]
        suspects += [
            square
            for square in range(SQUARES)
            if risen[square] - drift > most
            and not (square in suspects or context.broken[square] or square in old.dead)
        ]
    return suspects


def _builder_vouches(context: Context, suspects: list[int]) -> Scene[bool]:
    """Whether the builder says that those squares are empty. Saying so takes another key than going on."""
    context.begin()
    for square in suspects:
        context.marks[square] = styles.TAKE
    where = name_of(suspects[0]) + (" and %d more" % (len(suspects) - 1) if suspects[1:] else "")
    context.say(
        DOUBT, "Clear %s, then press a button. If nothing is there, push the helm right." % where, GO_ON
    )
    before = [context.averager.levels[square] for square in suspects]
    if (yield from context.helm_or_button()):
        return True
    yield from context.look()
    for square, level in zip(suspects, before):
        if abs(level - context.averager.levels[square]) > context.piece:
            context.note(Fault("left", square, grave=False))
    return False


def check_zero(context: Context, ignored: bytearray) -> None:
    check_square(context, context.averager.strongest(ignored, -1))


def check_square(context: Context, square: int) -> None:
    if context.averager.levels[square] < -context.piece and context.averager.steady[square] >= _SETTLED:
        context.note(Fault("left", square, grave=False))
        raise ZeroSpoilt


def confirm_zero(context: Context) -> Scene[None]:
    """Wait until every square is back at its zero. A press says that it should be already."""
    context.begin(EMPTY)
    context.say(CLEAR_AGAIN, "Take every piece off the deck.")
    levels, clear = context.averager.levels, 0
    while clear < _SETTLED:
        yield from context.look()
        check_zero(context, context.broken)
        for square in range(SQUARES):
            felt = abs(levels[square]) > context.piece and not context.broken[square]
            context.marks[square] = styles.TAKE if felt else styles.DARK
        clear = 0 if any(context.marks) else clear + 1
        if context.pressed() and not clear:
            raise ZeroSpoilt
