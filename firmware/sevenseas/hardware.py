"""The one interface that the real board and the simulated one both meet. For type checkers only."""

from __future__ import annotations

from array import array
from typing import BinaryIO, Protocol

from sevenseas.wiring import Wiring


class Files(Protocol):
    """A flat folder. A file's new contents count only once it is closed. Failures are OSError."""

    def open(self, name: str, mode: str) -> BinaryIO: ...

    def rename(self, old: str, new: str) -> None:
        """Atomic, and replaces `new` if it exists."""

    def remove(self, name: str) -> None: ...

    def names(self) -> list[str]: ...


class Hardware(Protocol):
    """Apart from `files` and `collect`, nothing here allocates."""

    files: Files
    languages: Files  # the catalogues that came with the firmware
    wiring: Wiring  # from the board file
    screen: bytearray  # 128 x 64 as the SSD1306 holds it: byte x + 128 * (y // 8), bit y % 8

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**30."""
        ...

    def scan(self, counts: array[int], jolt: int = 0) -> int:
        """Read each row into an array("H") of 12-bit counts, at row * CHANNELS + channel.

        A square with no sensor reads 2048, and so does the reference of a board that has none.

        Given a `jolt`, stop after any row in which a count has moved by more than that. Returns how
        many rows were left as they were. The next scan begins with them.
        """
        ...

    def scan_ahead(self, counts: array[int], jolt: int) -> bool:
        """Read the first row of the next scan now, but only if that needs no waiting.

        Returns whether a count that was read ahead has moved by more than `jolt`.
        """
        ...

    def set_waits(self, row_us: int, channel_us: int) -> None:
        """Replace the board file's waits, until the next start."""

    def switches(self) -> int:
        """The switches closed now, as the bits in `sevenseas.switches`. Not debounced."""
        ...

    def closings(self) -> int:
        """The switches that have closed since the last call, but for a false click or a helm on a ladder."""
        ...

    def rewire_helm(self, active_high: bool) -> None:
        """Read the helm's switches as closing to 3.3 V, or to ground, until the next start. It allocates."""

    def has_supply(self) -> bool:
        """Whether the separate LED supply is plugged in."""
        ...

    def on_computer(self, surely: bool = False) -> bool:
        """Whether the USB lead goes to a computer. Just after power-on it is taken to, unless `surely`."""
        ...

    def show_lights(self, frame: bytearray) -> None:
        """Start sending these bytes down the chain. The caller may reuse `frame`. A new length allocates."""

    def show_screen(self) -> None: ...

    def tone(self, hertz: int, volume: int) -> None:
        """Sound the piezo until the next call, at volume 1 to 3. Either argument 0 is silence."""

    def random_byte(self) -> int: ...

    def rest(self, ms: int) -> None:
        """End a frame: feed the watchdog, drain the console, then sleep for `ms` with the sensors off."""

    def collect(self) -> None:
        """Collect garbage now, because the table is quiet."""
