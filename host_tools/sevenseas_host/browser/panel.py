"""The players' panel: who plays, whose turn it is, and what the last few turns did."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from sevenseas.errors import Refused
from sevenseas.games.contract import Event, Game, Header
from sevenseas.storage.saved_game import SavedGame
from sevenseas.table.prompt import NOTHING, Prompt
from sevenseas.table.table import Table
from sevenseas.words import language
from sevenseas_host.browser.game_help import help_for
from sevenseas_host.browser.guide import guide_to
from sevenseas_host.formats import kept_games
from sevenseas_host.formats.narration import Line, Narrator, names_in, table_notes
from sevenseas_host.formats.records import Record

_RECENT_TURNS = 4


def panel_of(
    header: Header, game: Game, lines: list[Line], secrets: bool, marked: str = ""
) -> dict[str, Any]:
    """For a game that those lines have brought to that position. `marked` names a ship in the books."""
    told, names, bots = help_for(header["game"]), names_in(header), table_notes(header, "bots")
    players = [
        {
            "port": port,
            "name": names[port],
            "bot": port in bots,
            "standing": told.standing(game, port, secrets),
            "turn": port == game.player and game.phase != "over",
            "won": port in game.winners,
        }
        for port in game.players
    ]
    turns: dict[int, dict[str, Any]] = {}
    for line in reversed(lines):
        if line.turn not in turns and len(turns) == _RECENT_TURNS:
            break
        if not line.routine:
            turns.setdefault(line.turn, {"port": line.port, "lines": []})["lines"].insert(0, line.words)
    return {
        "players": players,
        "recent": list(turns.values()),
        "books": [asdict(section) for section in told.books(game, names, marked)],
        "guide": guide_to(header["game"], game, names),
    }


class LivePanel:
    """Follows the game in play, from its record."""

    def __init__(self) -> None:
        self._told: dict[str, Any] = {}
        self._seen: object = None
        self._narrator: Narrator | None = None
        self._followed: object = None  # the saved game and the language that the narrator is for
        self._events: list[Event] = []
        self._lines: list[Line] = []

    def follow(self, table: Table, showing: str) -> dict[str, Any]:
        saved, prompt = table.session.saved_game, table.prompt
        seen = (
            showing,
            language(),
            saved and (saved, saved.events, prompt.kind, prompt.since, prompt.subject),
        )
        if seen != self._seen:
            self._seen = seen
            if saved is None:
                self._told = {"players": [], "recent": [], "books": [], "guide": guide_to(showing, None, {})}
            else:
                with suppress(Refused, OSError):  # the board itself says what is wrong with its files
                    self._told = self._catch_up(saved, kept_games.saved_record(table.files), prompt)
        return self._told

    def _catch_up(self, saved: SavedGame, record: Record, prompt: Prompt) -> dict[str, Any]:
        taken_back = record.events[: len(self._events)] != self._events
        if self._narrator is None or taken_back or self._followed != (saved, language()):
            self._narrator, self._followed = Narrator(record.header, secrets=False), (saved, language())
            self._events, self._lines = [], []
        # An event is saved before it is shown, and the panel must not give a die away while it tumbles.
        for event in record.events[len(self._events) : -1 if prompt.kind == NOTHING else None]:
            self._lines.append(self._narrator.play(event))
            self._events.append(event)
        game = self._narrator.game
        return panel_of(record.header, game, self._lines, game.phase == "over", prompt.subject)
