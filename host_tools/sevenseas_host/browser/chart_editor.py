"""What the page's chart editor asks of the table."""

import tempfile
from base64 import b64encode
from pathlib import Path
from typing import Any

from sevenseas.errors import Illegal, Refused
from sevenseas.games.pirates_gold.data import chart_list
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.games.pirates_gold.data.chart import FEWEST_CHESTS, MOST_CHESTS, Chart
from sevenseas.grid import square_of
from sevenseas.hardware import Files
from sevenseas.words import _
from sevenseas_host.browser.overlay_chooser import shelf
from sevenseas_host.charts import install as installing
from sevenseas_host.charts.lookup import slug


def charts(files: Files) -> list[dict[str, Any]]:
    """Those that a drawing can start from. Uncharted waters are an empty sea."""
    own = [entry.get("name") for entry in installing.contents(files)]
    return [
        {"name": each.title, "rows": each.rows, "own": name in own} for name, each in shelf(files).items()
    ]


def check(rows: list[str]) -> dict[str, str]:
    """The rules' verdict in a player's words: the `problem`, if there is one, and its `square`."""
    try:
        Chart(rows)
    except Illegal as error:
        marks, square = "".join(reversed(rows)), str(error).partition(":")[0]
        places = {"square": square, "count": marks.count("X"), "least": FEWEST_CHESTS, "most": MOST_CHESTS}
        if square_of(square) < 0:
            words = _("A chart needs %(least)d to %(most)d chests, and this has %(count)d.")
            return {"problem": words % places, "square": ""}
        reasons = {
            "~": _("The reef on %(square)s is too close to the monster's lair."),
            "X": _("The chest on %(square)s needs a way to every port with no reef in it."),
        }
        reason = reasons.get(marks[square_of(square)])
        return {"problem": reason % places if reason else str(error), "square": square}
    return {"problem": "", "square": ""}


def install(files: Files, title: str, rows: list[str], replace: bool) -> dict[str, Any]:
    """Gives the `name` that the menu shows. Another chart of that name is `in_the_way` unless replaced."""
    name, rows = _name_for(title), Chart(rows).rows
    if slug(name) in [slug(each) for sea in (*dict(SEAS), chart_list.UNCHARTED) for each in (sea, _(sea))]:
        raise Refused(_("A chart of that name comes with the game. Give yours another."))
    own = {slug(chart["name"]): list(chart["rows"]) for chart in charts(files) if chart["own"]}
    if slug(name) not in own and len(own) >= chart_list.MOST_INSTALLED:
        raise Refused(_("There is no room for another chart. Remove one first."))
    in_the_way = not replace and own.get(slug(name), rows) != rows
    if not in_the_way:
        installing.install(files, name, rows, replace)
    return {"name": name, "in_the_way": in_the_way}


def as_file(title: str, rows: list[str]) -> dict[str, str]:
    """What `sevenseas chart install` reads."""
    name = _name_for(title)
    return {"name": f"{slug(name)}.txt", "text": "\n".join([name, *Chart(rows).rows, ""])}


def as_overlay(title: str, rows: list[str], paper: str) -> dict[str, str]:
    from sevenseas_host.charts.overlay.chart import write_overlay  # ReportLab is slow to load in a browser

    name = _name_for(title)
    with tempfile.TemporaryDirectory() as folder:
        write_overlay(rows, name, pdf := Path(folder, "overlay.pdf"), paper)
        return {"name": f"{slug(name)}-overlay.pdf", "base64": b64encode(pdf.read_bytes()).decode()}


def _name_for(title: str) -> str:
    try:
        return installing.menu_name(title)
    except Refused:
        raise Refused(_("Give the chart a name that the spyglass can show.")) from None
