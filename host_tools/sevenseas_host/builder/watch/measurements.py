"""Leads the builder through the measurements, showing live readings all the while."""

from collections.abc import Callable

from sevenseas import switches
from sevenseas.grid import SIZE
from sevenseas.workshop.waking import AWAKE_US
from sevenseas_host.builder.watch import findings, limits, steps
from sevenseas_host.builder.watch.findings import Finding
from sevenseas_host.builder.watch.readings import Readings, Sample
from sevenseas_host.builder.watch.steps import Step

_GLANCE_SCANS = 8  # a quarter of a second at the patient waits
_LIVE_SCANS = 16
_MEASURING_SCANS = 64  # noise of 5 counts averages to 0.6
_FINE_SCANS = 256
_PATIENT_US = 100
_WAITS_US = (2, 5, 20, 50, _PATIENT_US)
_ROW_WAITS_US = (100, 200, 350, 700, 1000, AWAKE_US)
_LIT = list(range(12))  # enough to take the whole cap
_MOST_STRAY_LINES = 20
_WORDS_STAY_S = 60  # then the screen goes dark, so that an hour's wait does not burn it

Show = Callable[[Step, Sample, Sample], None]  # the step, the latest sample, and the one at rest


class Measurements:
    """`typed` gives a line that has been typed at the computer, or None. `found` fills as it goes."""

    def __init__(self, readings: Readings, show: Show, typed: Callable[[], str | None]) -> None:
        self.found: dict[str, Finding] = {}
        self._readings = readings
        self._show = show
        self._typed = typed
        self._step = steps.LIVE
        self._row_us = readings.wiring.row_wait_us
        self._channel_us = readings.wiring.channel_wait_us
        self._rest = readings.sample(_LIVE_SCANS, self._row_us, self._channel_us)

    def watch(self) -> None:
        """Until Ctrl-C."""
        self._begin(steps.LIVE)
        while True:
            self._sample(_LIVE_SCANS)

    def measure(self, drift_minutes: float) -> None:
        """Each wait is patient until it has been measured, so that a slow row or line spoils nothing else."""
        self._row_us = max(self._row_us, AWAKE_US)
        self._channel_us = max(self._channel_us, _PATIENT_US)
        self._ask(steps.CLEAR)
        self._rest = self._sample()
        self.found["sensors"] = findings.of_sensors(self._rest)
        live = findings.answering(self._rest)
        if live:
            if len(self._rest.means) <= SIZE:  # the self-test is the quicker way to try a whole deck
                self._try_each_sensor()
            self._measure_levels()
            self._measure_waits()
        self._readings.light_faintly(0)
        self.found["light"] = findings.of_light(self._ask(steps.LIGHT))
        self._readings.light_fully([])
        if live:
            self._ask(steps.CLEAR)
            self._measure_waking()
            self._measure_noise()
            self._measure_drift(drift_minutes)

    def _measure_noise(self) -> None:
        dark, cap_ma = self._sample(_FINE_SCANS), self._readings.wiring.cap_ma
        light_ma = self._readings.light_fully(_LIT)
        self.found["noise"] = findings.of_noise(dark, self._sample(_FINE_SCANS), light_ma, cap_ma)
        self._readings.light_fully([])

    def _try_each_sensor(self) -> None:
        felt = set()
        self._ask(steps.EACH, lambda sample: felt.add(findings.under_a_magnet(sample, self._rest)))
        self.found["sensors"] = findings.of_sensors(self._rest, felt)

    def _measure_levels(self) -> None:
        levels = {}
        for kind, step in steps.PIECES.items():
            self._ask(step)
            levels[kind] = findings.level_in(self._sample(), self._rest)
        self.found["levels"] = findings.of_levels(levels)

    def _measure_waits(self) -> None:
        """Up the waits and down again, so that drift meanwhile moves every mean alike."""
        own_us = self._readings.wiring.channel_wait_us
        first = {us: self._sample(channel_us=us) for us in sorted({own_us, *_WAITS_US})}
        samples = {us: first[us].mean_with(self._sample(channel_us=us)) for us in reversed(first)}
        self.found["wait"] = findings.of_waits(samples, self._rest, own_us)
        self._channel_us = max(own_us, self.found["wait"].figures["enough_us"])

    def _measure_waking(self) -> None:
        wiring = self._readings.wiring
        waits = sorted({wiring.row_wait_us, *_ROW_WAITS_US}) if wiring.row_pins else []
        samples = {us: self._sample(row_us=us) for us in waits}
        self.found["waking"] = findings.of_waking(samples, self._rest, wiring.row_wait_us)
        self._row_us = max(wiring.row_wait_us, self.found["waking"].figures.get("enough_us", 0))

    def _measure_drift(self, minutes: float) -> None:
        ship = abs(self.found["levels"].figures["ship"]) / limits.LEVELS["ship"]
        sensitivity = ship if 0.1 < ship < 4 else 1
        self._begin(steps.DRIFT)
        start = worst = latest = self._sample()
        dark = False
        while latest is start or latest.seconds - start.seconds < 60 * minutes:
            latest = self._sample()
            worst = max(worst, latest, key=lambda sample: abs(findings.level_in(sample, start)))
            self.found["drift"] = findings.of_drift(start, [worst, latest], sensitivity)
            if not dark and latest.seconds - start.seconds > _WORDS_STAY_S:
                dark = True
                self._readings.clear_screen()

    def _begin(self, step: Step) -> None:
        self._step = step
        self._readings.say(step.title, step.words, step.answers)

    def _sample(self, scans: int = _MEASURING_SCANS, channel_us: int = 0, row_us: int = 0) -> Sample:
        sample = self._readings.sample(scans, row_us or self._row_us, channel_us or self._channel_us)
        self._show(self._step, sample, self._rest)
        return sample

    def _ask(self, step: Step, note: Callable[[Sample], None] = lambda _: None) -> bool:
        """The helm or the keyboard may answer, so that a miswired helm stops nothing."""
        self._begin(step)
        for _ in range(_MOST_STRAY_LINES):  # a second press of Enter must not skip this step
            self._typed()
        answer = None
        while answer is None:
            note(sample := self._sample(_GLANCE_SCANS))
            pushed, typed = sample.pushed, self._typed()
            if step.answers == steps.GO_ON:
                answer = True if pushed & (switches.CENTRE | switches.BUTTONS) or typed is not None else None
            elif pushed & (switches.UP | switches.DOWN):
                answer = bool(pushed & switches.UP)
            elif typed is not None:
                answer = {"y": True, "n": False}.get(typed.strip().lower()[:1])
        self._begin(steps.MEASURING)
        self._sample(_GLANCE_SCANS)  # a hand is still leaving
        return answer
