"""Keeps every released path and name working on the board, from the table in `sevenseas.legacy.paths`.

A path that the game never imports holds only a stub, and what the stub does is an entry in one shared file.
The stubs are small enough to lie inside their folders, where a file of its own would take 4 KB of flash.
"""

import ast
from collections import defaultdict
from dataclasses import replace

from sevenseas.legacy.paths import MEMBERS, MOVED, RENAMED
from sevenseas_host.firmware_build.compile import module_name
from sevenseas_host.firmware_build.linking import Linked

STUB = Linked('__import__("sevenseas")._forward(__name__)\n')
_IF_WANTED = f'if __import__("sevenseas").keeps_old_names: {STUB.text}'


def with_forwarders(modules: dict[str, Linked]) -> tuple[dict[str, Linked], str]:
    """The modules to compile by file name, and the table that `sevenseas.legacy.forwarding` reads."""
    files = {module_name(file): file for file in modules}
    statements = _old_names({name: modules[file] for name, file in files.items()})
    built = {}
    for name, file in files.items():
        module = modules[file]
        if module.joined_to and (statements[name] or not module.is_used):
            statements[name][:0] = module.text.splitlines()
        statements[name][:0] = module.on_request.splitlines()
        if not module.is_used:
            module = STUB
        elif statements[name]:
            module = replace(module, text=module.text + _IF_WANTED)
        built[file] = module
    for old, new in MOVED.items():
        if new in files and old not in files:
            built[old.replace(".", "/") + ".py"] = STUB
            # One after the other, since one inside the other would need more stack.
            imports = [f"__import__({each!r})" for each in (modules[files[new]].joined_to, new) if each]
            statements[old] = [*imports, f"_forwarding.stand_in(globals(), {new!r})"]
    entries = {name: "\n".join(each) + "\n" for name, each in sorted(statements.items()) if each}
    return built, "".join(f"{name} {len(text.encode())}\n{text}" for name, text in entries.items())


def _old_names(modules: dict[str, Linked]) -> defaultdict[str, list[str]]:
    statements = defaultdict(list)
    for path, renamed in RENAMED.items():
        if path in modules:
            statements[path] += [f"{old} = {new}" for old, new in renamed.items() if ":" not in new]
            if elsewhere := {old: new for old, new in renamed.items() if ":" in new}:
                statements[path].append(f"_forwarding.find_elsewhere(globals(), {elsewhere})")
    for owner, members in MEMBERS.items():
        path, name = owner.split(":")
        if path in modules:
            statements[path].append(f"_forwarding.give_members({name}, {members})")
            if modules[path].joined_to:
                unit, spelling = _home_of(name, modules[path])
                statements[unit].append(f"_forwarding.give_members({spelling}, {members})")
    return statements


def _home_of(name: str, forwarder: Linked) -> tuple[str, str]:
    """The unit that a forwarder takes this name from, and what it is called there."""
    imports = [node for node in ast.parse(forwarder.text).body if isinstance(node, ast.ImportFrom)]
    homes = {
        each.asname or each.name: (node.module or "", each.name) for node in imports for each in node.names
    }
    return homes[name]
