"""`sevenseas chart`"""

import json
import secrets
import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.games.pirates_gold.data.random_charts import new_chart
from sevenseas.words import _
from sevenseas_host import languages
from sevenseas_host.charts import drawing, lookup
from sevenseas_host.charts import install as installing
from sevenseas_host.charts.overlay import lettering, world
from sevenseas_host.charts.overlay.chart import write_overlay
from sevenseas_host.charts.overlay.tiles import PAPERS
from sevenseas_host.charts.rating import Rating
from sevenseas_host.commands import place
from sevenseas_host.commands.arguments import add_command, add_games_options, add_length_option, report
from sevenseas_host.matches.selfplay import Match, seeded
from sevenseas_host.matches.tournament import with_progress


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    new = add_command(actions, "new", "print a chart of uncharted waters, to start from", _new)
    new.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same chart")
    check = add_command(
        actions, "check", "print a chart in its clean form, or say what is wrong and where", _check
    )
    draw = add_command(actions, "draw", "draw a chart in the terminal, or as a picture", _draw)
    draw.add_argument("--png", type=Path, metavar="OUT.png", help="write a picture")
    overlay = add_command(actions, "overlay", "make a full-size overlay to print", _overlay)
    overlay.add_argument("chart", metavar="FILE", help=f"{lookup.HELP}, or distant-seas")
    overlay.add_argument("--name", help="the title to letter on a chart (its title line, or the file's name)")
    overlay.add_argument(
        "--out", type=Path, metavar="OUT.pdf", help="where (the chart's name, in this folder)"
    )
    overlay.add_argument("--paper", choices=PAPERS, default="a4", help="the size of a sheet (%(default)s)")
    spoken = languages.offered()
    overlay.add_argument("--language", choices=spoken, default="en", help="of its names (%(default)s)")
    rate = add_command(
        actions, "rate", "report each port's win rate and the game's length, from self-play", _rate
    )
    add_games_options(rate, 2000)
    add_length_option(rate)
    rate.add_argument("--players", type=int, choices=(2, 3, 4), default=4, help="how many (%(default)s)")
    rate.add_argument("--level", choices=games.LEVELS, default="mate", help="who plays (%(default)s)")
    install = add_command(actions, "install", "put a chart in the menu of a board or the simulator", _install)
    install.add_argument("--name", help="its name in the menu (its title line, or the file's name)")
    install.add_argument("--replace", action="store_true", help="replace a chart of the same name")
    show = add_command(actions, "list", "list the charts on a board or the simulator", _list)
    remove = add_command(actions, "remove", "take an installed chart out of the menu", _remove)
    remove.add_argument("name", metavar="NAME", help="as `chart list` gives it")
    for action in (check, draw, rate, install):
        action.add_argument("chart", metavar="FILE", help=lookup.HELP)
    place.add_options(install, show, remove)


def _new(args: Namespace) -> None:
    rows = new_chart(seeded(secrets.randbits(64) if args.seed is None else args.seed))
    report(args, {"chart": rows}, *rows)


def _check(args: Namespace) -> None:
    rows = lookup.find(args.chart).chart.rows
    report(args, {"chart": rows}, *rows)


def _draw(args: Namespace) -> None:
    sea = lookup.find(args.chart)
    if args.png:
        _spare_the_chart(args, args.png)
        drawing.picture(sea, installing.in_ascii(sea.name)[:32]).save(args.png, "PNG")
        report(args, {"file": str(args.png)}, f"Wrote {args.png}")
    elif args.json:
        print(json.dumps({"name": sea.name, "chart": sea.chart.rows}))
    else:
        Console().print(drawing.for_terminal(sea))


def _overlay(args: Namespace) -> None:
    if lookup.slug(args.chart) == lookup.slug(world.TITLE) and not Path(args.chart).is_file():
        out = _overlay_file(args, world.TITLE)
        with languages.speaking(args.language):
            world.write_world_overlay(out, args.paper)
    else:
        sea = lookup.find(args.chart)
        with languages.speaking(args.language):
            name = sea.name if Path(args.chart).exists() else _(sea.name)
        title = _title_on_paper(name if args.name is None else args.name)
        out = _overlay_file(args, title)
        write_overlay(sea.chart.rows, title, out, args.paper)
    report(args, {"file": str(out)}, f"Wrote {out}. Print it at actual size.")


def _overlay_file(args: Namespace, title: str) -> Path:
    out = args.out or Path(f"{lookup.slug(installing.in_ascii(title)[:32]) or 'chart'}-overlay.pdf")
    _spare_the_chart(args, out)
    return out


def _title_on_paper(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if lost := "".join(letter for letter in name if not lettering.can_letter(letter)):
        print(
            f"The lettering has no {lost[:20]!r}, so that is left out. --name gives another title.",
            file=sys.stderr,
        )
    return "".join(filter(lettering.can_letter, name)).strip()


def _spare_the_chart(args: Namespace, out: Path) -> None:
    if out.exists() and Path(args.chart).exists() and out.samefile(args.chart):
        raise Refused(f"{out}: that is the chart itself, so name another file to write")


def _rate(args: Namespace) -> None:
    sea = lookup.find(args.chart)
    options = {"chart": sea.chart.rows, "length": args.length}
    match = Match("pirates-gold", [args.level] * args.players, args.seed, options)
    rating = Rating(sea.chart, args.players)
    rating.add(with_progress(match, args.games, args.jobs))
    name = installing.in_ascii(sea.name)
    heading = f"{name}: {args.players} {args.level}s, start rotated. Games: {args.games:,}."
    report(args, rating.data(), f"{heading}\n\n{rating.text()}")


def _install(args: Namespace) -> None:
    sea = lookup.find(args.chart)
    name = installing.menu_name(sea.name if args.name is None else args.name)
    with place.data_folder(args) as files:
        installing.install(files, name, sea.chart.rows, args.replace)
    report(args, {"name": name}, f"{name} is on {place.name(args)}. Choose it when you start a new game.")


def _list(args: Namespace) -> None:
    with place.data_folder(args) as files:
        own = installing.contents(files)
    shipped = [name for name, _ in SEAS]
    lines = ["With the game:", *(f"  {name}" for name in shipped), f"Installed on {place.name(args)}:"]
    lines += [f"  {entry.get('name') or '{file} is left out: {problem}'.format(**entry)}" for entry in own]
    report(args, {"shipped": shipped, "installed": own}, *(lines if own else [*lines, "  none"]))


def _remove(args: Namespace) -> None:
    with place.data_folder(args) as files:
        file = installing.remove(files, args.name)
    report(args, {"removed": file}, f"Removed {args.name} from {place.name(args)}.")
