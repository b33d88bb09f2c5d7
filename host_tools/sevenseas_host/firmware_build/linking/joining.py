"""Writes the units, and the small modules through which the game and other programs enter them."""

import ast
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sevenseas_host.firmware_build.linking.copies import Copies
from sevenseas_host.firmware_build.linking.members import shorten_parameters, shorten_private_members
from sevenseas_host.firmware_build.linking.modules import Module, Origin
from sevenseas_host.firmware_build.linking.plan import RESIDENT, Plan
from sevenseas_host.firmware_build.linking.references import (
    BUILT_IN,
    Reference,
    checked,
    is_joined,
    references_in,
    resolve,
    transient_imports,
)
from sevenseas_host.firmware_build.linking.spelling import attribute_names, commonest_first, spell

# To find a built-in, MicroPython first searches all the globals, which is slow where there are hundreds.
_MUCH_USED = (
    *("abs", "all", "any", "bool", "getattr", "int", "isinstance", "len"),
    *("list", "max", "min", "next", "ord", "range", "str", "sum"),
)
_MANY_GLOBALS = 50


@dataclass(frozen=True)
class Linked:
    """What to compile in place of a source file."""

    text: str
    places: Sequence[tuple[str, int] | None] = ()  # the source file and line of each of its lines


class Joiner:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.sources = plan, plan.sources
        self.units = plan.units()
        self._parts = {head: [self.sources[name] for name in names] for head, names in self.units.items()}
        shorten_private_members([self.sources[name] for name in plan.order])
        copies = Copies(plan)
        self._copied = {head: copies.used_by(names) for head, names in self.units.items()} | {RESIDENT: set()}
        for head, parts in self._parts.items():
            parts[:0] = copies.modules_with(self._copied[head])
        copies.take_out()
        self._references = {
            module: self._references_left(module) for parts in self._parts.values() for module in parts
        }
        late = [each for name in plan.order for each in self.sources[name].late_imports()]
        steps = [self.sources.step(origin) for _, _, origin in late]
        # The game imports these by name as it runs.
        self._entered = {*self.units, *plan.parts, *(path for path, name in steps if not name)}
        trees = [module.tree for module in self._references]
        self._keywords = {
            node.arg for tree in trees for node in ast.walk(tree) if isinstance(node, ast.keyword)
        }
        self._asked_for = self._names_asked_for()
        self._spellings = {head: self._spell(head) for head in self.units}

    def modules(self) -> dict[str, Linked]:
        """Call it once, since it rewrites the syntax trees."""
        wanted = self._entered | {path for path, _ in self.plan.exports}
        names = [name for name in self.plan.order if name in wanted or self.sources.inside(name)]
        entrances = {name: self._entrance(name) for name in names if name not in self.units}
        return entrances | {head: self._unit(head) for head in self.units}

    def _exports(self, name: str) -> dict[str, Origin]:
        """The names that a module offers on the board, where each costs heap until the power goes."""
        if name not in self.sources:
            return {}
        module = self.sources[name]
        names = {each for path, each in self.plan.exports if path == name}
        if name in self._entered:
            offered = {each for each in module.defined if each[0] != "_" or name in self.plan.transient}
            names |= (offered | {*module.listed}) & self._asked_for - module.deleted
        own = {*module.defined, *transient_imports(module, self.plan)}
        origins = {
            each: (name, each) if each in own else resolve(module.imports[each], self.plan)
            for each in sorted(names)
        }
        return {each: origin for each, origin in origins.items() if origin[1]}

    def _names_asked_for(self) -> set[str]:
        """Every name that the firmware could take from a module as it runs, and those of its classes."""
        modules = list(self._references)
        resolved = {each.node for references in self._references.values() for each in references}
        nodes = [node for module in modules for node in ast.walk(module.tree)]
        names = {node.attr for node in nodes if isinstance(node, ast.Attribute) and node not in resolved}
        names |= {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        names |= {origin[1] for module in modules for _, _, origin in module.late_imports()}
        return names | {
            origin[1] for each in modules for origin in transient_imports(each, self.plan).values()
        }

    def _spell(self, head: str) -> dict[Origin, str]:
        users: dict[Origin, list[Reference]] = defaultdict(list)
        for module in self._parts[head]:
            for imported in transient_imports(module, self.plan):
                users[module.name, imported] += []
            for reference in self._references[module]:
                if self.sources.number(reference.origin) is None:
                    users[reference.origin].append(reference)
        exports = self._exports(head)
        for name, origin in exports.items():
            if (BUILT_IN, name) in users and origin != (BUILT_IN, name):
                raise self.sources[head].refusal(1, f"its {name} would hide the built-in from other modules")
        # Importing a submodule binds its name in the package.
        kept = {name: (f"{head}.{name}", "") for name in self._children(head)} | exports
        loaded = self.units[head], self.units.get(RESIDENT, ())
        spare = [name for unit in loaded for name in attribute_names(self.sources[each] for each in unit)]
        return spell(users, kept, spare)

    def _children(self, package: str) -> set[str]:
        return {name.removeprefix(package + ".").partition(".")[0] for name in self.sources.inside(package)}

    def _binding(self, name: str, origin: Origin, head: str) -> str:
        """The statement that gives `origin` this name in the module `head`."""
        path, original = origin
        if (number := self.sources.number(origin)) is not None:
            return f"{name} = {number}"
        if original and path in self.plan.heads and (is_joined(path, self.plan) or path == head):
            path = head if origin in self._copied.get(head, ()) else self.plan.heads[path]
            original = self._spellings[path][origin]
            if path == head:
                return f"{name} = {original}" if name != original else ""
        return _import(name, (path, original))

    def _entrance(self, name: str) -> Linked:
        lines = _merged([self._binding(each, origin, name) for each, origin in self._exports(name).items()])
        return Linked("\n".join(lines) + "\n", [None] * len(lines))

    def _unit(self, head: str) -> Linked:
        members, spellings = self.units[head], self._spellings[head]
        outside = [each for each in spellings if each[0] not in (BUILT_IN, *members) or not each[1]]
        outside = [each for each in outside if each not in self._copied[head]]
        lines = _merged([self._binding(spellings[each], each, head) for each in outside])
        if len(spellings) > _MANY_GLOBALS:
            lines += [f"{name} = {name}" for name in _MUCH_USED if (BUILT_IN, name) in spellings]
        places: list[tuple[str, int] | None] = [None] * len(lines)
        for module in self._parts[head]:
            for line, number in self._rewritten(module, spellings):
                lines.append(line)
                places.append((module.file, number))
        unbound = {name: each for name, each in self._exports(head).items() if spellings.get(each) != name}
        lines += _merged([self._binding(name, origin, head) for name, origin in unbound.items()])
        if len(spellings) > _MANY_GLOBALS:
            lines, places = [commonest_first("\n".join(lines)), *lines], [None, *places]
        return Linked("\n".join(lines) + "\n", places)

    def _rewritten(self, module: Module, spellings: dict[Origin, str]) -> list[tuple[str, int]]:
        """The module's lines in its unit, one to a statement, each with its line in the source."""
        lines = [
            (_import(spellings[module.name, name], origin), module.import_lines[name])
            for name, origin in transient_imports(module, self.plan).items()
        ]
        replacements: dict[ast.AST, Any] = {}
        for reference in self._references[module]:
            if (number := self.sources.number(reference.origin)) is not None:
                replacements[reference.node] = ast.parse(str(number), mode="eval").body
            elif isinstance(reference.node, ast.Name | ast.Attribute):
                replacements[reference.node] = ast.Name(spellings[reference.origin], reference.node.ctx)
            else:
                _rename(reference, spellings[reference.origin])
        module.tree = self._tree_left(module)
        replacements |= self._late_imports(module)
        module.replace(replacements)
        shorten_parameters(module.tree, self._keywords)
        return lines + _numbered_lines(module.tree)

    def _late_imports(self, module: Module) -> dict[ast.AST, list[ast.stmt]]:
        """An import inside a function goes straight to the unit that holds the name."""
        statements: dict[ast.AST, list[ast.stmt]] = defaultdict(list)
        for node, name, origin in module.late_imports():
            if isinstance(node, ast.ImportFrom):
                origin = checked(origin, node.lineno, module, self.plan)
                statements[node] += ast.parse(self._binding(name, origin, "")).body
                statements[node][-1].lineno = node.lineno
        return statements

    def _references_left(self, module: Module) -> list[Reference]:
        nodes = set(ast.walk(self._tree_left(module)))
        return [each for each in references_in(module, self.plan) if each.node in nodes]

    def _tree_left(self, module: Module) -> ast.Module:
        return ast.Module([node for node in module.tree.body if not self._is_written_out(node, module)], [])

    def _is_written_out(self, node: ast.stmt, module: Module) -> bool:
        """A whole number is written wherever it is used, so its definition can go."""
        if not isinstance(node, ast.Assign):
            return False
        first = next((each.id for each in ast.walk(node.targets[0]) if isinstance(each, ast.Name)), "")
        return module.defined[first] > 0 and self.sources.number((module.name, first)) is not None


def _rename(reference: Reference, spelling: str) -> None:
    node = reference.node
    if isinstance(node, ast.Global):
        node.names = [spelling if name == reference.name else name for name in node.names]
    elif isinstance(node, ast.alias):
        node.asname = spelling
    else:
        node.name = spelling  # pyright: ignore[reportAttributeAccessIssue]


def _import(name: str, origin: Origin) -> str:
    path, original = origin
    if not original:
        path, _, original = path.rpartition(".")
    statement = f"from {path} import {original}" if path else f"import {original}"
    return statement if name == original else f"{statement} as {name}"


def _merged(statements: list[str]) -> list[str]:
    """One import statement for each module, since each is a search by name on the board."""
    names: dict[str, list[str]] = defaultdict(list)
    for statement in filter(None, statements):
        start, _, name = statement.partition(" import ")
        names[start].append(name)
    return [f"{start} import {', '.join(each)}" if each[0] else start for start, each in names.items()]


def _numbered_lines(tree: ast.AST) -> list[tuple[str, int]]:
    """Blank lines are left out, because the board pays for each line that it counts past."""
    text = ast.unparse(tree)
    written_lines = text.split("\n")
    numbers: dict[int, int] = {}
    for source, written in zip(_statements(tree), _statements(ast.parse(text)), strict=True):
        numbers.setdefault(written.lineno, source.lineno)
        if isinstance(written, ast.Assign) and isinstance(written.value, ast.Tuple) and written.value.elts:
            # MicroPython runs `a, b = c, d` without allocating, but not if it has brackets.
            line, start = written_lines[written.lineno - 1].encode(), written.value.col_offset
            written_lines[written.lineno - 1] = (line[:start] + line[start + 1 : -1]).decode()
    lines, number = [], 1
    for index, line in enumerate(written_lines, 1):
        number = numbers.get(index, number)
        if line:
            lines.append((line, number))
    return lines


def _statements(tree: ast.AST) -> list[ast.stmt | ast.ExceptHandler]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.ExceptHandler)]
