"""Every file that the firmware puts on a board."""

from functools import cache
from pathlib import Path

import sevenseas
import sevenseas_host
from sevenseas.legacy.forwarding import TABLE
from sevenseas_host.firmware_build.compile import compile_module, is_for_types_only, module_name, source_files
from sevenseas_host.firmware_build.forwarders import STUB, with_forwarders
from sevenseas_host.firmware_build.linking import Linked, link_games
from sevenseas_host.firmware_build.screen_driver import ssd1306_source

PACKAGE = Path(sevenseas.__file__).parent
_DESKTOP_ONLY = ("sevenseas/legacy/finder.py", "sevenseas/legacy/paths.py")


def firmware_files() -> dict[str, bytes]:
    """Contents by path on the board, such as "/lib/sevenseas/grid.mpy"."""
    files = {"/main.py": _main_script(), "/lib/ssd1306.mpy": compile_module(ssd1306_source(), "ssd1306.py")}
    modules, table = _built()
    for file, module in sorted(modules.items()):
        # Tracebacks call a file by its module's name, which the board keeps anyway. That saves 2 KB.
        name = "" if module is STUB else module_name(file)
        files[f"/lib/{file.removesuffix('.py')}.mpy"] = compile_module(module.text, name)
    return files | {TABLE: table.encode()}


def board_modules() -> dict[str, Linked]:
    """What is compiled for the board, by file name."""
    return _built()[0]


@cache
def _built() -> tuple[dict[str, Linked], str]:
    sources = {
        file: source
        for file, source in source_files().items()
        if file not in _DESKTOP_ONLY and not is_for_types_only(source)
    }
    return with_forwarders({file: Linked(source) for file, source in sources.items()} | link_games(sources))


def _main_script() -> bytes:
    in_wheel = Path(sevenseas_host.__file__).parent / "data" / "main.py"
    return (in_wheel if in_wheel.exists() else PACKAGE.parent / "main.py").read_bytes()
