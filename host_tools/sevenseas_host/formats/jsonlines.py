"""Reads JSON Lines as people save it, with any line ending and with blank lines."""

import json
from collections.abc import Iterator
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path
from typing import Any

from sevenseas.errors import Malformed, Refused
from sevenseas_host.formats.text import encoding_of, refusals_about

LONGEST_LINE = 64 * 1024


def read(path: Path, most_bytes: int) -> Iterator[tuple[int, Any]]:
    """Each value with its line number, from 1. One line is in memory at a time."""
    too_big = Refused(f"{path}: the file is over the limit of {most_bytes // 2**20} MB")
    if path.stat().st_size > most_bytes:
        raise too_big
    with BufferedReader(FileIO(path), LONGEST_LINE) as raw:
        with refusals_about(path):
            encoding, size = encoding_of(raw.peek()), 0
        text = TextIOWrapper(raw, encoding, errors="replace")
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            size += len(line)
            if size > most_bytes:  # a pipe has no size to check beforehand
                raise too_big
            if line.strip() or len(line) > LONGEST_LINE:
                with refusals_about(f"{path}: line {number}"):
                    value = _parse(line)
                yield number, value


def _parse(line: str) -> Any:
    if len(line) > LONGEST_LINE:
        raise Malformed(f"the line is over the limit of {LONGEST_LINE} characters")
    try:
        return json.loads(line.strip(), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        column = len(line) - len(line.lstrip()) + error.colno
        raise Malformed(
            f"not one JSON value: {error.msg} (column {column}). Each line holds one whole {{...}} alone"
        ) from None
    except (RecursionError, ValueError):
        raise Malformed("the JSON is nested too deeply, or a number is too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed(f"the key {key[:40]!r} is given twice")
        found[key] = value
    return found
