"""Writes a board file with every key filled in."""

import json
from typing import Any

from sevenseas.wiring import Wiring
from sevenseas_host.boards import values
from sevenseas_host.boards.keys import FORMAT, TABLES, Key


def _value(wiring: Wiring, key: Key) -> Any:
    value = getattr(wiring, key.field)
    if key.field == "sensed":
        return values.name_squares(value)
    return "none" if value is None else list(value) if isinstance(value, tuple) else value


def as_tables(wiring: Wiring) -> dict[str, Any]:
    tables = {
        table: {name: _value(wiring, key) for name, key in keys.items()} for table, keys in TABLES.items()
    }
    return {"format": FORMAT, "preset": wiring.preset, **tables}


def same(one: Wiring, other: Wiring) -> bool:
    return as_tables(one) == as_tables(other)


def as_toml(wiring: Wiring) -> str:
    lines = [f"format = {FORMAT}", f'preset = "{wiring.preset}"']
    for table, keys in TABLES.items():
        lines += ["", f"[{table}]"]
        for name, key in keys.items():
            value = _value(wiring, key)
            entry = f"{name} = {f'0x{value:02X}' if name == 'address' else json.dumps(value)}"
            lines.append(f"{entry:<30}  # {key.comment}" if key.comment else entry)
    return "\n".join(lines) + "\n"


def summary(wiring: Wiring) -> str:
    sensors = sum(files.bit_count() for files in wiring.sensed)
    screen = "no screen" if wiring.screen == "none" else f"an {wiring.screen} screen"
    helm = "one ladder" if wiring.helm == "ladder" else "five switches"
    return (
        f"{sensors} sensor{'s' * (sensors != 1)}, {wiring.colour_order} lights from {wiring.first} along the "
        f"{wiring.along}, {screen}, and a helm of {helm}"
    )
