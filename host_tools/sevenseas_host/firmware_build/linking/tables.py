"""Works out a game's tables during the build, which saves the board the time and the stack.

A module asks for this by importing another, copying values from it, and unloading it, all at its top level.
"""

import __future__

import ast
from importlib import import_module
from types import ModuleType
from typing import Any

from sevenseas_host.firmware_build.linking.modules import Module, Origin, Sources

UNLOAD = ("sevenseas.loading", "unload")


def write_out_tables(sources: Sources, game: str) -> set[str]:
    """Returns the modules whose values it has tried to write out."""
    values, makers = _Values(sources, game), set()
    for name in sources.inside(game):
        module = sources[name]
        unloads = [name for name, origin in module.imports.items() if origin == UNLOAD]
        for maker, origin in list(module.imports.items()):
            path, member = sources.step(origin)
            tidying = {f"{unload}({maker}.__name__)" for unload in unloads}
            if path in sources and not member and tidying & set(map(ast.unparse, module.tree.body)):
                _write_out(module, maker, values.of((path, "")), {*tidying, f"del {maker}"})
                makers.add(path)
    return makers


def _write_out(module: Module, maker: str, made: ModuleType, tidying: set[str]) -> None:
    """If any value has no literal, the module is left as it is, and the board does the work."""
    body = [node for node in module.tree.body if ast.unparse(node) not in tidying]
    nodes = [inner for node in body for inner in ast.walk(node)]
    mentions = {each.node for each in module.mentions if each.name == maker} & set(nodes)
    copies = [node for node in nodes if isinstance(node, ast.Attribute) and node.value in mentions]
    if len(copies) == len(mentions) and all(_has_literal(getattr(made, each.attr, ...)) for each in copies):
        del module.imports[maker]
        module.tree.body = body
        module.replace({each: ast.Constant(getattr(made, each.attr)) for each in copies})
        module.find_globals()


def _has_literal(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_has_literal, value))
    return value is None or type(value) in (bool, int, str, bytes)


class _Values:
    """Runs a game's modules from the sources in hand, which need not be the ones that Python would import."""

    def __init__(self, sources: Sources, game: str) -> None:
        self._sources, self._game = sources, game
        self._modules: dict[str, ModuleType] = {}

    def of(self, origin: Origin) -> Any:
        path, name = self._sources.step(origin)
        module = self._run(path) if (path + ".").startswith(self._game + ".") else import_module(path)
        return getattr(module, name) if name else module

    def _run(self, path: str) -> ModuleType:
        if path not in self._modules:
            source, module = self._sources[path], self._modules.setdefault(path, ModuleType(path))
            code = compile(
                ast.unparse(source.tree), source.file, "exec", __future__.annotations.compiler_flag
            )
            try:
                vars(module).update({name: self.of(origin) for name, origin in source.imports.items()})
                exec(code, vars(module))
            except Exception as error:
                raise source.refusal(1, f"working out its tables raised {error!r}") from error
        return self._modules[path]
