"""Works out what each global name in a module stands for, and refuses what joining would change."""

import ast
from dataclasses import dataclass
from functools import cache

from sevenseas_host.firmware_build.linking.modules import Module, Origin
from sevenseas_host.firmware_build.linking.plan import Plan
from sevenseas_host.firmware_build.linking.scopes import Mention, Scope

BUILT_IN = "builtins"
# Each would see the names of the whole unit, in place of its own module's.
_REFLECTIVE = ("globals", "locals", "vars", "eval", "exec", "__name__", "__file__", "__getattr__")


@dataclass(eq=False)
class Reference:
    node: ast.AST  # a name, a definition, or the whole of `module.name`
    origin: Origin
    scope: Scope
    name: str  # as the source spells it


def references_in(module: Module, plan: Plan) -> list[Reference]:
    _check_imports(module, plan)
    _check_classes(module)
    nodes = set(ast.walk(module.tree))
    attributes: dict[ast.AST, ast.Attribute] = {n.value: n for n in nodes if isinstance(n, ast.Attribute)}
    found = []
    for mention in (each for each in module.mentions if each.node in nodes):
        origin = _origin_of(mention, module, plan)
        node = mention.node
        while not origin[1] and node in attributes and _is_looked_through(origin, attributes[node], plan):
            node = attributes[node]
            if not isinstance(node.ctx, ast.Load):
                raise module.refusal(node, f"it changes {ast.unparse(node)} from outside that module")
            origin = checked((origin[0], node.attr), node.lineno, module, plan)
        if not origin[1] and plan.heads.get(origin[0], origin[0]) != origin[0]:
            raise module.refusal(node, f"it uses the module {mention.name} as a value")
        found.append(Reference(node, origin, mention.scope, mention.name))
    return found


def is_joined(path: str, plan: Plan) -> bool:
    return path in plan.heads and path not in plan.transient


@cache
def transient_imports(module: Module, plan: Plan) -> dict[str, Origin]:
    """What it imports from modules that come and go. These stay its own globals, imported in their turn."""
    steps = {name: plan.sources.step(origin) for name, origin in module.imports.items()}
    return {name: origin for name, origin in steps.items() if origin[0] in plan.transient}


def resolve(origin: Origin, plan: Plan) -> Origin:
    """Follow a name through the joined modules that only pass it on."""
    while is_joined((origin := plan.sources.step(origin))[0], plan):
        module = plan.sources[origin[0]]
        if origin[1] not in module.imports or origin[1] in transient_imports(module, plan):
            break
        origin = module.imports[origin[1]]
    return origin


def _origin_of(mention: Mention, module: Module, plan: Plan) -> Origin:
    name = mention.name
    if name in _REFLECTIVE and (name.startswith("__") or name not in {*module.defined, *module.imports}):
        raise module.refusal(mention.node, f"{name} depends on which module the code is in")
    if name in transient_imports(module, plan):
        return module.name, name
    if name in module.imports:
        if mention.binds:
            raise module.refusal(mention.node, f"{name} is imported, and then bound again")
        return resolve(module.imports[name], plan)
    if isinstance(mention.node, ast.alias) and "." in mention.node.name and not mention.node.asname:
        raise module.refusal(mention.node, f"`import {mention.node.name}` needs `as` and a name")
    return (module.name if name in module.defined else BUILT_IN), name


def _is_looked_through(module: Origin, attribute: ast.Attribute, plan: Plan) -> bool:
    return is_joined(module[0], plan) or plan.sources.number((module[0], attribute.attr)) is not None


def checked(origin: Origin, line: int, user: Module, plan: Plan) -> Origin:
    path, name = origin = resolve(origin, plan)
    if name and is_joined(path, plan):
        owner = plan.sources[path]
        if name in owner.deleted or (name not in owner.defined and name not in owner.imports):
            raise user.refusal(line, f"{path} has no {name}")
        if name in owner.rebound:
            raise user.refusal(line, f"{path} changes {name} with `global`: read it through a function")
    return origin


def _check_imports(module: Module, plan: Plan) -> None:
    for name, origin in module.imports.items():
        line = module.import_lines[name]
        if name == "*":
            raise module.refusal(line, "`import *` does not say which names it binds")
        if "." in name:
            raise module.refusal(line, f"`import {name}` needs `as` and a name")
        checked(origin, line, module, plan)


def _check_classes(module: Module) -> None:
    """In a class's body, a name means the global until the class binds it."""
    for each in module.all_mentions:
        node, owner = each.node, each.scope.node
        if isinstance(node, ast.Name) and isinstance(owner, ast.ClassDef) and not each.binds:
            start = max((s.lineno for s in owner.body if s.lineno <= node.lineno), default=owner.lineno)
            is_global = each.name in module.defined or each.name in module.imports
            if is_global and each.scope.bound.get(each.name, 0) >= start:
                raise module.refusal(node, f"{each.name} is both a global and a member of the class")
