"""All that one page is told: what someone at the table could see and hear, and only what has changed."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any

from sevenseas_host.browser import advice
from sevenseas_host.browser.game_help import help_for
from sevenseas_host.browser.guide import guide_to
from sevenseas_host.browser.live_table import LiveTable
from sevenseas_host.browser.page_input import PageInput
from sevenseas_host.sim.players.eyes import Page

_READINGS_MS = 200


def words_of(page: Page) -> str:
    """The screen as one line, for a screen reader."""
    return f"{page.title}: {page.body} {' '.join(page.lines[-1].split())}".strip()


class PageUpdates:
    def __init__(self, tabletop: LiveTable, hand: PageInput) -> None:
        self._tabletop = tabletop
        self._hand = hand
        self._told: dict[str, Any] = {}
        self._readings_at = 0
        self._parts = tabletop.bench.parts()

    def news(self) -> dict[str, Any]:
        hand, now, view = self._hand, self._tabletop.rig.ms, self._view()
        news = {key: value for key, value in view.items() if self._told.get(key) != value}
        self._told = view
        news["ms"] = now
        for key, waiting in (("tones", hand.tones), ("remarks", hand.remarks)):
            if waiting:
                news[key] = list(waiting)
                waiting.clear()
        if hand.wants_readings and now >= self._readings_at:
            self._readings_at = now + _READINGS_MS
            news["readings"] = self._tabletop.bench.readings()
        return news

    def _view(self) -> dict[str, Any]:
        tabletop = self._tabletop
        deck, page, overlay = tabletop.deck, tabletop.page, tabletop.overlay_chooser.overlay
        table = tabletop.table
        screen = deck.screen if deck.spyglass else bytes(len(deck.screen))
        return {
            "lights": b64encode(deck.lights).decode(),
            "screen": b64encode(screen).decode(),
            "words": words_of(page) if any(screen) else "",
            "advice": self._advice(),
            "facing": advice.quarter_turns(table.prompt) if table else 0,
            "guide": guide_to(tabletop.game),
            "books": self._books(),
            "board": self._parts,
            "chore": "" if tabletop.is_moving_a_bot() else tabletop.chore(),
            "overlay": {"key": overlay.key, "title": overlay.title, "ports": overlay.ports},
            "pieces": {"spots": dict(tabletop.pieces.spots), "done": self._hand.done},
            "monster": tabletop.figure,
            "bench": tabletop.bench.switches(),
            "record": tabletop.record() is not None,
        }

    def _advice(self) -> str:
        tabletop = self._tabletop
        if tabletop.table is None:
            return advice.UNPLUGGED
        if tabletop.is_moving_a_bot():
            return advice.MOVING_A_BOT
        return advice.advice(tabletop.table, tabletop.is_misread())

    def _books(self) -> list[dict[str, Any]]:
        """They stay as they were while the board starts up again, so that the page keeps its shape."""
        table = self._tabletop.table
        saved = table.session.saved_game if table else None
        if table and saved:
            return [asdict(section) for section in help_for(saved.name).books(saved.game, table.prompt)]
        return [] if table and table.session.started else self._told.get("books", [])
