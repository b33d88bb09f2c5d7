"""The world as it is drawn up: its seas, coasts, ports and canals. It wraps from east to west.

The game reads `world`, which keeps the tables made here and lets the rest go.
"""

from __future__ import annotations

from sevenseas.grid import SIZE, SQUARES, square_of
from sevenseas.words import N_

# North first. File a is the middle of the Pacific, and file f the west of Europe and Africa.
WORLD = (
    ".##....####",
    "..#...####.",
    "..#....##..",
    ".....##.#..",
    ".....##....",
    "...#..#....",
    "...#..#....",
    "...#..#....",
    "...........",
    "...........",
    "...........",
)

# Steps between two sea spaces that a coast closes.
COASTS = (
    "b9-c8 b8-c8 b7-c8 c7-c8 c7-d8 c7-d7 c6-d7 c8-d9"  # Mexico, the isthmus and Florida
    " c4-d3 d3-c3 c3-d2 c2-d3 c2-d2 c1-d2"  # South America
    " f10-g9 g9-h8"  # France and the Levant
    " h8-i7 h7-i7 i7-j8 i7-j7 i6-j7 i5-j6 j9-k10"  # India, Indochina, Sumatra and Korea
    " j5-k4 j4-k5 j4-k4 j4-k3 j3-k4 j3-k3"  # Australia
)

CANALS = (("Panama", square_of("d7"), square_of("c6")), ("Suez", square_of("g9"), square_of("h7")))

REGIONS = ("North America", "South America", "Europe", "Africa", "Asia", "Oceania")
# Marked for translation, since the overlay prints them.
REGION_TITLES = (
    N_("North America"),
    N_("South America"),
    N_("Europe"),
    N_("Africa"),
    N_("Asia"),
    N_("Oceania"),
)
# Its name in records, its title on the screen, its square and its region.
_HARBOURS = (
    ("Vancouver", N_("Vancouver"), "b10", 0),
    ("Houston", N_("Houston"), "c8", 0),
    ("New Orleans", N_("New Orleans"), "c8", 0),
    ("New York", N_("New York"), "d9", 0),
    ("Maracaibo", N_("Maracaibo"), "d7", 1),
    ("Callao", N_("Callao"), "c5", 1),
    ("Valparaiso", N_("Valparaiso"), "c3", 1),
    ("Buenos Aires", N_("Buenos Aires"), "d3", 1),
    ("Santos", N_("Santos"), "e4", 1),
    ("Gdansk", N_("Gdansk"), "g11", 2),
    ("Rotterdam", N_("Rotterdam"), "f10", 2),
    ("London", N_("London"), "f10", 2),
    ("Genoa", N_("Genoa"), "g9", 2),
    ("Abidjan", N_("Abidjan"), "f6", 3),
    ("Lagos", N_("Lagos"), "f6", 3),
    ("Cape Town", N_("Cape Town"), "g3", 3),
    ("Mombasa", N_("Mombasa"), "h5", 3),
    ("Kuwait", N_("Kuwait"), "h8", 4),
    ("Mumbai", N_("Mumbai"), "h7", 4),
    ("Singapore", N_("Singapore"), "j6", 4),
    ("Shanghai", N_("Shanghai"), "j8", 4),
    ("Yokohama", N_("Yokohama"), "k9", 4),
    ("Port Hedland", N_("Port Hedland"), "j4", 5),
    ("Fremantle", N_("Fremantle"), "j3", 5),
    ("Sydney", N_("Sydney"), "k3", 5),
    ("Auckland", N_("Auckland"), "a3", 5),
)

# A port is its place in these four.
PORT_NAMES = tuple(port[0] for port in _HARBOURS)
PORT_TITLES = tuple(port[1] for port in _HARBOURS)
PORT_SQUARES = bytes(square_of(port[2]) for port in _HARBOURS)
PORT_REGIONS = bytes(port[3] for port in _HARBOURS)

NOWHERE = 255
SEA = bytes(mark == "." for rank in reversed(WORLD) for mark in rank)


def _berths() -> bytes:
    berths = bytearray(2 * SQUARES)
    for port, square in enumerate(PORT_SQUARES):
        if not berths[2 * square + 1]:
            berths[2 * square] = port
        berths[2 * square + 1] = port + 1
    return bytes(berths)


# Two bytes for each square: the range of its ports. Ports that share a space are listed together.
BERTHS = _berths()


def _lanes() -> bytes:
    lanes = bytearray(bytes([NOWHERE]) * (SQUARES * 8))
    for way, (east, north) in enumerate(
        ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1))
    ):
        for square in range(SQUARES):
            beside = (square // SIZE + north) * SIZE + (square + east) % SIZE
            if SEA[square] and 0 <= beside < SQUARES and SEA[beside]:
                lanes[square * 8 + way] = beside
    for coast in COASTS.split():
        ends = [square_of(name) for name in coast.split("-")]
        for end in ends:
            for lane in range(end * 8, end * 8 + 8):
                if lanes[lane] in ends:
                    lanes[lane] = NOWHERE
    return bytes(lanes)


# Eight bytes for each square: the spaces one step away, straight and then diagonal, or NOWHERE.
LANES = _lanes()
# Canal ends in pairs, so that the far end of `end` is `end ^ 1`.
LOCKS = bytes(end for canal in CANALS for end in canal[1:])
