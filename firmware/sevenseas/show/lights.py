"""The light under each square. Scenes set styles; this animates them and keeps the current cap."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.buffers import copy, fill
from sevenseas.fast import const, micropython
from sevenseas.grid import SQUARES
from sevenseas.show.chain import Chain
from sevenseas.show.styles import CHART, DARK, LOOKS, MOTIONS, PIECE, PRIORITIES, STEP_MS, STYLES, WASH
from sevenseas.wiring import Wiring

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr16, ptr32
    from sevenseas.hardware import Hardware

GAINS = (80, 144, 256, 448, 1024)  # for each brightness setting, in 256ths
_PIECES_SHARE = const(102)  # of the cap, in 256ths, however little else is lit
# The least gains at which the chart's marks, and the reach, still show in a lit room.
_CHART_SHOWS = const(352)
_WASH_SHOWS = const(224)
# The cap is worked out at each style's brightest, so that the rest of the sea does not dip as one swells.
_PEAKS = array(
    "H", [max(sum(LOOKS[at + 1 : at + 4]), sum(LOOKS[at + 4 : at + 7])) for at in range(0, len(LOOKS), 7)]
)


@micropython.viper
def _stamp(marks: ptr8, picture: ptr8, style: int, seat: int) -> int:
    for y in range(11):
        for x in range(11):
            if picture[y * 11 + x] == 35:
                square = 120 - x * 11 - y if seat & 1 else (10 - y) * 11 + x
                marks[120 - square if seat & 2 else square] = style
    return 0


@micropython.viper
def _ring(marks: ptr8, centre: int, radius: int, style: int) -> int:
    rank = centre // 11
    file = centre - rank * 11
    for y in range(11):
        for x in range(11):
            off = (x - file) * (x - file) + (y - rank) * (y - rank) - radius * radius
            if off <= radius and (off > 0 - radius or off == 0):
                marks[y * 11 + x] = style
    return 0


@micropython.viper
def _weigh(marks: ptr8, peaks: ptr16, priorities: ptr8, totals: ptr32) -> None:
    totals[0] = totals[1] = totals[2] = 0
    for square in range(121):
        style = marks[square]
        totals[priorities[style]] += peaks[style]


@micropython.viper
def _mix(palette: ptr8, looks: ptr8, motions: ptr8, priorities: ptr8, step: int, gains: ptr16) -> int:
    for style in range(int(STYLES)):
        gain = gains[priorities[style]]
        at = style * 7
        second = motions[(looks[at] << 5) + step] * gain
        first = (gain << 3) - second
        red = (looks[at + 1] * first + looks[at + 4] * second) >> 11
        green = (looks[at + 2] * first + looks[at + 5] * second) >> 11
        blue = (looks[at + 3] * first + looks[at + 6] * second) >> 11
        most = red if red > green else green
        if blue > most:
            most = blue
        if most > 255:  # clipping one colour alone would change the hue
            red = red * 255 // most
            green = green * 255 // most
            blue = blue * 255 // most
        palette[style * 3] = green
        palette[style * 3 + 1] = red
        palette[style * 3 + 2] = blue
    return 0


class Lights:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.marks = bytearray(SQUARES)  # a style for each square
        self.raw: bytearray | None = None  # the self-test's bytes for the chain, sent in place of `marks`
        self._shown = bytearray(SQUARES)
        self._palette = bytearray(3 * STYLES)
        self._gains = array("H", (0, 0, 0))  # by priority
        self._weights = array("i", (0, 0, 0))
        self.rewire(hardware.wiring)

    def rewire(self, wiring: Wiring) -> None:
        """Send the next frame, and all after it, in that board's order and within its cap."""
        self._wiring = wiring
        self._chain = Chain(wiring)
        self._computer_cap_ma = wiring.light_cap_ma(True)
        self._step = self._gain = self._cap_ma = -1

    def cap_ma(self) -> int:
        """The most current for all the lights, from whatever feeds the board now."""
        if self._hardware.has_supply():
            return self._wiring.supply_cap_ma
        return self._computer_cap_ma if self._hardware.on_computer() else self._wiring.cap_ma

    def wants_a_charger(self) -> bool:
        """Whether a computer's port is holding the lights back."""
        return self._hardware.on_computer(True) and self.cap_ma() < self._wiring.cap_ma

    def drawn_ma(self) -> int:
        """What the last frame takes."""
        return sum(self._chain.frame) * self._wiring.led_ma // 255

    def fill(self, style: int = DARK) -> None:
        fill(self.marks, 0, SQUARES, style)

    def paint(self, marks: bytearray) -> None:
        copy(self.marks, marks, SQUARES)

    def stamp(self, picture: bytes, style: int, seat: int = 0) -> None:
        """Light a picture's "#" squares, the right way up for that seat."""
        _stamp(self.marks, picture, style, seat)

    def ring(self, centre: int, radius: int, style: int) -> None:
        _ring(self.marks, centre, radius, style)

    def block(self, centre: int, style: int) -> None:
        """Three squares by three, around a square that is not on the edge."""
        self.marks[centre] = style
        _ring(self.marks, centre, 1, style)

    def show(self, now: int, gain: int) -> None:
        """Send a frame if anything has changed. No frame passes the cap."""
        if self.raw:
            self._hardware.show_lights(self.raw)
            self._step = -1
            return
        cap_ma = self.cap_ma()
        step = now // STEP_MS & 31
        if self.marks != self._shown or gain != self._gain or cap_ma != self._cap_ma:
            copy(self._shown, self.marks, SQUARES)
            self._gain = gain
            self._cap_ma = cap_ma
            self._share(cap_ma * 255 // self._wiring.led_ma << 8, gain)
        elif step == self._step:
            return
        self._step = step
        self._send()

    def _send(self) -> None:
        """Apart from `show`, which would otherwise be big enough to borrow heap in every frame."""
        _mix(self._palette, LOOKS, MOTIONS, PRIORITIES, self._step, self._gains)
        self._hardware.show_lights(self._chain.lay_out(self.marks, self._palette))

    def _share(self, budget: int, gain: int) -> None:
        """Divide the cap, given as the most that all the codes may add up to, in 256ths."""
        gains, weights = self._gains, self._weights
        _weigh(self.marks, _PEAKS, PRIORITIES, weights)
        pieces, chart, wash = weights[PIECE], weights[CHART], weights[WASH]
        gains[PIECE] = min(gain, (budget >> 8) * _PIECES_SHARE // (pieces or 1))
        budget -= pieces * gains[PIECE]
        even = gains[CHART] = gains[WASH] = min(gain, budget // (chart + wash or 1))
        # The chart's marks are the faintest lights, so a wash gives way to them while it can spare enough.
        needed = min(gain, _CHART_SHOWS)
        if even < needed and chart * needed + wash * _WASH_SHOWS <= budget:
            gains[CHART] = needed
            gains[WASH] = (budget - chart * needed) // (wash or 1)
