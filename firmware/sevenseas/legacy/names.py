"""Gives a module and its classes their old names back. It runs on the board and on CPython alike."""

from __future__ import annotations

import sys
from typing import Any


def find(target: str) -> Any:
    """What "some.module:name" stands for."""
    path, name = target.split(":")
    __import__(path)
    return getattr(sys.modules[path], name)


def add_members(owner: type, members: dict[str, str]) -> None:
    for old, new in members.items():
        setattr(owner, old, find(new) if ":" in new else _forwarded(new.split(".")))


def _forwarded(path: list[str]) -> property:
    def holder(instance: Any) -> Any:
        for name in path[:-1]:
            instance = getattr(instance, name)
        return instance

    return property(
        lambda instance: getattr(holder(instance), path[-1]),
        lambda instance, value: setattr(holder(instance), path[-1], value),
    )
