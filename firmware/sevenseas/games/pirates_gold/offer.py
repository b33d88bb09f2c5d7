"""What there is to choose before a game of Pirates Gold, and how its board is laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas.games.pirates_gold.data import chart_list
from sevenseas.games.pirates_gold.data.chart import Chart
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
    return {"chart": chart.rows, "length": ("short", "long")[picks[1]]}, backdrop, layout
