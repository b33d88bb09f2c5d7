"""The pins of a CD74HC4067."""

from collections.abc import Sequence

INPUT_PINS = (9, 8, 7, 6, 5, 4, 3, 2, 23, 22, 21, 20, 19, 18, 17, 16)
ADDRESS_PINS = (10, 11, 14, 13)


def multiplexer(common: str, inputs: Sequence[str], address: Sequence[str], enable: str) -> dict[int, str]:
    nets = dict(zip(INPUT_PINS, inputs, strict=False)) | dict(zip(ADDRESS_PINS, address, strict=True))
    return nets | {1: common, 15: enable, 24: "+3.3VA", 12: "GND"}
