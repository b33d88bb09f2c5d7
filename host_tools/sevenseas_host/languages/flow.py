"""Follows each marked phrase through the firmware's source, to the calls that it can reach.

It goes by names alone, and so may find more ways than there are. A game's names are its own, apart from those
that it imports from the shared code.
"""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from sevenseas.words import Phrase
from sevenseas_host.firmware_build.linking.phrases import marked_calls

# Each phrase, with its indexes in the lists and tuples around it, outermost first. None is any index.
# Past the last that is given it may lie anywhere.
Found = set[tuple[Phrase, tuple[int | None, ...]]]
_DEEPEST = 3
_ADDING = ("append", "extend", "insert")
# Types that carry no words, as classes do not either: what an object holds goes by its attributes' names.
_WORDLESS = {
    "None",
    "bool",
    "int",
    "bytes",
    "bytearray",
    "list",
    "tuple",
    "Scene",
    "Event",
    "Header",
    "Draw",
    "Game",
}
_LOADED_BY_NAME = ("/bots/__init__.py", "/bots.py", "/offer.py")
_COUNTING = ("bool", "count", "index", "int", "len", "range")


class Where(NamedTuple):
    """A file and a function in it, or no function."""

    file: str
    function: ast.FunctionDef | None = None


class Flow:
    """For the shared code and one game. `ends` tells the calls that a phrase is not followed into."""

    def __init__(self, sources: Mapping[str, str], ends: Callable[[ast.Call], object]) -> None:
        self._ends = ends
        self.nodes: list[tuple[ast.AST, Where]] = []
        self.marked: dict[ast.AST, Phrase] = {}
        self._functions: dict[object, list[Where]] = defaultdict(list)
        self._names: dict[ast.FunctionDef, list[str]] = defaultdict(list)  # an attribute's starts with a dot
        self._locals: dict[Where, set[str]] = defaultdict(set)
        self._imported: dict[str, set[str]] = defaultdict(set)  # by each file, from the shared code
        self._held: dict[object, Found] = defaultdict(set)
        for file, source in sources.items():
            tree = ast.parse(source)
            self.marked |= {call: phrase for call, _, phrase in marked_calls(tree, file) if phrase}
            self._read(tree, Where(file))
        self._wordless = _WORDLESS | {node.name for node, _ in self.nodes if isinstance(node, ast.ClassDef)}
        moves = [(*move, where) for node, where in self.nodes for move in self._moves_in(node, where)]
        self._read_keys: set[object] = set()
        self._grown: set[object] = set()
        readers = defaultdict(set)
        while moves:
            for move in moves:
                target, home, value, where = move
                self._read_keys.clear()
                self._store(target, home, self._found_in(value, where))
                for key in self._read_keys:
                    readers[key].add(move)
            moves = {move for key in self._grown for move in readers[key]}
            self._grown.clear()

    def phrases_in(self, node: ast.AST | None, where: Where) -> set[Phrase]:
        """All that this expression could be, or could hold."""
        return {phrase for phrase, _ in self._found_in(node, where)}

    def phrases_called(self, name: str) -> set[Phrase]:
        """All that the shared code holds under that name, or else the game."""
        return {phrase for phrase, _ in self._held[name] or self._held["game", name]}

    def _read(self, outer: ast.AST, where: Where) -> None:
        for node in ast.iter_child_nodes(outer):
            inner = where
            if isinstance(node, ast.FunctionDef):
                inner = where if where.function else Where(where.file, node)
                is_method = isinstance(outer, ast.ClassDef)
                if isinstance(outer, ast.ClassDef) and node.name == "__init__":
                    self._names[node] = [outer.name]
                elif node.name not in _ADDING:
                    self._names[node] = [] if is_method else [node.name]
                    if is_method or where.file.endswith(_LOADED_BY_NAME):
                        self._names[node].append("." + node.name)
                for name in self._names[node]:
                    self._functions[self._key(name, Where(where.file))].append(inner)
            elif isinstance(node, ast.ImportFrom) and not game_of(f"{node.module}/".replace(".", "/")):
                self._imported[where.file] |= {each.name for each in node.names}
            elif where.function and isinstance(node, ast.arg):
                self._locals[where].add(node.arg)
            elif where.function and isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._locals[where].add(node.id)
            elif isinstance(node, ast.comprehension):
                self._locals[where] |= {
                    each.id for each in ast.walk(node.target) if isinstance(each, ast.Name)
                }
            self.nodes.append((node, where))
            self._read(node, inner)

    def _key(self, name: str, where: Where) -> object:
        if name in self._locals.get(where, ()):
            return where, name
        if name.startswith(("_", "._")):
            return where.file, name
        is_shared = name.startswith(".") or name in self._imported[where.file] or not game_of(where.file)
        return name if is_shared else ("game", name)

    def _key_of(self, node: ast.AST, where: Where) -> object:
        if isinstance(node, ast.Attribute):
            if not isinstance(node.value, ast.Name) or node.value.id in self._locals[where]:
                return self._key("." + node.attr, Where(where.file))
            of_a_shared_module = node.value.id in self._imported[where.file] and game_of(where.file)
            return node.attr if of_a_shared_module else self._key(node.attr, Where(where.file))
        if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
            return self._key(node.id, where)
        return node

    def _moves_in(self, node: ast.AST, where: Where) -> Iterator[tuple[ast.AST, Where, ast.AST | None]]:
        """Each target that this node gives a value to, where that target is, and the value."""
        if isinstance(node, ast.Assign):
            yield from ((target, where, node.value) for target in node.targets)
        elif isinstance(node, ast.AnnAssign | ast.AugAssign | ast.NamedExpr):
            yield node.target, where, node.value
        elif isinstance(node, ast.For | ast.comprehension):
            yield node.target, where, ast.Subscript(node.iter, ast.Name(""))
        elif isinstance(node, ast.Return) and where.function and self._may_be_words(where.function.returns):
            yield from (
                (ast.Name(name), Where(where.file), node.value) for name in self._names[where.function]
            )
        elif isinstance(node, ast.FunctionDef) and not where.function:
            for argument, default in zip(node.args.args[::-1], node.args.defaults[::-1], strict=False):
                yield ast.Name(argument.arg), Where(where.file, node), default
        elif isinstance(node, ast.Call) and not self._ends(node):
            if isinstance(node.func, ast.Attribute) and node.func.attr in _ADDING:
                whole = node.func.attr == "extend"
                yield node.func.value if whole else ast.Subscript(node.func.value, node), where, node.args[-1]
            for called in self._functions.get(self._key_of(node.func, where), ()):
                assert called.function
                parameters = {
                    each.arg: each.annotation for each in called.function.args.args if each.arg != "self"
                }
                for name, value in arguments(node, parameters).items():
                    if self._may_be_words(parameters.get(name)):
                        yield ast.Name(name), called, value

    def _may_be_words(self, annotation: ast.expr | None) -> bool:
        return not annotation or not set(re.findall(r"\w+", ast.unparse(annotation))) <= self._wordless

    def _store(self, target: ast.AST, where: Where, found: Found) -> None:
        if isinstance(target, ast.Tuple):
            for index, each in enumerate(target.elts):
                self._store(each, where, _part(found, index))
        elif isinstance(target, ast.Subscript):
            self._store(target.value, where, _inside(found, None))
        elif not found <= self._held[key := self._key_of(target, where)]:
            self._held[key] |= found
            self._grown.add(key)

    def _found_in(self, node: ast.AST | None, where: Where) -> Found:
        def within(*parts: ast.AST) -> Found:
            return set().union(*(self._found_in(each, where) for each in parts))

        match node:
            case _ if node in self.marked:
                return {(self.marked[node], ())}
            case None | ast.Compare() | ast.UnaryOp() | ast.Constant():
                return set()
            case ast.Name() | ast.Attribute():
                self._read_keys.add(key := self._key_of(node, where))
                return self._held[key]
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                return set().union(*(_inside(within(each), index) for index, each in enumerate(parts)))
            case ast.ListComp(elt=part) | ast.GeneratorExp(elt=part):
                return _inside(within(part), None)
            case ast.Subscript(slice=ast.Slice(lower=lower)):
                first = lower.value if isinstance(lower, ast.Constant) and isinstance(lower.value, int) else 0
                return _shifted(
                    {each for each in within(node.value) if not each[1] or each[1][0] not in range(first)}
                )
            case ast.Subscript(slice=index):
                is_number = isinstance(index, ast.Constant) and isinstance(index.value, int)
                return _part(within(node.value), getattr(index, "value", None) if is_number else None)
            case ast.IfExp():
                return within(node.body, node.orelse)
            case ast.BoolOp() | ast.YieldFrom() | ast.Lambda():
                return within(*ast.iter_child_nodes(node))
            case ast.BinOp():
                return _shifted(
                    within(node.left) if isinstance(node.op, ast.Mod) else within(node.left, node.right)
                )
            case ast.Call() if name_called(node) in _COUNTING or self._ends(node):
                return set()
            case ast.Call() if self._key_of(node.func, where) in self._functions:
                return within(node.func)  # what it returns is held under its name
            case ast.Call(func=ast.Attribute(attr="items" | "values", value=part)):  # a dictionary's own
                parts = [part]
            case ast.Call():
                parts = [node.func, getattr(node.func, "value", node.func), *node.args]
            case _:
                parts = list(ast.iter_child_nodes(node))
        return {(phrase, ()) for phrase, _ in within(*parts)}


def game_of(file: str) -> str:
    """The folder of the game that a file belongs to, or "" for shared code."""
    return match[1] if (match := re.match(r"sevenseas/games/(\w+)/", file)) else ""


def name_called(call: ast.Call) -> str:
    """The function's or the method's own name."""
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def arguments(call: ast.Call, parameters: Iterable[str]) -> dict[str, ast.expr]:
    """What the call gives for each parameter."""
    return dict(zip(parameters, call.args, strict=False)) | {
        each.arg or "": each.value for each in call.keywords
    }


def _part(found: Found, index: int | None) -> Found:
    return {
        (phrase, path[1:]) for phrase, path in found if index is None or not path or path[0] in (index, None)
    }


def _inside(found: Found, index: int | None) -> Found:
    return {(phrase, (index, *path)[:_DEEPEST]) for phrase, path in found}


def _shifted(found: Found) -> Found:
    return {(phrase, (None, *path[1:]) if path else ()) for phrase, path in found}
