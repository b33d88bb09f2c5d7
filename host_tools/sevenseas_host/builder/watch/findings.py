"""Judges each measurement against what the design assumes, and says what would mend a miss."""

from dataclasses import dataclass, field
from typing import Any

from sevenseas.grid import SIZE, name_of
from sevenseas.workshop.waking import MOST_WAKING_ERROR
from sevenseas_host import design
from sevenseas_host.builder.watch.limits import (
    DRIFT_MINUTES,
    LEVEL_TOLERANCE,
    LEVELS,
    MOST_DRIFT_MT,
    MOST_LIGHT_SHIFT,
    MOST_NOISE,
    MOST_WAIT_ERROR,
)
from sevenseas_host.builder.watch.readings import Sample

LEAST_STEP = 100  # counts between neighbouring channels, for a slow line to show
_NOISE_OF_A_SHIFT = 1.5  # counts, between two long samples
_AT_REST = range(1400, 2700)  # a working sensor is near half its supply

NAMES = {
    "sensors": "Sensors",
    "levels": "Levels",
    "noise": "Noise and lights",
    "wait": "Channel wait",
    "waking": "Row wait",
    "drift": "Drift",
    "light": "A lit square",
}


@dataclass
class Finding:
    passed: bool
    words: str
    remedy: str  # for a miss
    figures: dict[str, Any] = field(default_factory=dict)


def answering(rest: Sample) -> list[int]:
    return [square for square, mean in rest.means.items() if round(mean) in _AT_REST]


def _named(squares: list[int]) -> str:
    return ", ".join(map(name_of, squares[:12])) + (f" and {len(squares) - 12} more" if squares[12:] else "")


def _by_name(values: dict[int, float]) -> dict[str, float]:
    return {name_of(square): round(value, 1) for square, value in values.items()}


def _worst(one: Sample, other: Sample, squares: list[int]) -> tuple[float, int]:
    """The largest change, and its square. A very noisy sensor's mean wanders, which is no other fault."""
    quiet = [square for square in squares if other.noise[square] < 2 * MOST_NOISE] or squares
    return max((abs(one.means[square] - other.means[square]), square) for square in quiet)


def under_a_magnet(sample: Sample, rest: Sample) -> int | None:
    """The first sensor that feels it well. A loose wire only repeats the channel before it."""
    changes = {square: abs(sample.means[square] - rest.means[square]) for square in answering(rest)}
    felt = [square for square, change in changes.items() if change > max(*changes.values(), LEAST_STEP) / 2]
    return min(felt, default=None)


def of_sensors(rest: Sample, felt: set[int] | None = None) -> Finding:
    """`felt` are the sensors that have felt a magnet, if each has been tried.

    A rank in which nothing answers is taken to be unplugged, as when one tile is tried alone.
    """
    live = [square for square in answering(rest) if felt is None or square in felt]
    ranks = {square // SIZE for square in live}
    silent = [square for square in rest.means if square not in live and (square // SIZE in ranks or not live)]
    absent = sorted({square // SIZE + 1 for square in rest.means if square not in live + silent})
    words = f"{len(live)} of {len(rest.means)} answer."
    words += f" Nothing comes from {_named(silent)}." if silent else ""
    words += f" These ranks seem unplugged: {', '.join(map(str, absent))}." if absent else ""
    remedy = "Check each one's supply, ground and output. The TO-92 package's legs are VCC, GND and OUT."
    if rest.means and min(rest.means.values()) > 4000:
        remedy = "Every input reads full scale. Some Pico clones do so until their VREF link is bridged."
    return Finding(bool(live) and not silent, words, remedy, {"rest": _by_name(rest.means)})


def level_in(sample: Sample, rest: Sample) -> float:
    """What a piece adds to the sensor that feels it most."""
    return max((sample.means[square] - rest.means[square] for square in answering(rest)), key=abs)


def of_levels(levels: dict[str, float]) -> Finding:
    errors = {kind: abs(levels[kind]) / expected - 1 for kind, expected in LEVELS.items()}
    rising = {level > 0 for level in levels.values()}
    way = "They go both ways." if len(rising) > 1 else "They go up." if True in rising else "They go down."
    words = ", ".join(f"{kind} {levels[kind]:+.0f} ({errors[kind]:+.0%})" for kind in LEVELS)
    remedy = "Check the magnets' sizes, that the piece is centred, and that the sensor is a DRV5055A1."
    if len(rising) > 1:
        remedy = "Turn every magnet the same way up, so that they would stack."
    elif max(errors.values()) - min(errors.values()) < LEVEL_TOLERANCE:
        remedy += " All three are out alike, and calibration allows for 0.45 to 2 times the expected levels."
    passed = len(rising) == 1 and max(map(abs, errors.values())) <= LEVEL_TOLERANCE
    figures = {kind: round(level) for kind, level in levels.items()}
    return Finding(passed, f"In counts: {words}. The limit is {LEVEL_TOLERANCE:.0%}. {way}", remedy, figures)


def of_noise(rest: Sample, lit: Sample, light_ma: int, cap_ma: int) -> Finding:
    """A computer's port gives the lights less than their cap, so they may then move a reading less."""
    live = answering(rest)
    noise, noisiest = max((max(rest.noise[square], lit.noise[square]), square) for square in live)
    shift, shifted = _worst(lit, rest, live)
    most = min(MOST_LIGHT_SHIFT, MOST_LIGHT_SHIFT * light_ma / cap_ma + _NOISE_OF_A_SHIFT)
    words = (
        f"Noise is {noise:.1f} counts at worst, on {name_of(noisiest)} (limit {MOST_NOISE}). "
        f"{light_ma} mA of light moves {name_of(shifted)} by {shift:.1f} (limit {most:.1f})."
    )
    remedies = ["Put 100 nF across each sensor's supply, and shorten the wires."] * (noise >= MOST_NOISE)
    remedies += ["Give the lights a ground wire of their own to the Pico."] * (shift >= most)
    figures = {"noise": _by_name(rest.noise), "light_shift": round(shift, 1), "light_ma": light_ma}
    return Finding(not remedies, words, " ".join(remedies), figures)


def _settling(samples: dict[int, Sample], squares: list[int], own_us: int, most: int) -> Finding:
    """Compares each wait's sample with the longest's. The caller adds the remedy."""
    longest = max(samples)
    errors = {us: _worst(sample, samples[longest], squares)[0] for us, sample in samples.items()}
    hasty = max((us for us, error in errors.items() if error > most), default=0)
    enough = min(us for us in errors if us > hasty)
    words = f"From {enough} us, readings are within {most} counts of those at {longest} us."
    words += f" The board waits {own_us} us."
    figures = {"enough_us": enough, "errors": {f"{us} us": round(errors[us], 1) for us in sorted(errors)}}
    return Finding(enough <= own_us, words, "", figures)


def of_waits(samples: dict[int, Sample], rest: Sample, own_us: int) -> Finding:
    """`samples` are by wait, with a piece on one sensor so that neighbouring channels differ."""
    patient, live = samples[max(samples)], answering(rest)
    # Only the steps to and from the piece tell anything. Every other square would add just its noise.
    under = max(live, key=lambda square: abs(patient.means[square] - rest.means[square]))
    found = _settling(samples, [at for at in (under, under + 1) if at in live], own_us, MOST_WAIT_ERROR)
    if abs(level_in(patient, rest)) < LEAST_STEP:
        return Finding(False, "No magnet was over a sensor.", "Try again.", found.figures)
    wait = 2 * found.figures["enough_us"]
    found.remedy = (
        f"Check that the capacitor is 680 pF. If it is, set channel_wait_us = {wait} under [sensors]."
    )
    return found


def of_waking(samples: dict[int, Sample], rest: Sample, own_us: int) -> Finding:
    """`samples` are by the time from powering a row to reading it. There are none if rows are never off."""
    if not samples:
        return Finding(True, "These sensors are always on, so they need no time to wake.", "")
    live = answering(rest)
    read_first = [square for square in live if square % SIZE < 3] or live
    found = _settling(samples, read_first, own_us, MOST_WAKING_ERROR)
    if not found.passed and found.figures["enough_us"] < max(samples):
        found.passed = True
        found.words += " Calibration will lengthen that."
    found.remedy = "These sensors wake too slowly for a board. Check their supply, or try another kind."
    return found


def of_drift(start: Sample, later: list[Sample], sensitivity: float) -> Finding:
    """`sensitivity` is against a DRV5055A1's, as the levels showed it."""
    counts, square = max(_worst(sample, start, answering(start)) for sample in later)
    mt, minutes = counts / design.COUNTS_PER_MT / sensitivity, (later[-1].seconds - start.seconds) / 60
    words = f"{name_of(square)} moved most in {minutes:.1f} minutes: {mt:.2f} mT (limit {MOST_DRIFT_MT})."
    if minutes < DRIFT_MINUTES:
        words += " That is short of the hour that the limit is for."
    remedy = "Keep the board out of sun and draughts, and try again. If it still drifts, try another sensor."
    return Finding(mt < MOST_DRIFT_MT, words, remedy, {"mt": round(mt, 3), "minutes": round(minutes, 1)})


def of_light(seen: bool) -> Finding:
    remedy = "If it is dark, check the lights' 5 V, ground and DIN. If it is faint, try thinner paper."
    return Finding(seen, "It shows through paper." if seen else "It does not show.", remedy, {"seen": seen})
