"""The rules. A turn is two events, such as {"roll": 3} and {"walk": 2}."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import games
from sevenseas.errors import Illegal

if TYPE_CHECKING:
    from sevenseas.games.contract import Draw, Event, Header

STEPS = {"short": 7, "long": 10}
FACES = 3


def new_header(players: list[str], options: dict[str, Any], draw: Draw) -> Header:
    length = games.read_length(options.get("length", "short"))
    return {"format": 1, "game": "plank", "players": players, "length": length}


def start(header: Header) -> Position:
    return Position(header)


class Position:
    def __init__(self, header: Header) -> None:
        self.players = games.read_players(header)
        self.left = STEPS[games.read_length(header.get("length"))]
        self.phase = "roll"
        self.winners: list[str] = []
        self.rolled = self.turns = self.reveals = 0

    @property
    def player(self) -> str:
        return self.players[self.turns % len(self.players)]

    def choices(self) -> list[Event]:
        return [{"walk": steps} for steps in range(1, min(self.rolled, self.left) + 1)]

    def is_choice(self) -> bool:
        return self.phase == "walk"

    def with_luck(self, choice: Event | None, draw: Draw) -> Event:
        return choice or {"roll": 1 + draw("roll", FACES)}

    def luck_in(self, event: Event) -> list[tuple[str, int]]:
        return [("roll", event["roll"] - 1)] if "roll" in event else []

    def apply(self, event: Event) -> None:
        if self.phase == "roll" and event in [{"roll": face + 1} for face in range(FACES)]:
            self.phase, self.rolled = "walk", int(event["roll"])
        elif event in self.choices():
            self._walk(int(event["walk"]))
        else:
            raise Illegal("a turn is a roll, and then a walk of up to that many steps")

    def _walk(self, steps: int) -> None:
        self.left -= steps
        self.winners = [] if self.left else [self.player]
        self.phase, self.rolled = "roll" if self.left else "over", 0
        self.turns += 1

    def position(self) -> dict[str, Any]:
        return {"phase": self.phase, "left": self.left, "winners": list(self.winners)}

    def snapshot(self) -> dict[str, Any]:
        return dict(self.position(), rolled=self.rolled, turns=self.turns)

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.phase, self.left, self.winners = snapshot["phase"], snapshot["left"], list(snapshot["winners"])
        self.rolled, self.turns = snapshot["rolled"], snapshot["turns"]
