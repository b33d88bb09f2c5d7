"""A whole game on the whole firmware, checked against what the hands meant to do."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.games.contract import Event, Game
from sevenseas.grid import PORTS
from sevenseas.storage import error_log, names, record_file
from sevenseas.storage.picks import Picks
from sevenseas.storage.settings import Settings
from sevenseas_host import boards
from sevenseas_host.firmware_build.tracebacks import in_source_terms
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.formats.records import Record
from sevenseas_host.matches.selfplay import Match
from sevenseas_host.sim import ready
from sevenseas_host.sim.players.family import Family, players_for
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.players.interpreter import Interpreter
from sevenseas_host.sim.players.power_cuts import PowerCuts
from sevenseas_host.sim.rig import Rig, new_rig


class Unfaithful(Refused):
    """The board's record is not the game that the hands played."""


@dataclass
class Plan:
    game: str = games.NAMES[0]
    players: int = 2
    seed: int = 0
    follow: Record | None = None
    clumsy: bool = False
    power_cuts: int = 0
    chip: bool = False
    quick: bool = True
    helm_only: bool = False  # needs `follow`, since there are no pieces to look at
    bots: dict[int, str] = field(default_factory=dict)  # by place in the order of play
    options: dict[str, Any] = field(default_factory=dict)  # of the game's offer, by name
    board: boards.Board = None
    language: str = "en"
    names: dict[str, str] = field(default_factory=dict)  # by port


@dataclass
class Outcome:
    record: Record
    mishaps: Counter[str]
    ms: int


def make_rig(plan: Plan) -> Rig:
    return new_rig(plan.seed, plan.chip, plan.board)


def gather(plan: Plan, rig: Rig) -> Family:
    """Ready a board that is off and empty, switch it on, and seat a family at it."""
    ready.calibration_of(rig.deck).save(rig.files)
    settings = Settings()
    settings.quick, settings.helm_only = int(plan.quick), int(plan.helm_only)
    settings.language = plan.language
    settings.save(rig.files)
    if plan.names:
        names.save(rig.files, list(plan.names.values()))
        picks = Picks()
        picks.names = plan.names
        picks.save(rig.files)
    if plan.follow:
        ready.load_dice(rig.files, plan.follow)
    rig.power_on()
    return seat(plan, rig)


def seat(plan: Plan, rig: Rig) -> Family:
    """At a board that is switched on."""
    rng = random.Random(f"plan {plan.seed}")
    if plan.follow:
        game, players = plan.follow.header["game"], plan.follow.header["players"]
        script, presses = (choice for choice, _ in _choices_in(plan.follow, {})), len(plan.follow.events)
    else:
        seats: list[str] = rng.sample(PORTS, plan.players)
        game, players = plan.game, games.clockwise(seats, seats[0])
        script, presses = None, players_for(game).PRESSES
    hands = Hands(rig, plan.seed, plan.clumsy, PowerCuts(plan.power_cuts, presses, rng))
    if plan.language != "en" or plan.names:
        hands.read = Interpreter(plan.language, plan.names, game).read
    bots = {players[place]: level for place, level in plan.bots.items()}
    return Family(hands, game, players, script, bots, plan.options)


def simulate(plan: Plan) -> Outcome:
    if not boards.load(plan.board).feels_pieces():  # with no pieces to look at, they act out a game of bots'
        options = {"length": "short"} | plan.options
        match = Match(plan.game, ["mate"] * plan.players, plan.seed, options)
        plan = replace(plan, helm_only=True, clumsy=False, follow=plan.follow or match.play(0).record)
    with closing(make_rig(plan)) as rig:
        return play_out(plan, gather(plan, rig))


def play_out(plan: Plan, family: Family) -> Outcome:
    rig, follow = family.hands.rig, plan.follow
    try:
        if follow and follow.game().phase != "over":
            family.play(lambda: _events_saved(rig) >= len(follow.events))
        else:
            family.play()
    finally:
        if log := error_log.read(rig.files):
            traceback = in_source_terms(log.decode(errors="replace"))
            raise Unfaithful(f"the firmware logged an exception:\n{traceback}")
    record = saved_record(rig.files)
    _audit(record, family.meant)
    if follow:
        if record.events[: len(follow.events)] != follow.events:
            raise Unfaithful("the board's record differs from the one that the hands followed")
        record = Record(follow.header, record.events[: len(follow.events)])
    return Outcome(record, family.hands.mishaps, rig.ms)


def _events_saved(rig: Rig) -> int:
    return b"".join(record_file.RecordFile(rig.files).whole()).count(b"\n") - 1


def _choices_in(record: Record, bots: dict[str, str]) -> Iterator[tuple[Event, int]]:
    """Each choice that a person made, less the draws in it, with its line."""
    game = games.start(record.header)
    for line, event in enumerate(record.events, 2):
        if game.is_choice() and game.player not in bots:
            yield choice_behind(event, game), line
        game.apply(event)


def choice_behind(event: Event, game: Game) -> Event:
    """The choice that gave this next event, less the draws in it."""
    luck = game.luck_in(event)

    def gives_event(choice: Event) -> bool:
        falls = (fall for _, fall in luck)
        return game.with_luck(choice, lambda _, sides: next(falls, 0) % sides) == event

    return next(filter(gives_event, game.choices())) if luck else event


def _audit(record: Record, meant: list[Event]) -> None:
    made = list(_choices_in(record, record.header.get("table", {}).get("bots", {})))
    for (choice, line), wish in zip(made, meant, strict=False):
        if choice != wish:
            raise Unfaithful(f"line {line} of the board's record is {choice}, and the hands meant {wish}")
    if len(made) != len(meant):
        raise Unfaithful(f"the hands made {len(meant)} choices, and the board recorded {len(made)}")
