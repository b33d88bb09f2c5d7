"""Joins Distant Seas' modules into one for the board.

Each module costs the RP2040 about 400 bytes of heap and 15 ms of a resume, and this game has two dozen.
The joined module is compiled without line numbers, so its tracebacks name only functions.
"""

import ast
import builtins
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path

from sevenseas.games import distant_seas
from sevenseas_host.firmware_build.compile import strip_typing

PACKAGE = distant_seas.__name__
# Loaded before the rules, or let go after use.
_APART = ("__init__", "survey", "chart", "decks", "cards", "deal", "offer")
# What the table takes from modules that become part of `rules`.
_DOORS = {"scenes": "Scenes", "bots": "think, why"}

Origin = tuple[str, str]  # a module's full name and a name in it; "" for the module itself


@cache
def sources() -> dict[str, str]:
    """What to compile, by file name, in place of the package's own files."""
    linked = {f"{name}.py": _read(name) for name in _APART}
    linked |= {f"{name}.py": f"from {PACKAGE}.rules import {names}\n" for name, names in _DOORS.items()}
    # Only tools ask a board for a position, so its copy of the rules costs a game nothing.
    return linked | {"rules.py": link("rules", *_DOORS), "position.py": link("position")}


def _read(name: str) -> str:
    return Path(distant_seas.__file__).with_name(f"{name}.py").read_text("utf-8")


def _is_joined(module: str) -> bool:
    package, _, name = module.rpartition(".")
    return package == PACKAGE and name not in _APART


class _Module(ast.NodeTransformer):
    """One source file, and where each of its global names comes from."""

    def __init__(self, path: str) -> None:
        self.body: list[ast.stmt] = []
        self.origins: dict[str, Origin] = {}
        self.spellings: dict[Origin, str] = {}
        for node in ast.parse(strip_typing(_read(path.rpartition(".")[2]))).body[1:]:
            if isinstance(node, ast.ImportFrom) and node.module:
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    origin = (inner, "") if _is_joined(inner) else (node.module, alias.name)
                    self.origins[alias.asname or alias.name] = origin
            elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "False"):
                defined = {name: (path, name) for name in _defined_by(node)}
                self.origins |= defined
                if not all(_number(origin) is not None for origin in defined.values()) or not defined:
                    self.body.append(node)

    def _refer_to(self, origin: Origin, context: ast.expr_context) -> ast.expr:
        number = _number(origin)
        return ast.Name(self.spellings[origin], context) if number is None else ast.Constant(number)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._refer_to(self.origins[node.id], node.ctx) if node.id in self.origins else node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        if node.arg in self.origins:
            raise SyntaxError(f"the argument {node.arg} on line {node.lineno} hides a global name")
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id in self.origins:
            module, name = self.origins[node.value.id]
            if not name:
                return self._refer_to((module, node.attr), node.ctx)
            number = getattr(getattr(import_module(module), name), node.attr, None)
            if node.attr.isupper() and type(number) is int:
                return ast.Constant(number)
        return self.generic_visit(node)

    def text(self, spellings: dict[Origin, str]) -> str:
        self.spellings = spellings
        for node in self.body:
            self.visit(node)
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.name = spellings[self.origins[node.name]]
        return "\n".join(map(ast.unparse, self.body))

    def local_names(self) -> set[str]:
        nodes = [inner for node in self.body for inner in ast.walk(node)]
        names = {node.arg for node in nodes if isinstance(node, ast.arg)}
        return (names | {node.id for node in nodes if isinstance(node, ast.Name)}) - self.origins.keys()


def _defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    return [
        n.id
        for n in ast.walk(node)
        if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store) and _is_global(n)
    ]


def _is_global(name: ast.Name) -> bool:
    """Variables at the top of a module are all constants; a lower-case name there is a comprehension's."""
    return name.id.isupper()


def _number(origin: Origin) -> int | None:
    """The value of an integer constant, which is written out wherever it is used."""
    value = getattr(import_module(origin[0]), origin[1], None)
    return value if origin[1].isupper() and type(value) is int else None


def _gather(path: str, modules: dict[str, _Module]) -> None:
    """Add a module after those that it imports."""
    if path not in modules:
        module = _Module(path)
        for source, _ in module.origins.values():
            if source != path and _is_joined(source):
                _gather(source, modules)
        modules[path] = module


def _spellings(modules: list[_Module]) -> dict[Origin, str]:
    """Each name stays as it is, unless another global or a local would then be taken for it."""
    origins = sorted({o for each in modules for o in each.origins.values() if o[1] and _number(o) is None})
    uses = Counter([name for _, name in origins] + dir(builtins))
    hidden = {
        (path, local)
        for module in modules
        for path, name in module.origins.values()
        for local in (() if name else module.local_names())
    }
    return {
        (path, name): name
        if uses[name] == 1 and (path, name) not in hidden
        else f"{path.rpartition('.')[2]}_{name}"
        for path, name in origins
    }


def link(*entries: str) -> str:
    modules: dict[str, _Module] = {}
    for entry in entries:
        _gather(f"{PACKAGE}.{entry}", modules)
    spellings = _spellings(list(modules.values()))
    imports = [
        f"from {path} import {name} as {spelling}"
        for (path, name), spelling in spellings.items()
        if not _is_joined(path)
    ]
    return "\n".join(imports + [module.text(spellings) for module in modules.values()]) + "\n"
