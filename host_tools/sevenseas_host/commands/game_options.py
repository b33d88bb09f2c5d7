"""Gives a command a flag for each option that a game declares, such as `--target` and `--lead`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from sevenseas import games
from sevenseas.grid import PORTS
from sevenseas.options import Option
from sevenseas.words import text_of
from sevenseas_host.matches.selfplay import seeded

# `tournament` has its own --length and --chart, which mean more.
_WITHOUT_FLAGS = ("length", "chart_name")


def _declared(game: str, chosen: dict[str, Any]) -> list[Option]:
    options = games.part(game, "offer").options(None, chosen)
    return [option for option in options if option.name not in _WITHOUT_FLAGS]


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _allowed(option: Option) -> str:
    if isinstance(option.values, range):
        return f"{option.values[0]} to {option.values[-1]}"
    return " or ".join(map(str, option.values))


def _described(option: Option) -> str:
    return f'{_allowed(option)} ({option.default}, "{text_of(option.line(option.default))}")'


def _by_name() -> dict[str, dict[str, Option]]:
    """Two games may have an option of the same name."""
    found: dict[str, dict[str, Option]] = {}
    for game in games.NAMES:
        for option in _declared(game, {}):
            found.setdefault(option.name, {})[game] = option
    return found


def add_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("house rules, as on the board's first page")
    for name, by_game in _by_name().items():
        uses = (f"{game}: {_described(option)}" for game, option in by_game.items())
        group.add_argument(_flag(name), dest=f"option_{name}", metavar="VALUE", help="; ".join(uses))


def chosen_in(args: Namespace, length: str = "short") -> dict[str, Any]:
    """The options that were given for `args.game`. Any other ends the command through `args.misused`."""
    # The length may settle an option, such as the target, on which the values of another depend.
    settled = games.new_header(args.game, list(PORTS[:2]), {"length": length}, seeded(0))
    chosen: dict[str, Any] = {}
    for name, by_game in _by_name().items():
        typed = getattr(args, f"option_{name}")
        if typed is None:
            continue
        if args.game not in by_game:
            args.misused(f"{_flag(name)} is for {' or '.join(by_game)}")
        option = next(each for each in _declared(args.game, settled | chosen) if each.name == name)
        values = {str(value): value for value in option.values}
        if typed not in values:
            args.misused(f"{_flag(name)} must be {_allowed(option)}")
        chosen[name] = values[typed]
    return chosen
