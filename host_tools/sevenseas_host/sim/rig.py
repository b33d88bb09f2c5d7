"""What the hands, the browser and the tests see of a running board, desktop or emulated."""

from typing import Protocol

from sevenseas.hardware import Files
from sevenseas_host.boards import Board
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import DesktopRig


class Rig(Protocol):
    """Firmware wired to a deck: it reads the deck's sensors and switches, and drives its outputs."""

    deck: Deck

    @property
    def ms(self) -> int:
        """Virtual time since the rig was made. It runs on across power cuts."""
        ...

    @property
    def files(self) -> Files:
        """The board's data folder. Write to it only while the power is off."""
        ...

    def run(self, ms: int) -> None: ...

    def power_on(self, uptime_ms: int = 0) -> None: ...

    def power_off(self) -> None: ...

    def cut_power_in_flash(self, steps: int) -> None:
        """Arrange for the power to fail half way through the flash erase or program after `steps` more."""

    @property
    def powered(self) -> bool: ...

    def close(self) -> None: ...


def new_rig(seed: int, chip: bool = False, board: Board = None) -> Rig:
    """A new board, switched off: on the desktop, or on the emulated RP2040."""
    deck = Deck(seed, board)
    if not chip:
        return DesktopRig(deck, seed)
    from sevenseas_host.chip.rig import ChipRig

    return ChipRig(deck, seed)
