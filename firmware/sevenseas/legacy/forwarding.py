"""Fills in a module on the board from the table that the build wrote. The game itself never loads this.

Each entry is a line with a module's name and a length, and then that many bytes of statements to run in it.
"""

from __future__ import annotations

import sys
from typing import Any

from sevenseas.legacy.names import add_members, find

TABLE = "/lib/sevenseas/legacy/forwarding.txt"


def statements_for(path: str) -> bytes:
    with open(TABLE, "rb") as table:
        while heading := table.readline():
            name, length = heading.split()
            if name == path.encode():
                return b"from sevenseas.legacy import forwarding as _forwarding\n" + table.read(int(length))
            table.seek(int(length), 1)
    return b""


def stand_in(names: dict[str, Any], path: str) -> None:
    """Give an old path all that the module at the new one has."""
    found = sys.modules[path].__dict__
    if "_forwarding" not in found:  # the game imported it, so it has no old names yet
        exec(statements_for(path), found)
    names.update({name: value for name, value in found.items() if not name.startswith("__")})
    for old, target in found.get("_elsewhere", {}).items():
        names[old] = find(target)


def find_elsewhere(names: dict[str, Any], targets: dict[str, str]) -> None:
    """Let a module answer for names that other modules now hold, importing those only when asked."""

    def missing(name: str) -> Any:
        if name in targets:
            return find(targets[name])
        # MicroPython asks this before it looks for a submodule, and would stop at an error.
        if "__path__" in names and name[0] != "_":
            try:
                return __import__(names["__name__"] + "." + name, None, None, [name])
            except ImportError:
                pass
        raise AttributeError(name)

    names["_elsewhere"], names["__getattr__"] = targets, missing


def give_members(owner: type, members: dict[str, str]) -> None:
    """A member that another module holds is imported at its first use. Sooner would overflow the stack."""
    for old, new in members.items():
        if ":" in new:
            setattr(owner, old, _on_first_use(owner, old, new))
        else:
            add_members(owner, {old: new})


def _on_first_use(owner: type, old: str, new: str) -> property:
    def ready(instance: Any) -> Any:
        setattr(owner, old, find(new))
        return instance

    return property(
        lambda instance: getattr(ready(instance), old),
        lambda instance, value: setattr(ready(instance), old, value),
    )
