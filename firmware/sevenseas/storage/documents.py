"""Small versioned JSON files. A write is whole or not at all."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from sevenseas.errors import Malformed

if TYPE_CHECKING:
    from sevenseas.hardware import Files

DRAFT = "draft.tmp"


def parse(text: bytes) -> dict[str, Any]:
    if text.startswith(b"\xef\xbb\xbf"):
        text = text[3:]
    try:
        value = json.loads(text.decode())
    except (ValueError, RuntimeError):  # the second is JSON nested too deeply
        raise Malformed("it is not JSON")
    if not isinstance(value, dict):
        raise Malformed("it is not a JSON object")
    return value


def read(files: Files, name: str, most_bytes: int, version: int = 1) -> dict[str, Any] | None:
    """The document, in that format or an older one, or None if there is no such file. Raises Malformed."""
    if name not in files.names():
        return None
    with files.open(name, "rb") as file:
        size = file.seek(0, 2)
        if size > most_bytes:
            raise Malformed("it is over the limit of %d bytes" % most_bytes)
        file.seek(0)
        document = parse(file.read(size))
    if document.get("format") not in range(1, version + 1):
        raise Malformed("it is not in format " + " or ".join(map(str, range(1, version + 1))))
    return document


def write(files: Files, name: str, document: dict[str, Any]) -> None:
    replace(files, name, json.dumps(document).encode())


def replace(files: Files, name: str, contents: bytes) -> None:
    with files.open(DRAFT, "wb") as file:
        file.write(contents)
    files.rename(DRAFT, name)


def discard(files: Files, name: str) -> None:
    if name in files.names():
        files.remove(name)


def name_aside(files: Files, name: str) -> str:
    """A name that no file has, under which to keep a damaged one."""
    taken, number = files.names(), 1
    while "damaged-%d-%s" % (number, name) in taken:
        number += 1
    return "damaged-%d-%s" % (number, name)


def set_aside(files: Files, name: str) -> None:
    files.rename(name, name_aside(files, name))
