"""Finds which names in a module's syntax tree are its globals, by Python's own rules of scope."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False)
class Scope:
    node: ast.AST
    outer: "Scope | None" = None
    bound: dict[str, int] = field(default_factory=dict)  # each name, and the line that first binds it
    declared_global: set[str] = field(default_factory=set)

    def hides(self, name: str) -> bool:
        """Whether `name`, written here, would mean something other than a global."""
        scope = self
        while scope.outer:
            # What a class binds is not seen from the functions inside it.
            if scope is self or not isinstance(scope.node, ast.ClassDef):
                if name in scope.declared_global:
                    return False
                if name in scope.bound:
                    return True
            scope = scope.outer
        return False


@dataclass(eq=False)
class Mention:
    """One place where a name is read, bound or deleted."""

    name: str
    node: ast.AST
    scope: Scope
    binds: bool


def mentions_in(tree: ast.Module) -> list[Mention]:
    """Every mention of every name. It is of a global or a built-in unless its scope `hides` the name."""
    found: list[Mention] = []
    _walk(tree.body, Scope(tree), found)
    return found


def _walk(nodes: Iterable[ast.AST | None], scope: Scope, found: list[Mention]) -> None:
    def bind(name: str, node: ast.AST, where: Scope = scope) -> None:
        where.bound.setdefault(name, getattr(node, "lineno", 0))
        found.append(Mention(name, node, where, binds=True))

    for node in nodes:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Load):
                found.append(Mention(node.id, node, scope, binds=False))
            else:
                bind(node.id, node)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            _walk([*node.args.defaults, *node.args.kw_defaults], scope, found)
            inner = Scope(node, scope)
            arguments = node.args.posonlyargs + node.args.args + node.args.kwonlyargs
            for argument in filter(None, [*arguments, node.args.vararg, node.args.kwarg]):
                inner.bound[argument.arg] = argument.lineno
            if isinstance(node, ast.Lambda):
                _walk([node.body], inner, found)
            else:
                _walk(node.decorator_list, scope, found)
                bind(node.name, node)
                _walk(node.body, inner, found)
        elif isinstance(node, ast.ClassDef):
            _walk([*node.decorator_list, *node.bases, *node.keywords], scope, found)
            bind(node.name, node)
            _walk(node.body, Scope(node, scope), found)
        elif isinstance(node, _COMPREHENSIONS):
            first, *others = node.generators
            _walk([first.iter], scope, found)
            results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
            _walk([first.target, *first.ifs, *others, *results], Scope(node, scope), found)
        elif isinstance(node, ast.NamedExpr):
            owner = scope
            while owner.outer and isinstance(owner.node, _COMPREHENSIONS):
                owner = owner.outer
            bind(node.target.id, node.target, owner)
            _walk([node.value], scope, found)
        elif isinstance(node, ast.Global):
            scope.declared_global.update(node.names)
            found += [Mention(name, node, scope, binds=True) for name in node.names]
        elif isinstance(node, ast.alias):
            bind(node.asname or node.name.partition(".")[0], node)
        elif node is not None:
            if isinstance(node, ast.ExceptHandler) and node.name:
                bind(node.name, node)
            _walk(ast.iter_child_nodes(node), scope, found)
