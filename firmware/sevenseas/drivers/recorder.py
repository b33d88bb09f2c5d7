"""A PIO state machine that records the switches. It runs on while the flash holds the core up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import rp2

from sevenseas.fast import const

if TYPE_CHECKING:
    # The PIO assembler lends these names to the function that it assembles.
    from typing import cast

    mov, out, in_, push, jmp, nop, label, wrap_target = cast("Any", ())
    invert, pins, osr, isr, null, x, y, x_not_y = cast("Any", ())

_MACHINE = const(4)  # the first of the second block, whose 32 instructions this may fill
_PIO_HZ = const(5000)  # a look every 6 ms misses most bounces, and the spike that a key puts on the next wire
_GPIOS = const(30)


def record(watched: bytes) -> Any:
    """Queue which of these nine pins are low, the first in bit 0, whenever that changes. Eight may wait."""

    @rp2.asm_pio(out_shiftdir=rp2.PIO.SHIFT_RIGHT, fifo_join=rp2.PIO.JOIN_RX)
    def queue_changes() -> None:
        label("changed")
        push()
        wrap_target()
        mov(y, x)
        mov(isr, null)
        for pin in reversed(watched):
            if pin < _GPIOS:
                mov(osr, invert(pins))
                out(null, pin) if pin else nop()  # to `out`, 0 means 32
                in_(osr, 1)
            else:
                in_(null, 1).delay(2)
        mov(x, isr)
        jmp(x_not_y, "changed")

    machine = rp2.StateMachine(_MACHINE, queue_changes, freq=_PIO_HZ)
    machine.active(1)
    return machine
