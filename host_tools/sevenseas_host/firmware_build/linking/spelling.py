"""Chooses what each global is called in its unit."""

import ast
import builtins
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from sevenseas.legacy.paths import RENAMED
from sevenseas_host.firmware_build.linking.modules import Module, Origin
from sevenseas_host.firmware_build.linking.references import BUILT_IN, Reference

# MicroPython's compiler knows these by their spelling.
_FIXED = (("sevenseas.fast", "micropython"), ("micropython", ""))
_NOT_SPARE = {*dir(builtins), "const", "micropython", *(old for each in RENAMED.values() for old in each)}


def attribute_names(modules: Iterable[Module]) -> list[str]:
    """The board must keep these anyway. It keeps every other name too, in about 15 bytes, until it is off."""
    names = dict.fromkeys(name for module in modules for name in module.attributes)
    return [name for name in names if name not in _NOT_SPARE and name.islower() and name[:2] != "__"]


def spell(
    users: Mapping[Origin, list[Reference]], kept: Mapping[str, Origin], spare: list[str]
) -> dict[Origin, str]:
    """No global gets the name of another, nor of a local in any place where it is used.

    `kept` holds the names that are spoken for. Classes keep theirs, since error messages show them.
    Every other global takes a `spare` name while they last.
    """
    owners = {**kept} | {each[1] or each[0]: each for each in users if each[0] == BUILT_IN or each in _FIXED}
    spellings = {}
    for origin, references in users.items():
        plain = origin[1] or origin[0].rpartition(".")[2]
        keeps = owners.get(plain) == origin or any(isinstance(r.node, ast.ClassDef) for r in references)
        spellings[origin] = next(
            name
            for name in _candidates(plain, origin, [] if keeps else spare)
            if owners.get(name, origin) == origin and not any(r.scope.hides(name) for r in references)
        )
        owners[spellings[origin]] = origin
    return spellings


def _candidates(plain: str, origin: Origin, spare: list[str]) -> Iterator[str]:
    if plain in spare:
        yield plain
    yield from spare
    yield plain
    for number in count():
        yield f"{origin[0].rpartition('.')[2]}_{plain}{number or ''}"
