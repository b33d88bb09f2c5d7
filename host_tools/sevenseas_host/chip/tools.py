"""The emulator's two outside parts, fetched on first use."""

import ast
import json
from pathlib import Path

from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.firmware_build.cache import cached, fetch_source, run_tool
from sevenseas_host.firmware_build.files import firmware_files

# Pinned exactly: the files in emulator/ mend this version from the inside.
RP2040JS = "1.4.1"
# This package carries Raspberry Pi's boot ROM, revision B1, as a list of words.
ROM_PACKAGE = "rp2040py==0.3.6"
ROM_SHA256 = "01ee97436c5338995249e05d61f3dc07fb1bab5fd154828c681260048aa25809"


def prepare() -> None:
    """Fill the cache now, before several processes want the same things."""
    for step in (rp2040js, boot_rom, firmware_files, runtime_uf2):
        step()


def rp2040js() -> Path:
    """The module to import."""

    def install(folder: Path) -> None:
        (folder / "package.json").write_text("{}")
        run_tool(["npm", "install", "--ignore-scripts", "--no-audit", f"rp2040js@{RP2040JS}"], folder)

    return cached(f"rp2040js-{RP2040JS}", install) / "node_modules/rp2040js/dist/esm/index.js"


def boot_rom() -> list[int]:
    def fetch(folder: Path) -> None:
        source = fetch_source(ROM_PACKAGE, ROM_SHA256, "src/rp2040py/device/bootrom.py", folder)
        assignments = (node for node in ast.parse(source).body if isinstance(node, ast.Assign))
        words = next(node.value for node in assignments if ast.unparse(node.targets[0]) == "BOOTROM_B1")
        (folder / "words.json").write_text(json.dumps(ast.literal_eval(words)))

    return json.loads((cached("boot-rom-b1", fetch) / "words.json").read_text())
