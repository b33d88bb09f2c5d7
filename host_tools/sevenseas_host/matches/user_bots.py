"""Loads a user's bot, asks it for a choice, and says plainly what it did wrong."""

import json
import reprlib
import sys
import traceback
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from copy import deepcopy
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import signature
from pathlib import Path
from types import ModuleType

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.games.contract import Draw, Event, Game
from sevenseas_host.matches.seat import Seat, seat_at

HELP = f"{', '.join(games.LEVELS)}, or your own bot as FILE.py or module:function"
_USUAL_FUNCTION = "choose"


class BotFailed(Refused):
    """A user's bot would not load, crashed, or made an illegal choice."""


def level_or_bot(text: str) -> str:
    """Checks the form of a command's argument."""
    source, function = _parts(text)
    is_module = ":" in text and all(part.isidentifier() for part in source.split("."))
    if text not in games.LEVELS and not (function.isidentifier() and (_is_file(source) or is_module)):
        raise ArgumentTypeError(f"{text!r} is not {HELP}")
    return text


def _is_file(source: str) -> bool:
    return source.lower().endswith(".py")


def _parts(bot: str) -> tuple[str, str]:
    source, colon, function = bot.rpartition(":")
    return (source, function) if colon and not _is_file(bot) else (bot, _USUAL_FUNCTION)


def check(levels: list[str]) -> None:
    """Load each user's bot among them, so that a mistake shows before any game starts."""
    for level in levels:
        if level not in games.LEVELS:
            _load(level, Path.cwd())


@cache
def _load(bot: str, folder: Path) -> Callable[[Seat], object]:
    source, name = _parts(bot)
    if _is_file(source) and not (folder / source).is_file():
        raise BotFailed(f"{source}: there is no such file")
    with _running(bot, "could not be loaded"):
        module = _import_file(folder / source) if _is_file(source) else _import_from(folder, source)
    function = getattr(module, name, None)
    if not callable(function):
        raise BotFailed(f"{source}: it has no function {name}(seat)")
    try:
        with suppress(ValueError):  # a function in C may have no signature
            signature(function).bind(None)
    except TypeError:
        raise BotFailed(f"{source}: {name} must take one argument, the seat") from None
    return function


def _import_from(folder: Path, module: str) -> ModuleType:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    return import_module(module)


def _import_file(path: Path) -> ModuleType:
    """Under a name of its own, so that a bot called random.py hides nothing. It may import its neighbours."""
    spec = spec_from_file_location(f"sevenseas_bot_{len(sys.modules)}", path, loader=None)
    if spec is None or spec.loader is None:
        raise ImportError("its name must end in .py, in small letters")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _running(bot: str, failure: str) -> Iterator[None]:
    """What a bot prints goes to standard error, which keeps --json clean."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        cause = error.msg if isinstance(error, SyntaxError) else str(error)
        raise BotFailed(
            f"{_place_of(error) or bot}: the bot {failure}: {type(error).__name__}: {cause}"
        ) from error


def _place_of(error: BaseException) -> str | None:
    """The last line of the user's own code that was running."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}: line {error.lineno}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in sys.stdlib_module_names and package not in ("sevenseas", "sevenseas_host"):
            return f"{frame.f_code.co_filename}: line {line}"
    return None


def choice_of(bot: str, name: str, game: Game, draw: Draw) -> Event:
    function, seat = _load(bot, Path.cwd()), seat_at(name, game, draw("bot", 2**32))
    choices = deepcopy(seat.choices)
    with _running(bot, f"crashed, playing {game.player} in the {game.phase} phase"):
        choice = function(seat)
        if isinstance(choice, dict) and choice in choices:
            return choices[choices.index(choice)]
    some = ", ".join(map(json.dumps, choices[:3])) + (" ..." if len(choices) > 3 else "")
    raise BotFailed(
        f"{bot}: illegal choice {reprlib.repr(choice)} for {game.player} in the {game.phase} phase. "
        f"{_objection(game, choice)}It must return one of the {len(choices)} in seat.choices: {some}"
    )


def _objection(game: Game, choice: object) -> str:
    """The rule that it breaks, as a sentence, if the rules can name one."""
    if isinstance(choice, dict) and all(isinstance(key, str) for key in choice):
        try:
            deepcopy(game).apply(choice)
        except Refused as error:
            return f"The rules say: {str(error).rstrip('.')}. "
        except (TypeError, ValueError):  # it holds something that no record could
            pass
    return ""
