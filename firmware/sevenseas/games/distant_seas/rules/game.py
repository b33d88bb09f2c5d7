"""The course of a game of Distant Seas: who starts, the phases of a turn, and the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.errors import Illegal, Malformed
from sevenseas.games.distant_seas.data.cards import GC
from sevenseas.games.distant_seas.rules import events, market, movement, snapshots, turn_order, weather
from sevenseas.games.distant_seas.rules.state import State
from sevenseas.loading import load, unload

if TYPE_CHECKING:
    from typing import Any

    from sevenseas.games.contract import Draw, Event, Header

_AWAITED = {
    "first": "The dice must first pick who starts",
    "lead": "The dice must first pick who leads this round",
    "place": "A ship must first be placed at a port",
    "fortune": "Every ship rolls for fortune before any moves",
    "storm": "A ship in a storm must first roll for damage",
    "move": "It is time to move, trade or end the turn",
    "over": "The game is over",
}

# Needed only as a game begins, and the heap has no room for it afterwards.
_DEAL = "sevenseas.games.distant_seas.rules.deal"


def new_header(players: list[str], options: dict[str, Any], draw: Draw) -> Header:
    return load(_DEAL).new_header(players, options, draw)


def start(header: Header) -> DistantSeas:
    try:
        load(_DEAL).check(header)
    finally:
        unload(_DEAL)
    return DistantSeas(header)


class DistantSeas(State):
    def is_choice(self) -> bool:
        return self.phase in ("place", "move")

    def choices(self) -> list[Event]:
        from sevenseas.games.distant_seas.rules.position import every_choice

        return every_choice(self)

    def with_luck(self, choice: Event | None, draw: Draw) -> Event:
        if choice is not None:
            return choice
        if self.phase == "lead":
            return {"lead": self.players[draw("lead", len(self.players))]}
        return {"roll": [draw(self.phase, 6) + 1, draw(self.phase, 6) + 1]}

    def luck_in(self, event: Event) -> list[tuple[str, int]]:
        if "lead" in event:
            return [("lead", self.players.index(event["lead"]))]
        return [(self.phase, pips - 1) for pips in event.get("roll", ())]

    def apply(self, event: Event) -> None:
        verb = events.verb_of(event)
        total = _total_of(event["roll"]) if verb == "roll" else 0
        wanted = ("first", "fortune", "storm") if total else (verb,) if verb in _AWAITED else ("move",)
        if self.phase not in wanted:
            raise Illegal(_AWAITED[self.phase])
        old_news, self.news = self.news, []
        try:
            self._play(verb, event, total)
        except (Illegal, Malformed):
            self.news = old_news
            raise
        self._find_phase()

    def _play(self, verb: str, event: Event, total: int) -> None:
        if self.phase == "first":
            self._roll_for_first(total)
        elif self.phase == "lead":
            turn_order.begin_turn(self, events.named(event, "lead", tuple(self.players), "a player's port"))
        elif self.phase == "place":
            self._place(events.port_in(event, "place"))
        elif self.phase == "fortune":
            weather.roll_fortune(self, total)
        elif self.phase == "move":
            events.carry_out(self, verb, event)
        elif weather.roll_damage(self, total):
            movement.go_on(self)
        else:
            movement.drop_order(self)

    def _roll_for_first(self, total: int) -> None:
        self.totals.append(total)
        if len(self.totals) == len(self.contenders):
            best = max(self.totals)
            self.contenders = [who for who, rolled in zip(self.contenders, self.totals) if rolled == best]
            self.totals = []
        self.turn = self.contenders[len(self.totals)]
        if len(self.contenders) == 1:
            self.phase = "place"

    def _place(self, port: int) -> None:
        if self.turns < len(self.players):
            self.to_roll = [self.company.launch(self.turn, GC, port)]
        else:
            market.lend(self, port)
        self.phase = "move"

    def _find_phase(self) -> None:
        if self.phase == "over" or not self._has_cargo():
            self._finish()
        elif self.phase not in ("first", "lead", "place"):
            self.phase = "storm" if self.to_check else "fortune" if self.to_roll else "move"

    def _has_cargo(self) -> bool:
        return any(self.piles) or any(ship.hold >= 0 for each in self.companies for ship in each.ships)

    def _finish(self) -> None:
        self.phase = "over"
        scores = [company.score() for company in self.companies]
        self.winners = [player for player, score in zip(self.players, scores) if score == max(scores)]

    def position(self) -> dict[str, Any]:
        from sevenseas.games.distant_seas.rules.position import describe

        return describe(self)

    def snapshot(self) -> dict[str, Any]:
        return snapshots.take(self)

    def restore(self, snapshot: dict[str, Any]) -> None:
        snapshots.restore(self, snapshot)


def _total_of(dice: Any) -> int:
    if not (isinstance(dice, list) and len(dice) == 2 and all(type(d) is int and 1 <= d <= 6 for d in dice)):
        raise Malformed('"roll" must list two dice, each 1 to 6')
    return dice[0] + dice[1]
