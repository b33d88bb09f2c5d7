"""All that one page is told: what someone at the table could see and hear, and only what has changed."""

from base64 import b64encode
from typing import Any

from sevenseas_host.browser import advice, helping_hand
from sevenseas_host.browser.live_table import LiveTable
from sevenseas_host.browser.page_input import PageInput

_READINGS_MS = 200


class PageUpdates:
    def __init__(self, tabletop: LiveTable, hand: PageInput) -> None:
        self._tabletop = tabletop
        self._hand = hand
        self._told: dict[str, Any] = {}
        self._readings_at = 0
        self._bearing = advice.Bearing()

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
        screen = deck.screen if deck.spyglass else bytes(len(deck.screen))
        return {
            "lights": b64encode(deck.lights).decode(),
            "screen": b64encode(screen).decode(),
            "words": advice.words_of(page) if any(screen) else "",
            "advice": advice.advice(page) if tabletop.rig.powered else advice.UNPLUGGED,
            "facing": self._bearing.quarter_turns(page),
            "chore": tabletop.chore(),
            "overlay": {"key": overlay.key, "title": overlay.title, "ports": overlay.ports},
            "pieces": {"spots": dict(tabletop.pieces.spots), "done": self._hand.done},
            "monster": helping_hand.monster_light(tabletop.table),
            "bench": tabletop.bench.switches(),
            "record": tabletop.record() is not None,
        }
