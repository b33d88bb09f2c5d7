"""What a piece takes from the readings of its neighbours. Levels are in sixteenths of a count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import micropython

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr32

# What a centred piece takes from a square 0 to 3 files and 0 to 3 ranks away, in ten-thousandths of
# its own level. Computed with magpylib.
CHEST_SPILL = bytes([0, 160, 37, 12, 160, 85, 27, 10, 37, 27, 14, 7, 12, 10, 7, 4])
SHIP_SPILL = bytes([0, 25, 127, 51, 25, 192, 101, 45, 127, 101, 59, 32, 51, 45, 32, 20])


@micropython.viper
def spill(rest: ptr32, levels: ptr32, shares: ptr8, square: int, level: int, sign: int) -> int:
    """Allow for a piece that has come to a square (sign 1) or left it (-1) on the squares around."""
    rank = square // 11
    file = square - rank * 11
    for r in range(rank - 3, rank + 4):
        if r >= 0 and r < 11:
            row = (r - rank if r > rank else rank - r) << 2
            for f in range(file - 3, file + 4):
                if f >= 0 and f < 11:
                    share = shares[row + (f - file if f > file else file - f)]
                    amount = sign * (share * level * 105 >> 16)  # 105 / 65536 is 16 / 10000
                    rest[r * 11 + f] -= amount
                    levels[r * 11 + f] += amount
    return 0
