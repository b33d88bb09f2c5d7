"""What there is to choose before a game of Pirates Gold, and how its board is laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas.games import LENGTHS
from sevenseas.games.pirates_gold.data import chart_list
from sevenseas.games.pirates_gold.data.chart import FEWEST_CHESTS, Chart
from sevenseas.games.pirates_gold.scenes.view import paint_chart
from sevenseas.grid import SQUARES
from sevenseas.sensing.pieces import CHEST
from sevenseas.show import styles

if TYPE_CHECKING:
    from sevenseas.hardware import Files
    from sevenseas.table.table import Table


def options(files: Files) -> list[tuple[str, list[str]]]:
    return [("", chart_list.names(files)), ("First to ", ["10 gold", "14 gold"])]


def prepare(table: Table, picks: list[int]) -> tuple[dict[str, Any], bytearray, bytearray]:
    chart = Chart(chart_list.rows(table.files, picks[0], table.dice.draw))
    backdrop, layout = paint_chart(chart), bytearray(SQUARES)
    for cross in chart.crosses:
        backdrop[cross], layout[cross] = styles.TREASURE, CHEST
    names = chart_list.names(table.files)
    options = {
        "chart": chart.rows,
        "chart_name": names[picks[0]] if picks[0] < len(names) else names[0],
        "length": LENGTHS[picks[1]],
        "may_lack": min(2, len(chart.crosses) - FEWEST_CHESTS),
    }
    return options, backdrop, layout
