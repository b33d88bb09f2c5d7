"""What a user's bot is handed: all that its player can see, and nothing else."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.games.contract import Draw, Event, Game
from sevenseas_host.jobs import finish

__all__ = ["UNSEEN", "Seat", "seat_at"]

UNSEEN = "?"


@dataclass(frozen=True)
class Seat:
    """Everything here is the bot's own copy, which it may change."""

    name: str  # of the game
    player: str  # the bot's port
    choices: list[Event]  # it returns one of these
    position: dict[str, Any]  # as `sevenseas replay --json` gives it, with "?" for gold that is unseen
    game: Any  # the rules at this position, with unseen gold as 0 and unseen cards in the order of a new pack
    random: Random  # seeded by the command

    def ask(self, level: str) -> Event:
        """What one of the board's own bots would choose in `game`."""
        if level not in games.LEVELS:
            raise ValueError(f"{level!r} is not one of {', '.join(games.LEVELS)}")
        return think_through(self.name, self.game, level, lambda _, sides: self.random.randrange(sides))


def think_through(name: str, game: Game, level: str, draw: Draw) -> Event:
    """Run a built-in bot until it has chosen."""
    return finish(games.part(name, "bots").think(game, level, draw))


def _hide_gold(game: Any) -> dict[str, Any]:
    """A player knows the chests that they have banked, and no other: not even the one aboard."""
    game.chests = dict.fromkeys(sorted(game.chests), 0)
    rivals = [port for port in game.players if port != game.player]
    for port in game.players:
        game.cargo[port] = None if game.cargo[port] is None else 0
    for port in rivals:
        game.hoards[port] = [0] * len(game.hoards[port])
    position = game.position()
    position["chests"] = dict.fromkeys(position["chests"], UNSEEN)
    position["cargo"] = {port: None if gold is None else UNSEEN for port, gold in game.cargo.items()}
    position["hoards"] |= {port: [UNSEEN] * len(game.hoards[port]) for port in rivals}
    return position


def _hide_cards(game: Any) -> dict[str, Any]:
    """Only the top card of each pile is face up."""
    game.piles = [pile[:1] + sorted(pile[1:]) for pile in game.piles]
    game.deck = sorted(game.deck)
    return game.position()


# Each takes the secrets out of a copy of its game, and returns the position.
_HIDE: dict[str, Callable[[Any], dict[str, Any]]] = {"pirates-gold": _hide_gold, "distant-seas": _hide_cards}


def seat_at(name: str, game: Game, seed: int = 0) -> Seat:
    """The view of the player whose turn it is."""
    if name not in _HIDE:
        raise Refused(f"a bot of your own can't play {name}: matches/seat.py does not know its secrets")
    copy = deepcopy(game)
    position = _HIDE[name](copy)
    return Seat(name, game.player, game.choices(), position, copy, Random(seed))
