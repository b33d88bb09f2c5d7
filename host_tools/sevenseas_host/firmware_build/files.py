"""Every file that the firmware puts on a board."""

from pathlib import Path

import sevenseas
import sevenseas_host
from sevenseas_host.firmware_build.compile import compile_module, is_for_types_only
from sevenseas_host.firmware_build.screen_driver import ssd1306_source

PACKAGE = Path(sevenseas.__file__).parent


def firmware_files() -> dict[str, bytes]:
    """Contents by path on the board, such as "/lib/sevenseas/grid.mpy"."""
    files = {"/main.py": _main_script(), "/lib/ssd1306.mpy": compile_module(ssd1306_source(), "ssd1306.py")}
    for name, source in sorted(_sources().items()):
        if not is_for_types_only(source):
            path = f"sevenseas/{name.removesuffix('.py')}"
            # Tracebacks call a file by its module's name, which the board keeps anyway. That saves 2 KB.
            module = path.removesuffix("/__init__").replace("/", ".")
            files[f"/lib/{path}.mpy"] = compile_module(source, module)
    return files


def _sources() -> dict[str, str]:
    found = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    return {name: source for name, source in found.items() if name != "legacy/finder.py"}


def _main_script() -> bytes:
    in_wheel = Path(sevenseas_host.__file__).parent / "data" / "main.py"
    return (in_wheel if in_wheel.exists() else PACKAGE.parent / "main.py").read_bytes()
