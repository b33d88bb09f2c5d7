"""Game records on the desktop."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sevenseas import games
from sevenseas.errors import Malformed
from sevenseas.games.contract import Event, Game, Header
from sevenseas_host.formats import jsonlines
from sevenseas_host.formats.text import refusals_about

LARGEST_RECORD = 8 * 2**20


@dataclass
class Record:
    header: Header
    events: list[Event]

    def text(self) -> str:
        return "".join(json.dumps(line) + "\n" for line in (self.header, *self.events))

    def game(self) -> Game:
        game = games.start(self.header)
        for event in self.events:
            game.apply(event)
        return game


def _checked(path: Path) -> Iterator[tuple[Game, Event]]:
    """The header and then each event, with the game as it stands after that line."""
    game = None
    for number, value in jsonlines.read(path, LARGEST_RECORD):
        with refusals_about(f"{path}: line {number}"):
            if game is None:
                game = games.start(value)
            else:
                game.apply(value)
        yield game, value
    if game is None:
        raise Malformed(f"{path}: line 1: the file is empty, and a record starts with its header")


def replay(path: Path) -> Game:
    """The game after a record's last event, without keeping the events."""
    lines = _checked(path)
    game, _ = next(lines)
    for _ in lines:
        pass
    return game


def read(path: Path) -> Record:
    header, *events = (value for _, value in _checked(path))
    return Record(header, events)
