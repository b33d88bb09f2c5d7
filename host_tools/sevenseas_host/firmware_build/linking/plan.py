"""Decides which of a game's modules are joined, from its imports alone.

A unit is a group of modules that become one, under the name of its head.
"""

import ast
from collections.abc import Iterable

from sevenseas_host.firmware_build.linking.modules import Module, Origin, Sources
from sevenseas_host.firmware_build.linking.tables import UNLOAD, write_out_tables

# The table loads these for every game that it plays, so nothing is gained by keeping them apart.
PLAYING_PARTS = ("rules", "bots", "scenes")


class Plan:
    def __init__(self, sources: Sources, game: str) -> None:
        self.sources, self.game = sources, game
        write_out_tables(sources, game)
        self.modules = sources.inside(game)
        self._needs = {name: self._imported_by(sources[name]) for name in self.modules}
        self._refuse_imports_by_the_description()
        self.order = self.reached_from(self.modules)
        parts = [f"{game}.{part}" for part in PLAYING_PARTS if f"{game}.{part}" in sources]
        offer = f"{game}.offer"
        # These come and go by name, so each must stay a module of its own.
        self.transient = {found for name in self.modules for found in self._named_by(sources[name])}
        self.parts = [*parts, offer]
        self.transient -= set(self.parts)
        self.imported_late = {found for name in self.modules for found in self._imported_late(sources[name])}
        playing = set(self.reached_from(parts))
        offering = set(self.reached_from([offer] if offer in sources else []))
        self.heads = {name: name for name in self.transient}
        for name in playing - self.transient:
            shared = offer if offer in playing else f"{game}._shared"
            self.heads[name] = shared if name in offering else parts[0]
        self._place_the_rest()

    def _place_the_rest(self) -> None:
        """A module joins the one unit that needs it. If none or several do, it heads its own."""
        for name in reversed(self.order):
            if name not in self.heads:
                users = {self.heads[user] for user in self.modules if name in self._needs[user]}
                stands_alone = len(users) != 1 or name in self.imported_late
                self.heads[name] = name if stands_alone else users.pop()

    def units(self) -> dict[str, list[str]]:
        """Each unit's modules by its head, each module after those that it imports."""
        units: dict[str, list[str]] = {}
        for name in self.order:
            units.setdefault(self.heads[name], []).append(name)
        return units

    def reached_from(self, starts: Iterable[str]) -> list[str]:
        """Those modules and all that they import at their top level, in the order that Python runs them."""
        done: list[str] = []

        def visit(name: str, waiting: list[str]) -> None:
            for needed, line in self._needs[name].items():
                if needed in waiting:
                    circle = " imports ".join([*waiting[waiting.index(needed) :], needed])
                    raise self.sources[name].refusal(line, f"the imports run in a circle: {circle}")
                if needed not in done:
                    visit(needed, [*waiting, needed])
            if name not in done:
                done.append(name)

        for start in starts:
            visit(start, [start])
        return done

    def _imported_by(self, module: Module) -> dict[str, int]:
        needs: dict[str, int] = {}
        for name, origin in module.imports.items():
            path, line = self.sources.step(origin)[0], module.import_lines[name]
            if path.startswith(self.game + "."):
                if path not in self.sources:
                    raise module.refusal(line, f"there is no module {path}")
                needs.setdefault(path, line)
        return needs

    def _refuse_imports_by_the_description(self) -> None:
        description = self.sources[self.game]
        for path, line in self._imported_by(description).items():
            raise description.refusal(line, f"the first page reads this file, and must not load {path}")

    def _imported_late(self, module: Module) -> set[str]:
        origins: list[Origin] = []
        for node in ast.walk(module.tree):
            if isinstance(node, ast.ImportFrom):
                origins += [(node.module or "", alias.name) for alias in node.names]
            elif isinstance(node, ast.Import):
                origins += [(alias.name, "") for alias in node.names]
        return {self.sources.step(origin)[0] for origin in origins}

    def _named_by(self, module: Module) -> set[str]:
        """The modules whose full name it holds in a string, or gives to `unload`."""
        named = set()
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Constant) and node.value in self.modules:
                named.add(node.value)
            elif isinstance(node, ast.Call) and node.args and self._origin_of(node.func, module) == UNLOAD:
                named.add(self._unloaded(node.args[0], module))
        return named & set(self.modules)

    def _origin_of(self, node: ast.expr, module: Module) -> Origin:
        if isinstance(node, ast.Attribute):
            path, name = self._origin_of(node.value, module)
            return ("", "") if name else (path, node.attr)
        return self.sources.step(module.imports.get(ast.unparse(node), ("", "")))

    def _unloaded(self, argument: ast.expr, module: Module) -> str:
        for node in module.tree.body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(argument):
                argument = node.value
        if isinstance(argument, ast.Constant):
            return str(argument.value)
        path, name = self._origin_of(argument, module)
        if not path or name != "__name__":
            raise module.refusal(argument, "it cannot tell which module is unloaded: write out the full name")
        return path
