"""Decides which of the firmware's modules are joined, from its imports alone.

A unit is a group of modules that become one, under the name of its head.
"""

import ast
from collections.abc import Iterable

from sevenseas.errors import Refused
from sevenseas_host.firmware_build.linking.modules import Module, Origin, Sources
from sevenseas_host.firmware_build.linking.tables import UNLOAD, write_out_tables

GAMES = "sevenseas.games"
# The table loads these for every game that it plays, so nothing is gained by keeping them apart.
PLAYING_PARTS = ("rules", "bots", "scenes")
RESIDENT = "sevenseas._resident"  # the shared code that is loaded for as long as the board is on
_START, _DRIVERS, _LOOP = "sevenseas.start", "sevenseas.drivers.board", "sevenseas.table.loop"


def is_within(name: str, package: str) -> bool:
    return (name + ".").startswith(package + ".")


class Plan:
    def __init__(self, sources: Sources, exports: Iterable[str]) -> None:
        self.sources = sources
        self.exports = {(path, name) for path, _, name in (each.rpartition(".") for each in exports)}
        for path, name in self.exports:
            if path not in sources or name not in {*sources[path].defined, *sources[path].imports}:
                raise Refused(f"the linker cannot export {path}.{name}, because there is no such name")
        self.modules = sources.inside("sevenseas")
        games = self._games = [
            name for name in sources.inside(GAMES) if name.count(".") == 2 and sources.inside(name)
        ]
        makers = {maker for game in games for maker in write_out_tables(sources, game)}
        self._needs = {name: self._imported_by(sources[name]) for name in self.modules}
        self._leave_out(makers)
        self.order = self.reached_from(self.modules)
        # The table asks for these by name.
        self.parts = [f"{game}.{part}" for game in games for part in (*PLAYING_PARTS, "offer")]
        # These come and go by name, so each must stay a module of its own.
        self.transient = {found for name in self.modules for found in self._named_by(sources[name])}
        self.transient -= {*self.parts, *games, GAMES}
        self.imported_late = {found for name in self.modules for found in self._imported_late(sources[name])}
        self.heads = {name: name for name in (*self.transient, *games, *self.reached_from([_START]))}
        for game in games:
            self._place_game(game)
        if _LOOP in sources:
            self._place_resident()
        self._place_the_rest()

    def _leave_out(self, makers: set[str]) -> None:
        """A module that only made tables for the build would take up flash for nothing."""
        makers -= {path for path, _ in self.exports}
        for name in self.modules:
            module = self.sources[name]
            makers -= {*self._needs[name], *self._named_by(module), *self._imported_late(module)}
        self.modules = [name for name in self.modules if name not in makers]

    def _place_game(self, game: str) -> None:
        """What the first page needs of a game is kept apart from the rest, which is one unit."""
        for path, line in self._needs[game].items():
            if is_within(path, game):
                cause = f"the first page reads this file, and must not load {path}"
                raise self.sources[game].refusal(line, cause)
        parts = [f"{game}.{part}" for part in PLAYING_PARTS if f"{game}.{part}" in self.sources]
        offer = f"{game}.offer"
        playing, offering = self.reached_from(parts), self.reached_from([offer])
        shared = offer if offer in playing else f"{game}._shared"
        for name in playing:
            if is_within(name, game):
                self.heads.setdefault(name, shared if name in offering else parts[0])

    def _place_resident(self) -> None:
        """What a transient module imports stays behind when it goes, so that is resident too."""
        visitors = [name for name in self.transient if not self._package_that_goes(name)]
        for name in self.reached_from([_DRIVERS, _LOOP, *self.parts, *visitors]):
            if not self._package_that_goes(name):
                is_driver = is_within(name, _DRIVERS.rpartition(".")[0])
                self.heads.setdefault(name, _DRIVERS if is_driver else RESIDENT)

    def _place_the_rest(self) -> None:
        """A module joins the one unit that needs it, unless that unit would then take it away too soon."""
        for name in reversed(self.order):
            users = {self.heads.get(user, user) for user in self.modules if name in self._needs[user]}
            head = users.pop() if len(users) == 1 and name not in self.imported_late else name
            goes_alone = head in self.transient and self._package_that_goes(head) in ("", *self._games)
            stays_behind = self._package_that_goes(name) != self._package_that_goes(head)
            self.heads.setdefault(name, name if goes_alone or stays_behind else head)

    def _package_that_goes(self, name: str) -> str:
        """The outermost package around this module that is unloaded whole, or ""."""
        going = (*self.transient, *self._games)
        around = [each for each in going if is_within(name, each) and self.sources.inside(each)]
        return min(around, key=len, default="")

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
            if start in self._needs:
                visit(start, [start])
        return done

    def _imported_by(self, module: Module) -> dict[str, int]:
        needs: dict[str, int] = {}
        for name, origin in module.imports.items():
            path, line = self.sources.step(origin)[0], module.import_lines[name]
            if path.startswith("sevenseas.") and path not in self.sources:
                raise module.refusal(line, f"there is no module {path}")
            if path in self.modules:
                needs.setdefault(path, line)
        return needs

    def _imported_late(self, module: Module) -> set[str]:
        return {self.sources.step(origin)[0] for _, _, origin in module.late_imports()}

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
        if not isinstance(node, ast.Name):
            return "", ""
        late = [origin for _, name, origin in module.late_imports() if name == node.id]
        return self.sources.step(module.imports.get(node.id, late[0] if late else ("", "")))

    def _unloaded(self, argument: ast.expr, module: Module) -> str:
        for node in module.tree.body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(argument):
                argument = node.value
        if isinstance(argument, ast.Constant):
            return str(argument.value)
        path, name = self._origin_of(argument, module)
        # Only the list of games works a name out, and it unloads a whole game.
        if (not path or name != "__name__") and module.name != GAMES:
            raise module.refusal(argument, "it cannot tell which module is unloaded: write out the full name")
        return path
