"""Bots play whole games of either kind, on every core."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import Any

from sevenseas import games
from sevenseas.games.contract import Draw, Event, Game
from sevenseas.games.pirates_gold.data.random_charts import new_chart
from sevenseas.grid import PORTS
from sevenseas_host import cores
from sevenseas_host.formats.records import Record
from sevenseas_host.matches import user_bots
from sevenseas_host.matches.seat import think_through

MOST_TURNS = 1000


def seeded(*seed: object) -> Draw:
    """Dice that fall alike for one seed on every machine."""
    lots = Random(" ".join(map(str, seed)))
    return lambda kind, sides: lots.randrange(sides)


def decide(name: str, game: Game, level: str, draw: Draw) -> Event | None:
    """That bot's choice, or None when chance comes next. `level` may also name a user's bot."""
    if not game.is_choice() and not game.choices():
        return None
    if level in games.LEVELS:
        return think_through(name, game, level, draw)
    return user_bots.choice_of(level, name, game, draw) if game.is_choice() else game.choices()[0]


@cache
def _seatings(count: int) -> list[tuple[list[str], tuple[int, ...]]]:
    """Every choice of ports, starter and seats. Each run of `count` gives every entrant every place."""
    return [
        (list(ports[start:] + ports[:start]), order[shift:] + order[:shift])
        for rest in permutations(range(1, count))
        for order in [(0, *rest)]
        for ports in combinations(PORTS, count)
        for start in range(count)
        for shift in range(count)
    ]


@dataclass
class Outcome:
    number: int  # from 0
    entrants: dict[str, int]  # each port's place in the match's levels, in order of play
    winners: list[str]  # none if the game was stopped
    turns: int
    record: Record
    first_round: list[str] = field(default_factory=list)  # the ports, in the order of their first choices


class GameSpoiled(user_bots.BotFailed):
    """A user's bot failed. The arguments are the message, the game's number and its record so far."""

    def __str__(self) -> str:
        return self.args[0]


@dataclass
class Match:
    game: str
    levels: list[str]
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    uncharted: bool = False  # a new Pirates Gold chart for each game

    def play(self, number: int) -> Outcome:
        """That game of the match. It depends on no other, so any core can play it."""
        seatings = _seatings(len(self.levels))
        ports, order = seatings[number % len(seatings)]
        entrants = dict(zip(ports, order, strict=True))
        dice, whims = seeded(self.seed, number), seeded(self.seed, number, "bots")
        options = self.options | {"chart": new_chart(dice)} if self.uncharted else self.options
        header = games.new_header(self.game, list(ports), options, dice)
        header["bots"] = {port: self.levels[entrants[port]] for port in ports}
        game, record, first_round = games.start(header), Record(header, []), []
        while game.phase != "over" and game.turns < MOST_TURNS:
            if game.player not in first_round and game.is_choice():
                first_round.append(game.player)
            try:
                choice = decide(self.game, game, header["bots"][game.player], whims)
            except user_bots.BotFailed as error:
                where = f"This was in game {number + 1}, after {len(record.events)} events."
                raise GameSpoiled(f"{error}\n{where}", number, record) from None
            record.events.append(game.with_luck(choice, dice))
            game.apply(record.events[-1])
        return Outcome(number, entrants, game.winners, min(game.turns + 1, MOST_TURNS), record, first_round)

    def outcomes(self, count: int, jobs: int | None = None) -> Iterator[Outcome]:
        """The first `count` games, in order."""
        jobs = min(jobs or cores.count(), count)
        return map(self.play, range(count)) if jobs == 1 else cores.spread(self.play, range(count), jobs)
