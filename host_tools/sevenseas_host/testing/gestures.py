"""Things that can happen at a table, as values that hypothesis can draw, shrink and print."""

from dataclasses import dataclass

from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.testing.board import square_named

__all__ = ["CutPower", "Gesture", "Lift", "Press", "SetDown", "Wait"]


def _pass_time(table: Hands, ms: int) -> None:
    """If the power fails meanwhile, someone plugs the board in again."""
    table.rig.run(ms)
    if not table.rig.powered:
        table.rig.power_on()
        table.rig.run(100)


@dataclass(frozen=True)
class SetDown:
    """Pieces 0 to 3 are the ships, and 4 to 19 the chests. A tilt of 90 is on its side."""

    piece: int
    square: str
    off_centre_mm: tuple[float, float] = (0, 0)
    height_mm: float = 0
    tilt: float = 0

    def __call__(self, table: Hands) -> None:
        (x, y), (east, north) = middle_of(square_named(self.square)), self.off_centre_mm
        table.deck.put(table.deck.pieces[self.piece], (x + east, y + north), self.height_mm, self.tilt)
        _pass_time(table, 120)


@dataclass(frozen=True)
class Lift:
    piece: int

    def __call__(self, table: Hands) -> None:
        table.deck.put(table.deck.pieces[self.piece], None)
        _pass_time(table, 36)


@dataclass(frozen=True)
class Press:
    """`switches` has a bit for each switch that is closed, as in `sevenseas.switches`."""

    switches: int
    ms: int = 60

    def __call__(self, table: Hands) -> None:
        table.deck.pressed = self.switches
        _pass_time(table, self.ms)
        table.deck.pressed = 0
        _pass_time(table, 72)


@dataclass(frozen=True)
class Wait:
    ms: int

    def __call__(self, table: Hands) -> None:
        _pass_time(table, self.ms)


@dataclass(frozen=True)
class CutPower:
    """At once, or half way through the flash erase or program that comes after `flash_steps` others."""

    flash_steps: int | None = None

    def __call__(self, table: Hands) -> None:
        if self.flash_steps is None:
            table.rig.power_off()
        else:
            table.rig.cut_power_in_flash(self.flash_steps)
        _pass_time(table, 12)


Gesture = SetDown | Lift | Press | Wait | CutPower
