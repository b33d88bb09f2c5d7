"""`sevenseas hint`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas import games
from sevenseas.errors import Illegal
from sevenseas_host.formats import records
from sevenseas_host.matches import user_bots
from sevenseas_host.matches.selfplay import decide, seeded


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD", help="a game record, in JSON Lines")
    parser.add_argument(
        "--level",
        type=user_bots.level_or_bot,
        default="captain",
        help=f"who to ask: {user_bots.HELP} (captain)",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="settles ties and dice (0)")


def run(args: Namespace) -> None:
    user_bots.check([args.level])
    record = records.read(args.record)
    name, game = record.header["game"], record.game()
    if game.phase == "over":
        raise Illegal(f"{args.record}: the game is over, so no event comes next")
    # With the length in the seed, a record that grows by hints does not get the same roll for ever.
    draw = seeded(args.seed, len(record.events))
    choice = decide(name, game, args.level, draw)
    event = json.dumps(game.with_luck(choice, draw))
    if args.json:
        print(event)
    elif choice is None:
        print(f"{event}\n{game.player} has nothing to choose. This is one way that luck could fall.")
    elif args.level not in games.LEVELS:
        print(f"{event}\nThis is the choice of {args.level}, for {game.player}.")
    else:
        print(f"{event}\nThe {args.level}, for {game.player}: {games.part(name, 'bots').why(game, choice)}")
