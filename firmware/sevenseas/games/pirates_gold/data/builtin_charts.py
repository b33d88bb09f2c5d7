"""The charts that come with the game. Each is the same from all four ports, and the first is the default."""

from __future__ import annotations

from sevenseas.grid import SIZE

SEAS: tuple[tuple[str, tuple[str, ...]], ...] = (
    # Beside each port lies a chest that is three steps out and seven back.
    (
        "Skull Shoals",
        (
            "P.~X.#..X.P",
            "..~...X....",
            "X........~~",
            "...#~X~#..X",
            ".X.~...~...",
            "#..X.L.X..#",
            "...~...~.X.",
            "X..#~X~#...",
            "~~........X",
            "....X...~..",
            "P.X..#.X~.P",
        ),
    ),
    # No reefs and short voyages, for the youngest crews.
    (
        "Calm Waters",
        (
            "P..X...X..P",
            ".....#.....",
            "..X.....X..",
            "X..#.X.#..X",
            "...........",
            ".#.X.L.X.#.",
            "...........",
            "X..#.X.#..X",
            "..X.....X..",
            ".....#.....",
            "P..X...X..P",
        ),
    ),
    # Narrow channels, where a ship or the monster can bar the way.
    (
        "Thousand Isles",
        (
            "P..#.X.#..P",
            ".#.......#.",
            "..X#.#X.X..",
            "#..X...X#.#",
            "..X.#.#....",
            "X.#..L..#.X",
            "....#.#.X..",
            "#.#X...X..#",
            "..X.X#.#X..",
            ".#.......#.",
            "P..#.X.#..P",
        ),
    ),
    # Half the gold lies inside a ring of reef, with four ways out and the monster for company.
    (
        "Monster's Lagoon",
        (
            "P..X...X..P",
            "...........",
            "..#~~.~~#..",
            "X.~X...X~.X",
            "..~..X..~..",
            "....XLX....",
            "..~..X..~..",
            "X.~X...X~.X",
            "..#~~.~~#..",
            "...........",
            "P..X...X..P",
        ),
    ),
    # Only twelve chests, among long reefs that wind towards the lair. The longest game.
    (
        "Maelstrom",
        (
            "P.........P",
            "..~~~~#.X..",
            ".X~X....~~.",
            "...~~..~X~.",
            ".#..X.X~.~.",
            ".~...L...~.",
            ".~.~X.X..#.",
            ".~X~..~~...",
            ".~~....X~X.",
            "..X.#~~~~..",
            "P.........P",
        ),
    ),
)


def quarter_turns(square: int) -> list[int]:
    """The squares that lie to each port, clockwise from the south-west, as this one lies to that."""
    found = []
    for _ in range(4):
        found.append(square)
        square = (SIZE - 1 - square % SIZE) * SIZE + square // SIZE
    return found
