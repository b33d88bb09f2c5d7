"""What each wire of the two cables carries, from pin 1. Both ends of each read it here."""

from sevenseas.wiring import ROWS

CHANNEL_NETS = tuple(f"CH{bit}" for bit in range(4))
RANK_NETS = tuple(f"~{{RANK{rank}}}" for rank in range(1, ROWS + 1))

# The analogue line runs between two grounds.
RIBBON = ("+3.3VA", "GNDA", "SENSE", "GNDA", *CHANNEL_NETS, "GNDA", *RANK_NETS)
RIBBON_METRES = 0.75
RIBBON_WIDTH = 1.27 * len(RIBBON)

# A patch cord twists 1 with 2 and 3 with 6, so each fast line is paired with a supply.
CORD = ("CLOCK", "GND", "DATA", "CS", "DC", "CORD_3V3", "RESET", "HELM")
CORD_METRES = 1.0

# The strips take power at three evenly spaced places along the chain. Data enters at the first.
LIGHT_FEEDS = {1: "west", 6: "east", 10: "west"}
