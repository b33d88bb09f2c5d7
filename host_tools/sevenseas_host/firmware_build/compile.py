"""Turns the firmware's typed Python into .mpy files for the RP2040."""

import ast
import hashlib
import tempfile
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import sevenseas
from sevenseas.errors import Refused
from sevenseas_host.firmware_build.cache import cache_folder, run_tool

_TYPING_MODULES = ("__future__", "typing")
_OPTIONS = ("-march=armv6m",)


@cache
def source_files() -> dict[str, str]:
    """The firmware's Python by file name, such as "sevenseas/grid.py"."""
    package = Path(sevenseas.__file__).parent
    paths = sorted(package.rglob("*.py"))
    return {path.relative_to(package.parent).as_posix(): path.read_text("utf-8") for path in paths}


def board_sources() -> dict[str, str]:
    return {file: source for file, source in source_files().items() if not is_for_types_only(source)}


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def strip_typing(source: str) -> str:
    """Blank what only type checkers need. Every line keeps its number, so tracebacks stay true."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module in _TYPING_MODULES:
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            stand_in = " " * node.col_offset + "pass" if node.col_offset else ""
            lines[first:last] = [stand_in] + [""] * (last - first - 1)
        elif isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            lines[node.test.lineno - 1] = lines[node.test.lineno - 1].replace("TYPE_CHECKING", "False", 1)
        elif isinstance(node, ast.FunctionDef) and isinstance(node.returns, ast.Constant):
            # Viper takes only a type's name here, and means None when there is none.
            lines[node.returns.lineno - 1] = lines[node.returns.lineno - 1].replace(" -> None:", ":", 1)
    return "\n".join(lines)


def is_for_types_only(source: str) -> bool:
    """Whether the module defines a Protocol, which could not even be imported on the board."""
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return any(ast.unparse(base).startswith("Protocol") for node in classes for base in node.bases)


def compile_module(source: str, name: str) -> bytes:
    """Compile one file, or take it from the cache. `name` is what tracebacks will call it."""
    key = "\0".join((_compiler_version(), *_OPTIONS, name, Path(__file__).read_text("utf-8"), source))
    folder = cache_folder() / "mpy"
    compiled = folder / f"{hashlib.sha256(key.encode()).hexdigest()}.mpy"
    if not compiled.exists():
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as drafts:
            _run_compiler(source, name, Path(drafts)).replace(compiled)
    return compiled.read_bytes()


@cache
def _compiler_version() -> str:
    try:
        return version("mpy-cross")
    except PackageNotFoundError:
        raise Refused(
            "building the firmware needs mpy-cross, which has no build for Windows on ARM. Install "
            "Seven Seas with python.org's 64-bit Python for Intel, which runs there too, and then "
            "`pip install mpy-cross==1.29.0.post2`"
        ) from None


def _run_compiler(source: str, name: str, work: Path) -> Path:
    import mpy_cross

    try:
        (work / "module.py").write_text(strip_typing(source), "utf-8")
        mpy_cross.fix_perms()
        run_tool([mpy_cross.mpy_cross, *_OPTIONS, "-s", name, "-o", "module.mpy", "module.py"], work)
    except (SyntaxError, Refused) as error:
        raise Refused(f"{name} does not compile for MicroPython: {error}") from error
    return work / "module.mpy"
