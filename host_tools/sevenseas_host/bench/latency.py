"""Piece to light: from a step in a sensor's voltage to the end of the LED frame that answers it."""

from collections.abc import Collection
from dataclasses import dataclass

from sevenseas.show import styles
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.pieces import Piece, square_at
from sevenseas_host.sim.players.eyes import Colour, hue_of, likeness

_STEP_MS = 50
_WATCH_MS = 100  # after the answer, to see that it stands
PATIENCE_MS = 600
REFUSED = hue_of(styles.REFUSED)


@dataclass(frozen=True)
class Answer:
    ms: float  # the whole wait, if there was none
    right: bool  # it came, it stayed, and nothing wrong was shown before it


def has_hue(seen: Colour, hue: Colour) -> bool:
    return likeness(seen, hue) > 0.995


def colour_at(rig: ChipRig, square: int) -> Colour:
    red, green, blue = rig.deck.lights[3 * square :][:3]
    return red, green, blue


def shows(rig: ChipRig, square: int, hue: Colour) -> bool:
    return has_hue(colour_at(rig, square), hue)


def time_landing(
    rig: ChipRig,
    piece: Piece,
    spot: tuple[float, float],
    right: Colour,
    wrong: Collection[Colour],
    patience_ms: int = PATIENCE_MS,
) -> Answer:
    """Take a piece from off the deck to `spot` in no time at all, and watch the light under it."""
    square, landed = square_at(*spot), rig.ms
    assert square is not None
    frames: list[tuple[float, Colour]] = []

    def note(ms: float, kind: str, _: object) -> None:
        if kind == "lights":
            frames.append((ms - landed, colour_at(rig, square)))

    rig.listeners.append(note)
    rig.deck.put(piece, spot)
    answered = None
    while rig.ms - landed < (patience_ms if answered is None else answered + _WATCH_MS):
        rig.run(_STEP_MS)
        answered = next((ms for ms, seen in frames if has_hue(seen, right)), None)
    rig.listeners.remove(note)
    if answered is None:
        return Answer(patience_ms, False)
    misled = any(has_hue(seen, hue) for ms, seen in frames if ms < answered for hue in wrong)
    stayed = all(has_hue(seen, right) for ms, seen in frames if ms >= answered)
    return Answer(answered, stayed and not misled)
