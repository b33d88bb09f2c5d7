"""Which joint or part to fix. "Marked" gives what a board prints in place of a part's reference."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import switches
from sevenseas.grid import FILES, SIZE
from sevenseas.workshop.faults import OF_A_RANK, OF_A_SQUARE, OF_A_SWITCH

if TYPE_CHECKING:
    from sevenseas.workshop.faults import Fault

_MULTIPLEXER_PINS = (9, 8, 7, 6, 5, 4, 3, 2, 23, 22, 21)  # by file
_DECODER_PINS = (15, 14, 13, 12, 11, 10, 9, 7)
_FIRST_RANK_WIRE = 10

_REMEDIES = {
    "dead": "On row board {rank}, reflow pins 1 and 2 of {sensor} and pin {pin} of U12, "
    "and look for a bridge to ground there.",
    "stuck": "On row board {rank}, reflow pin 3 of {sensor} and pin {pin} of U12. "
    "If that fails, replace the sensor.",
    "noisy": "On row board {rank}, reflow {capacitor}, {sensor} and pin {pin} of U12.",
    "bleed": "On row board {rank}, reflow pin 2 of {sensor} and pin {pin} of U12, "
    "and clean away flux or a bridge beside that pin.",
    "faint": "On row board {rank}, see that {sensor} lies flat and is a DRV5055A1, "
    "and clean around pin {pin} of U12.",
    "offset": "Take any magnet or steel away from that square. "
    "If there is none, replace {sensor} on row board {rank}.",
    "left": "Take every piece off the deck before the zero is measured.",
    "reversed": "If it stands upright, print it again with its magnet the same way up as the others'.",
    "weak": "Centre it in its well. If it stays weak, print it again with a magnet of the listed size.",
    "strong": "Use the piece that is asked for, and check the size of its magnet.",
    "dead-row": "On row board {rank}, bridge {jumper} alone, seat the ribbon on J1, and reflow Q1, R1 and "
    "U12. Then check ribbon wire {wire}, and pin {decoder_pin} of the controller's {decoder}.",
    "reference": "On row board {rank}, reflow R2, R3 and pin 20 of U12. "
    "TP1 (marked HALF) should be at half of TP2 (marked VROW).",
    "swapped-rows": "Those two row boards lie in each other's places, or have each other's jumper bridged. "
    "The one under rank {rank} needs {jumper} alone.",
    "crossed-files": "On row board {rank}, look for a bad joint at pins 10, 11, 13 and 14 of U12. "
    "If every rank does this, check ribbon wires 5 to 8 and the controller's R6 to R9.",
    "stuck-button": "Free the switch, and look for a bridge at {switch}.",
    "dead-button": "Check the switch, and reflow {switch} and {resistor}.",
    "crossed-button": "Check that this switch is the one at {switch}, and the value of {resistor}.",
    "dead-deck": "Seat the ribbon on the controller's J5 (marked ROWS), with the stripe at the triangle. "
    "Check for 3.3 V at TP3 (marked +3.3VA), which U5 supplies, and reflow pins 31 and 33 of the Pico.",
    "noisy-deck": "Reflow the controller's C7 and pin 33 of the Pico. "
    "Keep the lights' ground wires apart from the ribbon, and try another supply.",
    "no-reference": "Some clones of the Pico leave the ADC's reference unconnected. "
    "Bridge the solder link marked VREF, or use a genuine Pico.",
    "few-sensors": "It needs no calibration. Run `sevenseas watch` to measure its sensors.",
    "many-sensors": "Run `sevenseas selftest`, which names each one, and look for what they share: "
    "a supply, a cable or a board.",
    "light-shift": "Give the lights a ground wire of their own, and keep it away from the sensors. "
    "Or lower `cap_ma` in the board file.",
    "sensitivity": "Fit sensors of 27 to 120 mV/mT at 3.3 V; the 49E and its clones are too coarse. "
    "If yours are such, check the magnets' size and the deck's thickness.",
    "mixed-magnets": "Either pole may face down, but it must be the same in every piece. "
    "Print the four ships again with their magnets turned over.",
    "uneven-squares": "Calibrate again, and walk every square. See that the deck lies flat.",
    "uneven-pieces": "The report shows which piece stands out. "
    "Print it again with a magnet of the listed size.",
    "light-order": "Run the self-test again and store the order, or put it in your board file.",
    "weak-ships": "Check the size and the height of each ship's magnet.",
    "weak-chests": "Check the size and the height of each chest's magnet.",
    "unswept": "Run the self-test again, and slide a ship along each lit rank. If you did, try another ship.",
    "dead-helm": "Seat the cord at both ends: it must be a straight patch lead. "
    "Reflow pin 8 of the controller's J6 (marked SPYGLASS), and its R15 and R16.",
    "lights": "The chain starts at a1 and snakes north. Fix the data joint just before the first wrong "
    "light, or replace that LED. If all are dark, check the controller's J2 (marked LED 1), U2 and R4, "
    "and look for about 5 V at TP1 (marked VLED).",
    "screen": "Seat the screen in the spyglass's J2, and the cord at both ends. "
    "Check for 3.3 V at the spyglass's TP1 (marked 3V3), and reflow the controller's R10 to R14 and F3.",
    "piezo": "Reflow the controller's BZ1 and R21.",
    "flash-full": "Run `sevenseas backup`, remove files with mpremote, and calibrate again.",
}


def _marked(letters: str, number: int, mark: object) -> str:
    return "%s%d (marked %s)" % (letters, number, mark)


def _parts(fault: Fault) -> dict[str, Any]:
    at = fault.at
    if fault.kind in OF_A_SQUARE:
        row, file = divmod(at, SIZE)
        names = {"sensor": _marked("U", file + 1, FILES[file]), "capacitor": "C%d" % (file + 1)}
        return dict(names, rank=row + 1, pin=_MULTIPLEXER_PINS[file])
    if fault.kind in OF_A_RANK:
        decoder = {"decoder": "U%d" % (3 + at // 8), "decoder_pin": _DECODER_PINS[at % 8]}
        return dict(decoder, rank=at + 1, jumper=_marked("JP", at + 1, at + 1), wire=_FIRST_RANK_WIRE + at)
    if fault.kind not in OF_A_SWITCH:
        return {}
    mark = switches.NAMES[at].upper()
    if at < 4:
        return {"switch": "the controller's " + _marked("J", 7 + at, mark), "resistor": "R%d" % (17 + at)}
    return {"switch": "the spyglass's " + _marked("SW", at - 3, mark), "resistor": "R%d" % (at - 3)}


def remedy(fault: Fault) -> str:
    return _REMEDIES[fault.kind].format(**_parts(fault))
