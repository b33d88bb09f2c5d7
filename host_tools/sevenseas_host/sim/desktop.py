"""The firmware on CPython, wired to a deck, in virtual time."""

import random
from array import array
from operator import sub
from typing import BinaryIO, cast

from sevenseas import switches, words
from sevenseas.hardware import Files
from sevenseas.storage import board_file
from sevenseas.table.loop import Loop
from sevenseas.wiring import CHANNELS, ROWS, Wiring
from sevenseas_host.languages import Shipped
from sevenseas_host.sim.deck import Deck, install_board_file, turned_over
from sevenseas_host.sim.flash import SimulatedFlash

FRAME_MS = 12  # no quicker than the chip


class SimulatedHardware:
    """Meets `Hardware`. The firmware gets counts and switches from the deck, and nothing else."""

    def __init__(self, deck: Deck, files: Files, rng: random.Random, uptime_ms: int) -> None:
        self.files = files
        self.languages = cast(Files, Shipped())  # it is only ever read
        self.wire(deck.wiring)
        self.screen = bytearray(1024)
        self.ms = uptime_ms
        self.computer = False
        self._deck = deck
        self._rng = rng
        self._exposures = 0
        self._next_row = 0
        self._closed = self._closings = 0

    def wire(self, wiring: Wiring) -> None:
        """Set the drivers up from a board file, which need not be true to the deck."""
        self.wiring = wiring
        self._turned_over, self._helm_active_high = wiring.turned_over, wiring.helm_active_high

    def ticks(self) -> int:
        return self.ms % 2**30

    def scan(self, counts: "array[int]", jolt: int = 0) -> int:
        fresh = self._deck.counts()
        self.ms += FRAME_MS
        changed, self._exposures = self._deck.exposures != self._exposures, self._deck.exposures
        for unread in reversed(range(ROWS if jolt and changed else 0)):
            row = slice(self._next_row * CHANNELS, (self._next_row + 1) * CHANNELS)
            jolted = max(map(abs, map(sub, fresh[row], counts[row]))) > jolt
            counts[row] = fresh[row]
            self._next_row = (self._next_row + 1) % ROWS
            if jolted:
                return unread
        counts[:] = fresh
        return 0

    def scan_ahead(self, counts: "array[int]", jolt: int) -> bool:
        """No time passes within a frame, so no row has settled."""
        return False

    def set_waits(self, row_us: int, channel_us: int) -> None:
        """These sensors settle at once."""

    def switches(self) -> int:
        closed, built_high = self._deck.switches, self._deck.wiring.helm_active_high
        if self._helm_active_high == built_high or self.wiring.helm == "ladder":
            return closed
        # A module that closes to 3.3 V holds its pins low meanwhile. Switches to ground never raise one.
        return closed ^ switches.HELM if built_high else closed & ~switches.HELM

    def rewire_helm(self, active_high: bool) -> None:
        self._helm_active_high = active_high

    def record_switches(self) -> None:
        """As the chip does, whatever the firmware is busy with."""
        closed = self.switches()
        on_pins = switches.BUTTONS if self.wiring.helm == "ladder" else switches.BUTTONS | switches.HELM
        self._closings = switches.without_false_click(
            self._closings | closed & ~self._closed & on_pins, closed
        )
        self._closed = closed

    def closings(self) -> int:
        closings, self._closings = self._closings, 0
        return closings

    def has_supply(self) -> bool:
        return self._deck.supply and self.wiring.supply_pin is not None

    def on_computer(self, surely: bool = False) -> bool:
        return self.computer

    def show_lights(self, frame: bytearray) -> None:
        self._deck.show_chain(frame)

    def show_screen(self) -> None:
        if self._deck.wiring.screen != "none":
            upright = self._turned_over == self._deck.wiring.turned_over
            self._deck.screen = bytes(self.screen) if upright else turned_over(self.screen)

    def tone(self, hertz: int, volume: int) -> None:
        sounds = hertz and volume and self._deck.wiring.piezo_pin is not None
        self._deck.tone = (hertz, volume) if sounds else (0, 0)

    def random_byte(self) -> int:
        return self._rng.getrandbits(8)

    def rest(self, ms: int) -> None:
        self.ms += ms

    def collect(self) -> None:
        """CPython counts references."""


class DesktopRig:
    """Meets `Rig`, and starts switched off. Its files are in simulated flash unless `files` is given."""

    def __init__(self, deck: Deck, seed: int | None = 0, files: Files | None = None) -> None:
        self.deck = deck
        self.files = files or SimulatedFlash()
        install_board_file(deck, self.files)
        self.ms = 0
        self.on_computer = False  # set it before `power_on` for a computer's port in place of a charger
        self.loop: Loop | None = None
        self._flash = self.files if isinstance(self.files, SimulatedFlash) else None
        self._rng = random.Random(None if seed is None else f"dice {seed}")
        self._hardware: SimulatedHardware | None = None
        self._due = 0
        # One program may run boards of several languages.
        self._spoken: tuple[str, BinaryIO | None] = "en", None

    @property
    def powered(self) -> bool:
        return self.loop is not None

    def power_on(self, uptime_ms: int = 0) -> None:
        if not self.powered:
            self._hardware = SimulatedHardware(self.deck, self.files, self._rng, uptime_ms)
            self._hardware.wire(board_file.load(self.files))
            self._hardware.computer = self.on_computer
            self._due = uptime_ms
            self.loop = Loop(self._hardware)

    def power_off(self) -> None:
        self.loop = self._hardware = None
        self.deck.go_dark()
        if self._flash:
            self._flash.recover()

    def cut_power_in_flash(self, steps: int) -> None:
        assert self._flash, "only simulated flash can fail half way"
        self._flash.fail_after(steps)

    def run(self, ms: int) -> None:
        self.ms += ms
        self._due += ms
        if self._hardware:
            self._hardware.record_switches()
        words.speak(*self._spoken)
        while self.loop and self._hardware and self._hardware.ms < self._due:
            self._frame()
            if self._flash and self._flash.failed:
                self.power_off()
        self._spoken = words.spoken()

    def _frame(self) -> None:
        assert self.loop
        self.loop.frame()

    def close(self) -> None:
        self.power_off()
