"""Time as a scene sees it: it stands still within a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.contract import Result, Scene

LONGEST_MS = const(3_600_000)  # running totals stop here, so that they stay small integers
_TICK_MASK = const(0x3FFFFFFF)
_WORK_MS = const(5)  # and the step that passes this may take 7 more


class Clock:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.now = hardware.ticks()
        self.elapsed = 0  # since the frame before

    def tick(self) -> None:
        now = self._hardware.ticks()
        self.elapsed = now - self.now & _TICK_MASK
        self.now = now

    def since(self, then: int) -> int:
        """Milliseconds from an earlier `now`, even across the wrap of the counter."""
        return self.now - then & _TICK_MASK

    def is_spent(self, ms: int = _WORK_MS) -> bool:
        """Whether this frame has worked that long since its scan. On a desktop it never has."""
        return self._hardware.ticks() - self.now & _TICK_MASK >= ms

    def yield_if_spent(self) -> Scene[None]:
        """Leave what follows to the next frame, if this one has done its share."""
        if self.is_spent():
            yield

    def work(self, job: Scene[Result]) -> Scene[Result]:
        """Run a long job in slices, so that sensing and lights go on."""
        while True:
            yield
            start = self._hardware.ticks()
            try:
                for _ in range(64):  # virtual time stands still within a frame
                    next(job)
                    if self._hardware.ticks() - start & _TICK_MASK >= _WORK_MS:
                        break
            except StopIteration as done:
                result = done.value
                break
        yield  # what follows, often a save, gets a frame of its own
        return result
