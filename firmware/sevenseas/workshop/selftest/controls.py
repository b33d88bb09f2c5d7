"""The self-test of what needs a finger, an eye or an ear: switches, lights, screen and piezo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import CORNERS, SQUARES
from sevenseas.show import sound, styles
from sevenseas.show.chain import led_under
from sevenseas.wiring import wiring_of
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.faults import Fault, switch_name

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

SWITCHES, LIGHTS, SCREEN, PIEZO = "Switches", "Lights", "Screen", "Sound"
_ANSWER_MS = const(10_000)
_LET_GO_MS = const(2500)
_WASH_MS = const(800)
_WASHES = (styles.REFUSED, styles.FLAG + 1, styles.FLAG + 2)  # red, green and blue, within the current cap
_SCALE = sound.tune("c5:15 e5:15 g5:15 c6:15 e6:15 g6:15 c7:30")


def stuck_switches(bench: Context) -> Scene[int]:
    """Those that are closed now, and do not open within a few seconds."""
    bench.begin()
    bench.say(zero.MEASURING, zero.HANDS_OFF, "")
    yield from bench.look()
    stuck = bench.table.input.closed
    while stuck and bench.waited_ms() < _LET_GO_MS:
        yield from bench.look(1)
        stuck &= bench.table.input.debouncer.held
    return stuck


def try_switches(bench: Context, stuck: int) -> Scene[None]:
    # The helm's keys share one wire, so a stuck one hides the rest.
    untried = stuck | (switches.HELM if stuck & switches.HELM else 0)
    if not wiring_of(bench.table.hardware).button_pins:
        untried |= switches.BUTTONS
    silent = []
    for index in range(switches.COUNT):
        if untried >> index & 1:
            continue
        closed = yield from _next_push(bench, index, stuck)
        if not closed:
            silent.append(index)
        elif not closed >> index & 1:
            other = next(other for other in range(switches.COUNT) if closed >> other & 1)
            bench.note(Fault("crossed-button", index, switch_name(other)))
    if sum(index >= 4 for index in silent) == 5:
        silent = silent[:-5]
        bench.note(Fault("dead-helm"))
    for index in silent:
        bench.note(Fault("dead-button", index))


def _next_push(bench: Context, index: int, stuck: int) -> Scene[int]:
    controls, closed = bench.table.input.debouncer, 0
    bench.begin()
    if index < 4:
        bench.marks[CORNERS[index]] = styles.CALL + index
    bench.say(SWITCHES, "Press the %s. If nothing happens, wait." % switch_name(index), "")
    before = controls.held
    while bench.waited_ms() < _ANSWER_MS and (not closed or controls.held & closed):
        yield from bench.look(1)
        before &= controls.held
        closed = closed or controls.held & ~before & ~stuck
    if closed:
        bench.got_on()
    return closed


def try_lights(bench: Context) -> Scene[None]:
    bench.begin()
    bench.say(LIGHTS, "Watch the deck: red, green, blue, then one light along the whole chain.", "")
    for style in _WASHES:
        bench.table.lights.fill(style)
        yield from bench.watch(_WASH_MS)
    wiring = wiring_of(bench.table.hardware)
    for square in sorted(range(SQUARES), key=lambda square: led_under(square, wiring)):
        bench.table.lights.fill()
        bench.marks[square] = styles.CURSOR
        yield from bench.look(3)
    yield from _confirm(bench, "lights", LIGHTS, "Did every square light in every colour?", styles.PIP)


def try_screen(bench: Context) -> Scene[None]:
    bench.begin()
    bench.say(SCREEN, "Watch the screen.", "")
    yield from bench.watch(_WASH_MS)
    for column in (b"\xff", b"\x00"):
        bench.table.screen.restore(column * 1024)
        yield from bench.watch(_WASH_MS)
    yield from _confirm(bench, "screen", SCREEN, "Did the whole screen light, then go dark?")


def try_piezo(bench: Context) -> Scene[None]:
    bench.begin()
    bench.say(PIEZO, "Listen.", "")
    yield from bench.watch(_WASH_MS // 2)
    bench.table.sound.play(_SCALE)
    yield from bench.watch(3 * _WASH_MS // 2)
    yield from _confirm(bench, "piezo", PIEZO, "Did you hear seven rising notes?")


def _confirm(bench: Context, kind: str, title: str, question: str, style: int = styles.DARK) -> Scene[None]:
    bench.begin()
    bench.table.lights.fill(style)
    if not (
        yield from bench.agrees(title + "?", question + " If so, press a button. If not, wait.", _ANSWER_MS)
    ):
        bench.note(Fault(kind))
