"""Runs code on the emulated board through its raw REPL, in virtual time."""

import ast
from textwrap import dedent
from typing import Any

from sevenseas_host.chip.link import ChipFault
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.firmware_build.tracebacks import in_source_terms

_STEP_MS = 10
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_PATIENCE_MS = 5000


def read_until(rig: ChipRig, ending: bytes, within_ms: int = _PATIENCE_MS) -> bytes:
    """Run the board until it prints `ending`, and take what it printed before that."""
    deadline = rig.ms + within_ms
    while ending not in rig.console:
        if rig.ms >= deadline or not rig.powered:
            printed = in_source_terms(rig.console[-500:].decode(errors="replace"))
            raise ChipFault(f"the board did not print {ending!r} in {within_ms} ms; it printed: {printed}")
        rig.run(_STEP_MS)
    before, _, rig.console[:] = rig.console.partition(ending)
    return bytes(before)


class Repl:
    """Interrupts whatever the board is running. `fresh` also gives it a clean heap, as mpremote does."""

    def __init__(self, rig: ChipRig, fresh: bool = True) -> None:
        self.rig = rig
        rig.power_on()
        deadline = rig.ms + _PATIENCE_MS
        rig.console.clear()
        while _RAW_PROMPT not in rig.console and rig.ms < deadline:
            for keys in (b"\r\x03", b"\r\x01"):
                rig.type(keys)
                rig.run(5 * _STEP_MS)
        read_until(rig, _RAW_PROMPT, 0)
        rig.run(_STEP_MS)
        rig.console.clear()
        if fresh:
            rig.type(b"\x04")
            read_until(rig, _RAW_PROMPT)

    def start(self, code: str) -> None:
        """Begin to run code, so that the caller can work the deck meanwhile."""
        self.rig.type(dedent(code).encode() + b"\x04")
        read_until(self.rig, b"OK")

    def finish(self, within_ms: int = 60_000) -> str:
        """Wait for the code to end, and give what it printed. Its exception becomes a ChipFault."""
        printed = read_until(self.rig, b"\x04", within_ms)
        if traceback := read_until(self.rig, b"\x04>"):
            raise ChipFault(in_source_terms(traceback.decode(errors="replace")))
        return printed.decode(errors="replace").replace("\r\n", "\n")

    def run(self, code: str, within_ms: int = 60_000) -> str:
        self.start(code)
        return self.finish(within_ms)

    def value(self, expression: str) -> Any:
        """The value of an expression on the board, if Python can read it back."""
        return ast.literal_eval(self.run(f"print(repr({expression}))"))
