"""The rules of Walk the Plank. Its one event is {"walk": 1} or {"walk": 2}."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import games
from sevenseas.errors import Illegal

if TYPE_CHECKING:
    from sevenseas.games.contract import Draw, Event, Header


def new_header(players: list[str], options: dict[str, Any], draw: Draw) -> Header:
    length = games.read_length(options.get("length", "short"))
    return {"format": 1, "game": "plank", "players": players, "length": length}


def start(header: Header) -> Plank:
    return Plank(header)


class Plank:
    def __init__(self, header: Header) -> None:
        self.players = games.read_players(header)
        self.left = 10 if games.read_length(header.get("length")) == "long" else 7
        self.phase = "walk"
        self.winners: list[str] = []
        self.turns = self.reveals = 0

    @property
    def player(self) -> str:
        return self.players[self.turns % len(self.players)]

    def choices(self) -> list[Event]:
        return [{"walk": steps} for steps in (1, 2) if steps <= self.left]

    def is_choice(self) -> bool:
        return self.phase == "walk"

    def with_luck(self, choice: Event | None, draw: Draw) -> Event:
        return choice or {}

    def luck_in(self, event: Event) -> list[tuple[str, int]]:
        return []

    def apply(self, event: Event) -> None:
        if event not in self.choices():
            raise Illegal("a move is one step or two, and ends on the plank")
        self.left -= event["walk"]
        if not self.left:
            self.phase, self.winners = "over", [self.player]
        self.turns += 1

    def position(self) -> dict[str, Any]:
        return {"phase": self.phase, "left": self.left, "turns": self.turns, "winners": list(self.winners)}

    def snapshot(self) -> dict[str, Any]:
        return self.position()

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.phase, self.left, self.turns = snapshot["phase"], snapshot["left"], snapshot["turns"]
        self.winners = list(snapshot["winners"])
