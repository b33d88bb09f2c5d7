"""Which printed overlay lies on the deck, and how it looks by the LEDs' light and by the room's."""

import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache

from reportlab.pdfgen.canvas import Canvas

from sevenseas import games
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES
from sevenseas.games.pirates_gold.data import chart_list
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.grid import name_of
from sevenseas.table.table import Table
from sevenseas_host.browser.svg import Colour, svg_of
from sevenseas_host.overlay import OPEN_SEA, chart, world
from sevenseas_host.overlay.tiles import SIDE, printable
from sevenseas_host.sim.players.eyes import Page

_PALE_LETTERS = "fill:#d8c9a0;stroke:#0a1c2c;stroke-width:.22em;stroke-opacity:.7;paint-order:stroke"


@dataclass(frozen=True)
class Overlay:
    title: str
    rows: tuple[str, ...] = ()  # none for the world of Distant Seas

    @cached_property
    def key(self) -> str:
        return f"{zlib.crc32(repr(self).encode()):08x}"

    @cached_property
    def ports(self) -> dict[str, list[str]]:
        """Their names by square. The printed ones are too small to read on a laptop."""
        names: dict[str, list[str]] = {}
        for name, square in () if self.rows else zip(PORT_NAMES, PORT_SQUARES, strict=True):
            names.setdefault(name_of(square), []).append(name)
        return names

    def draw(self, canvas: Canvas) -> None:
        if self.rows:
            chart.draw(canvas, "".join(reversed(self.rows)), printable(self.title))
        else:
            world.draw(canvas)


FIRST = Overlay(SEAS[0][0], SEAS[0][1])
WORLD = Overlay(games.title_of("distant-seas"))


class OverlayChooser:
    """Swaps the overlay as the family would: to the game in play, or the one that the menu names."""

    def __init__(self) -> None:
        self.overlay = FIRST
        self._seen: object = None

    def follow(self, table: Table, page: Page) -> None:
        if table.session.saved_game:
            chosen = (table.session.saved_game.name, table.session.saved_game.header)
        else:
            chosen = table.session.chosen if page.title != "Seven Seas" else None
        seen = (chosen[0], chosen[1].get("chart")) if chosen else page
        if seen == self._seen:
            return
        self._seen = seen
        if chosen:
            self.overlay = _named(table, tuple(chosen[1]["chart"])) if chosen[0] == games.NAMES[0] else WORLD
        elif page.title == "Seven Seas" and page.chosen:
            self.overlay = _on_the_menu(table, [line[1:].strip() for line in page.lines]) or self.overlay


def _shelf(table: Table) -> list[Overlay]:
    return [
        Overlay(
            name,
            OPEN_SEA
            if name == chart_list.UNCHARTED
            else tuple(chart_list.rows(table.files, at, table.dice.draw)),
        )
        for at, name in enumerate(chart_list.names(table.files))
    ]


def _named(table: Table, rows: tuple[str, ...]) -> Overlay:
    return next((each for each in _shelf(table) if each.rows == rows), Overlay(chart_list.UNCHARTED, rows))


def _on_the_menu(table: Table, lines: list[str]) -> Overlay | None:
    """The first page lists "Set sail!", the game, and then its chart."""
    if lines[2] == WORLD.title:
        return WORLD
    return next((each for each in _shelf(table) if each.title == lines[3]), None)


def _at_dusk(ink: Colour) -> Colour:
    """Lights show best in a dim room. The water takes the evening's blue, and the land the lamp's gold."""
    red, green, blue = ink
    if blue > red and green > red:
        depth = 1 - red
        return 0.02 + 0.25 * depth, 0.11 + 0.55 * depth, 0.21 + 0.55 * depth
    return red * 0.7, green * 0.64, blue * 0.55


@lru_cache(maxsize=16)
def picture(overlay: Overlay, lit: bool) -> str:
    named_by_the_page = [name for names in overlay.ports.values() for name in names]
    if lit:
        return svg_of(overlay.draw, SIDE, lambda ink: ink, named_by_the_page)
    return svg_of(overlay.draw, SIDE, _at_dusk, named_by_the_page, _PALE_LETTERS)
