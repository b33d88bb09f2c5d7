"""The bit of each switch. Bits 0 to 3 are the port buttons, in the order of `grid.PORTS`."""

BUTTONS = 0x0F
UP = 0x10
RIGHT = 0x20
DOWN = 0x40
LEFT = 0x80
DIRECTIONS = 0xF0
CENTRE = 0x100
HELM = 0x1F0
COUNT = 9
NAMES = ("sw", "nw", "ne", "se", "up", "right", "down", "left", "centre")


def seat_of(bits: int) -> int:
    """The first seat whose button is among those switches, or 0 if there is none."""
    for seat in range(4):
        if bits >> seat & 1:
            return seat
    return 0


def without_false_click(closings: int, closed: int) -> int:
    """Some helms close the centre with every push, so it is no click while a direction is closed too."""
    return closings & ~CENTRE if closed & CENTRE and closed & DIRECTIONS else closings
