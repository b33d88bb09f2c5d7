"""Fills in a module on the board from the table that the build wrote. The game itself never loads this.

Each entry is a line with a module's name and a length, and then that many bytes of statements to run in it.
"""

from __future__ import annotations

import sys
from typing import Any

from sevenseas.legacy.names import add_members, find

TABLE = "/lib/sevenseas/legacy/forwarding.txt"


def forward(path: str) -> None:
    _run(path, sys.modules[path].__dict__)


def _run(path: str, names: dict[str, Any]) -> None:
    names["_forwarding"] = sys.modules[__name__]
    exec(_statements_for(path.encode()), names)


def _statements_for(path: bytes) -> bytes:
    with open(TABLE, "rb") as table:
        while heading := table.readline():
            name, length = heading.split()
            if name == path:
                return table.read(int(length))
            table.seek(int(length), 1)
    return b""


def stand_in(names: dict[str, Any], path: str) -> None:
    """Give an old path all that the module at the new one has."""
    __import__(path)
    forward(path)  # it has no old names yet if the game imported it
    found = sys.modules[path].__dict__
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
    add_members(owner, {old: new for old, new in members.items() if old not in owner.__dict__})


def visit(path: str) -> None:
    """Give old members to the classes of a module that was joined to another, without importing it."""
    _run(path, {})
