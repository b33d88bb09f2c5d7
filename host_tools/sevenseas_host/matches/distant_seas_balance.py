"""Distant Seas' balance figures, from bots playing each other.

Run it as `python -m sevenseas_host.matches.distant_seas_balance [GAMES]`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from rich.console import Console
from rich.table import Table

from sevenseas.games.contract import Event
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.cards import DESTINATIONS, KINDS, ORIGINS, STORMS
from sevenseas.games.distant_seas.data.world import PORT_SQUARES, REGIONS
from sevenseas.games.distant_seas.rules import DistantSeas
from sevenseas.games.distant_seas.rules.deal import pile_of
from sevenseas.games.distant_seas.rules.fleet import MOST_SHIPS
from sevenseas.games.distant_seas.rules.routes import passages
from sevenseas.grid import PORTS
from sevenseas_host.commands.arguments import whole_number
from sevenseas_host.matches.selfplay import decide, seeded

Tally = dict[str, float]
MOST_EVENTS = 5000


def self_play(levels: Sequence[str], length: str, seed: int) -> Iterator[tuple[DistantSeas, Event]]:
    """Play one game, giving the game just after each event."""
    draw = seeded(seed)
    game = rules.start(rules.new_header(list(PORTS[: len(levels)]), {"length": length}, draw))
    for _ in range(MOST_EVENTS):
        choice = decide("distant-seas", game, levels[game.turn], draw)
        event = game.with_luck(choice, draw)
        game.apply(event)
        yield game, event
        if game.phase == "over":
            return
    raise RuntimeError(f"the bots go round in circles: {levels}, {length} game, seed {seed}")


def tally_game(levels: Sequence[str], length: str, seed: int) -> Tally:
    """What happened in one game. Keys that begin with % are shares, and the rest are counts."""
    seen: Counter[str] = Counter()
    first, largest, game = -1, [0] * len(levels), None
    bought: list[set[str]] = [set() for _ in levels]
    for game, event in self_play(levels, length, seed):
        seen["events"] += 1
        if "place" in event and first < 0:
            first = game.turn
        if "buy" in event:
            bought[game.turn].add(event["buy"])
        largest[game.turn] = max(largest[game.turn], len(game.company.ships))
        for what, _, detail in game.news:
            seen["storms"] += what == "fortune" and detail < STORMS
            seen["ships damaged"] += what == "damaged"
            seen["ships sunk"] += what == "sunk"
            seen["canal tolls"] += what == "toll"
    assert game
    wins = [(player in game.winners) / len(game.winners) for player in game.players]
    tally: Tally = {
        "rounds": game.turns / len(levels),
        "winning score": max(company.score() for company in game.companies),
        "largest fleet, mean of players": sum(largest) / len(levels),
        **seen,
        "% with a full fleet": MOST_SHIPS in largest,
        "% with damage": seen["ships damaged"] > 0,
        "% ended by ten idle rounds": not game.rounds_left(),
    }
    for kind in KINDS:
        tally[f"% where a {kind} is bought"] = any(kind in kinds for kinds in bought)
        tally[f"% won by a buyer of a {kind}"] = sum(
            win for win, kinds in zip(wins, bought, strict=True) if kind in kinds
        )
    for place in range(len(levels)):
        tally[f"% won by player {place + 1} in order"] = wins[(first + place) % len(levels)]
    return tally


def survey(players: int, length: str, games: int) -> Tally:
    """Means over games between captains, with seeds 0 to `games` - 1."""
    tallies = [tally_game(["captain"] * players, length, seed) for seed in range(games)]
    return {key: sum(tally[key] for tally in tallies) / games for key in tallies[0]}


def median_voyage(length: str) -> float:
    """Steps by the quickest way, canals included."""
    cards = [card for region in range(len(REGIONS)) for card in pile_of(region, length)]
    return median(
        passages(PORT_SQUARES[ORIGINS[card]])[PORT_SQUARES[DESTINATIONS[card]]] // 4 for card in cards
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Distant Seas' balance figures.")
    parser.add_argument(
        "games", type=whole_number(1, 100_000), nargs="?", default=400, help="for each column (default 400)"
    )
    games = parser.parse_args().games
    console = Console()
    columns = [(players, length) for length in ("long", "short") for players in (2, 3, 4)]
    surveys = [survey(players, length, games) for players, length in columns]
    table = Table("Captains, a game", *(f"{length} {players}" for players, length in columns))
    for key in surveys[2]:
        form = "{:.0%}" if key.startswith("%") else "{:.1f}"
        table.add_row(key.removeprefix("% "), *(form.format(s[key]) if key in s else "" for s in surveys))
    console.print(table)
    for length in ("long", "short"):
        console.print(f"{length}: median voyage {median_voyage(length):g} steps")


if __name__ == "__main__":
    main()
