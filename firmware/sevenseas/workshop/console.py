"""What `mpremote exec` calls. With `as_json`, each line is a JSON object for the host tools to show."""

from __future__ import annotations

import json
from array import array
from binascii import b2a_base64
from typing import TYPE_CHECKING, Any

from sevenseas.errors import Refused
from sevenseas.fast import const
from sevenseas.sensing import calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import styles
from sevenseas.table.table import Table
from sevenseas.wiring import CHANNELS, ROWS
from sevenseas.workshop import selftest as testing
from sevenseas.workshop.calibrate import Calibrating
from sevenseas.workshop.context import DONE, Context, Reporter
from sevenseas.workshop.remedies import remedy

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.faults import Fault

FORMAT = 2  # of the JSON lines
_LEVELS_MS = const(250)
_LAST_LOOK_MS = const(1200)  # for the closing tune
_TRACE_MS = const(20)
_TICK_MASK = const(0x3FFFFFFF)
_DIMMED = "On a computer's port the lights are held to %d mA. A charger would make them brighter."
_LIGHTS = {styles.DARK: ".", DONE: "+", styles.TAKE: "!"}  # any other asks for something: "*"


class TextReporter(Reporter):
    def __init__(self, preset: str) -> None:
        self._preset = preset

    def step(self, title: str, words: str) -> None:
        print("%s: %s" % (title, words.replace("\n", " ")))

    def fault(self, fault: Fault) -> None:
        print("  ! %s\n    %s" % (fault.words, remedy(fault, self._preset)))

    def result(self, result: dict[str, Any]) -> None:
        for remark in result["remarks"]:
            print(remark)


class JsonReporter(Reporter):
    def __init__(self, preset: str) -> None:
        self._preset = preset
        self._shown = 0

    def step(self, title: str, words: str) -> None:
        print(json.dumps({"title": title, "words": words}))

    def levels(self, context: Context) -> None:
        if context.table.clock.since(self._shown) >= _LEVELS_MS:
            self._shown = context.table.clock.now
            lights = "".join([_LIGHTS.get(mark, "*") for mark in context.marks])
            print(json.dumps({"levels": list(context.averager.levels), "lights": lights}))

    def fault(self, fault: Fault) -> None:
        fix = remedy(fault, self._preset)
        found = {"kind": fault.kind, "place": fault.place, "words": fault.words, "remedy": fix}
        print(json.dumps({"fault": dict(found, grave=fault.grave)}))

    def result(self, result: dict[str, Any]) -> None:
        print(json.dumps({"result": result}))


class Runner:
    """Stands in for the game's loop, for one job."""

    def __init__(self, hardware: Hardware, as_json: bool) -> None:
        self.table = Table(hardware)
        self.done = False
        self.passed = False
        preset = hardware.wiring.preset
        self._reporter = JsonReporter(preset) if as_json else TextReporter(preset)
        self._context = Context(self.table, self._reporter)
        self._scene: Scene[None] | None = None

    def calibrate(self, walk: bool | None) -> None:
        try:
            self.table.scanner.detector = Detector(calibration.load(self.table.files))
        except Refused:
            pass  # it is about to be replaced
        self._scene = self._calibrate(Calibrating(self._context, walk))

    def selftest(self, quick: bool) -> None:
        self._scene = self._selftest(testing.SelfTest(self._context, quick))

    def _calibrate(self, job: Calibrating) -> Scene[None]:
        yield from job.run()
        context = self._context
        result: dict[str, Any] = {"passed": job.new is not None or not job.needed, "needed": job.needed}
        result.update({"readings": job.readings, "noise": list(context.noise)})
        result.update({"lit": context.lit, "light_shift": context.light_shift})
        if job.measured and not job.new:
            result["refused"] = job.measured.document()
        yield from self._end(result)

    def _selftest(self, job: testing.SelfTest) -> Scene[None]:
        yield from job.run()
        self._context.remarks += testing.remarks(self.table.hardware)
        yield from self._end({"passed": job.finished and not self._context.faults, "finished": job.finished})

    def _end(self, result: dict[str, Any]) -> Scene[None]:
        if self.table.lights.wants_a_charger():
            self._context.remarks.append(_DIMMED % self.table.lights.cap_ma())
        result["remarks"] = self._context.remarks
        self._reporter.result(result)
        self.passed = result["passed"]
        yield from self.table.pause(_LAST_LOOK_MS)
        self.done = True
        while True:
            yield

    def frame(self) -> None:
        assert self._scene is not None
        self.table.begin_frame()
        next(self._scene)
        self.table.output.show(self.table.settings)
        self.table.output.write(self.table.prompt)
        self.table.hardware.rest(0)


def _run(job: str, option: bool | None, as_json: bool) -> None:
    from sevenseas.start import hardware

    board = hardware()
    runner = Runner(board, as_json)
    try:
        getattr(runner, job)(option)
        while not runner.done:
            runner.frame()
    finally:
        runner.table.screen.clear()
        runner.table.screen.show()
        board.shut_down()
    if not runner.passed and not as_json:
        # Only an exception makes mpremote exit with a failure.
        raise Refused("it did not pass. Run `mpremote reset` to start the game again.")


def calibrate(walk: bool | None = None, as_json: bool = False) -> None:
    """`walk` None offers to measure every square's gain. Raises Refused on a failure, unless `as_json`."""
    _run("calibrate", walk, as_json)


def selftest(quick: bool = False, as_json: bool = False) -> None:
    _run("selftest", quick, as_json)


def trace(hardware: Hardware, ms: int) -> None:
    """Print a scan every 20 ms: its time, and its raw counts in base64."""
    try:
        calibration.load(hardware.files).set_waits(hardware)
    except Refused:
        pass  # such a board may be just the one that needs a trace
    counts, start, due = array("H", [0] * (ROWS * CHANNELS)), hardware.ticks(), 0
    while due < ms:
        now = hardware.ticks() - start & _TICK_MASK
        hardware.scan(counts)
        hardware.rest(0)
        if now >= due:
            print(now, b2a_base64(bytes(counts)).decode(), end="")
            due = now - now % _TRACE_MS + _TRACE_MS
