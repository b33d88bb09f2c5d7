"""A position of Distant Seas, which every part of the rules shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.rules.fleet import AT_SEA, Company

if TYPE_CHECKING:
    from sevenseas.games.contract import Header
    from sevenseas.games.distant_seas.rules.fleet import Ship

IDLE_ROUNDS = 10


class State:
    def __init__(self, header: Header) -> None:
        self.players: list[str] = list(header["players"])
        self.companies = [Company() for _ in self.players]
        self.phase = "first"
        self.winners: list[str] = []
        self.turn = 0  # an index into `players`
        self.turns = 0  # before the present one, or before the one in which the game ended
        self.dice_lead = header.get("lead") == "dice"
        self.reveals = 0
        self.last_delivery = 0  # `turns` at the end of the turn that made it

        self.piles: list[list[int]] = [list(pile) for pile in header["piles"]]  # top card first
        self.discards: list[int] = []
        self.lost: list[int] = []
        self.deck: list[int] = list(header["fortune"])
        self.storms: list[tuple[int, int]] = []  # each card, and who drew it

        self.contenders = list(range(len(self.players)))  # for the first turn
        self.totals: list[int] = []  # their dice so far
        self.to_roll: list[Ship] = []
        self.to_check: list[Ship] = []

        # What is left of an order while its ship checks for damage.
        self.route: list[int] = []
        self.bound_for = AT_SEA
        self.unloading = False

        self.arrived = False  # the last thing done was the moving ship's arrival in its space
        self.sold_moved = False
        self.new_moved = False
        # What the last event brought about, for the table to announce: "fortune" or "delivered" and the
        # card; "weathered", "damaged" or "sunk" and the storm; "docked" or "toll" and the Ballast.
        self.news: list[tuple[str, Ship, int]] = []

    @property
    def player(self) -> str:
        return self.players[self.turn]

    @property
    def company(self) -> Company:
        return self.companies[self.turn]

    def offer(self, region: int) -> int:
        """The face-up card of a region, or -1."""
        pile = self.piles[region]
        return pile[0] if pile else -1

    def rounds_left(self) -> int:
        """Rounds until the game ends for want of a delivery, counting this one."""
        played = self.turns + (self.phase == "over")
        return IDLE_ROUNDS - max(0, played - self.last_delivery) // len(self.players)
