"""Piece to light, for a ship that is set down elsewhere within a second of the press that ended its move."""

from sevenseas.grid import CORNERS, PORTS, square_of
from sevenseas.show import styles
from sevenseas_host.bench import latency
from sevenseas_host.bench.rigs import bench_rig
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.pieces import Piece
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.simulation import Plan, gather

_WITHIN_MS = 1000
_PATIENCE_MS = 3000
_SETTLE_MS = 300
_CARRY_MS = 60  # a ship that is felt on two squares at once is not known to be the mover's


class _FickleHands(Hands):
    """After a move they try another square that was in reach, and then put the ship back."""

    def __init__(self, rig: ChipRig, seed: int) -> None:
        super().__init__(rig, seed)
        self.chip = rig
        self.answers: list[float] = []  # in ms
        self._sailed: Piece | None = None
        self._events = -1  # at the last try, since a press that it spoils must be made again

    def set_down(self, piece: Piece, square: int) -> None:
        super().set_down(piece, square)
        self._sailed = piece

    def press(self, port: str, ms: int = 0) -> None:
        ship, sailed, self._sailed = self.ship_of(port), self._sailed, None
        others = self._other_ends(ship) if sailed is ship and not ship.cargo else []
        end = ship.square
        if end is None or not others:
            return super().press(port, ms)
        self.wait(_SETTLE_MS)
        self.press_later(port, 0, self.press_ms)
        self.wait(self.rng.randrange(self.press_ms, _WITHIN_MS - _CARRY_MS))
        self.deck.put(ship, None)
        self.wait(_CARRY_MS)
        self._try_one(ship, others, styles.SEAT_COLOURS[PORTS.index(port)])
        super().set_down(ship, end)
        self.wait(_SETTLE_MS)

    def _other_ends(self, ship: Piece) -> list[int]:
        if " sails " not in self.page.title and not self.page.title.endswith(" MP"):
            return []
        record = saved_record(self.rig.files)
        if len(record.events) == self._events:
            return []
        self._events = len(record.events)
        plain = [choice for choice in record.game().choices() if "sail" in choice and "drop" not in choice]
        ends = {square_of(choice["sail"]) for choice in plain if choice.get("ship", "") in self.page.title}
        if ship.square not in ends:
            return []
        if record.header["game"] == "distant-seas":  # where a piece in a player's corner is only parked
            ends -= {CORNERS[PORTS.index(port)] for port in record.header["players"]}
        return [end for end in sorted(ends) if not self.pieces_on(end)]

    def _try_one(self, ship: Piece, squares: list[int], colour: latency.Colour) -> None:
        unlit = [square for square in squares if not latency.shows(self.chip, square, colour)]
        if unlit:
            square = self.rng.choice(unlit)
            spot = self.spot_in(square, ship)
            answer = latency.time_landing(self.chip, ship, spot, colour, (), _PATIENCE_MS)
            if not latency.shows(self.chip, square, latency.REFUSED):
                self.answers.append(answer.ms if answer.right else _PATIENCE_MS)  # a passing ripple is none


def time_second_thoughts(plan: Plan, landings: int = 20) -> list[float]:
    with bench_rig(plan.seed, plan.board) as rig:
        family = gather(plan, rig)
        hands = _FickleHands(rig, plan.seed)
        hands.read, family.hands = family.hands.read, hands
        family.play(lambda: len(hands.answers) >= landings)
    return hands.answers
