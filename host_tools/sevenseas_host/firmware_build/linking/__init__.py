"""Joins the firmware's modules into a few for the board. `docs/firmware-build.md` explains it.

Each module costs the RP2040 about 400 bytes of heap and 15 ms to import, and nested imports use up its stack.
"""

from collections.abc import Mapping

from sevenseas_host.firmware_build.compile import module_name
from sevenseas_host.firmware_build.linking.joining import Joiner, Linked
from sevenseas_host.firmware_build.linking.modules import Origin, Sources
from sevenseas_host.firmware_build.linking.plan import Plan
from sevenseas_host.firmware_build.linking.released import PACKAGE, link, sources

__all__ = ["PACKAGE", "Linked", "Origin", "link", "link_firmware", "sources"]


def link_firmware(files: Mapping[str, str]) -> dict[str, Linked]:
    """What to compile for the board by file name, given all the sources by file name."""
    file_of = {module_name(file): file for file in files}
    linked = Joiner(Plan(Sources(files))).modules()
    as_they_stand = {file: Linked(source) for file, source in files.items()}
    return as_they_stand | {
        file_of.get(name, name.replace(".", "/") + ".py"): linked[name] for name in linked
    }
