"""The methods that `Table` had before its parts took them over, and its list of titles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.table.contract import Result, Scene
    from sevenseas.table.table import Table

TITLES = tuple(games.title_of(name) for name in games.NAMES)


def sense(self: Table, hasty: bool = False) -> None:
    self.input.read(hasty, bool(self.settings.helm_only))


def show(self: Table) -> None:
    self.output.show(self.settings)


def since(self: Table, then: int) -> int:
    return self.clock.since(then)


def work(self: Table, job: Scene[Result]) -> Scene[Result]:
    return self.clock.work(job)


def pressed(self: Table, port: str, or_click: bool = False) -> bool:
    return self.input.pressed(port, or_click)


def heading(self: Table, port: str) -> int:
    return self.input.heading(port)


def draw(self: Table, kind: str, sides: int) -> int:
    return self.dice.draw(kind, sides)


def think(self: Table, level: str) -> Scene[Event]:
    return self.session.think(level)


def play(self: Table, choice: Event | None) -> Event:
    return self.session.play(choice)
