"""Finds the chart that a command line names."""

from pathlib import Path

from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.games.pirates_gold.data.chart import Chart
from sevenseas.games.pirates_gold.data.chart_list import UNCHARTED
from sevenseas_host.charts.reading import Sea, read

HELP = "a text or CSV file, or the name of a chart that comes with the game"


def slug(name: str) -> str:
    """What is left of a name when case, spaces and punctuation do not count."""
    return "".join(letter for letter in name.lower() if letter.isalnum())


def is_uncharted(name: str) -> bool:
    return slug(name) in ("uncharted", slug(UNCHARTED)) and not Path(name).exists()


def find(name: str) -> Sea:
    if Path(name).exists():
        return read(Path(name))
    for title, rows in SEAS:
        if slug(title) == slug(name):
            return Sea(title, Chart(rows))
    shipped = ", ".join(title for title, _ in SEAS)
    raise Refused(f"{name}: no such file, and the charts that come with the game are {shipped}")
