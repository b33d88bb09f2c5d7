# pyright: reportMissingImports=false
"""Makes CPython's `import` honour `paths`. An old path gives the very module that the new one does."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from typing import Any

from sevenseas.legacy import names
from sevenseas.legacy.paths import MEMBERS, MOVED, RENAMED


def _under_new_parent(old: str) -> str:
    """`from package import module` looks for the module under the name that the package has today."""
    parent, _, child = old.rpartition(".")
    return MOVED.get(parent, parent) + "." + child


_ALIASES = MOVED | {
    _under_new_parent(old): new for old, new in MOVED.items() if _under_new_parent(old) != new
}
_WITH_OLD_NAMES = RENAMED.keys() | {owner.split(":")[0] for owner in MEMBERS}


class _Alias:
    def __init__(self, new: str) -> None:
        self._new = new

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        sys.modules[module.__name__] = import_module(self._new)

    def get_code(self, name: str) -> Any:
        """For `python -m`."""
        spec: Any = find_spec(self._new)
        return spec.loader.get_code(self._new)


class _OldNamesLoader(SourceFileLoader):
    def exec_module(self, module: Any) -> None:
        super().exec_module(module)
        renamed = RENAMED.get(module.__name__, {})

        def elsewhere(name: str) -> Any:
            if name not in renamed:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return names.find(renamed[name])

        module.__getattr__ = elsewhere
        for old, new in renamed.items():
            if ":" not in new:
                setattr(module, old, getattr(module, new))
        for owner, members in MEMBERS.items():
            if owner.startswith(module.__name__ + ":"):
                names.add_members(getattr(module, owner.split(":")[1]), members)


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name in _ALIASES:
            alias: Any = _Alias(_ALIASES[name])
            return ModuleSpec(name, alias, origin=_ALIASES[name])
        spec = PathFinder.find_spec(name, path) if name in _WITH_OLD_NAMES else None
        if spec and spec.origin:
            spec.loader = _OldNamesLoader(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())  # pyright: ignore[reportAttributeAccessIssue]
