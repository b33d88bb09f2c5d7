"""What hands can do at the table: wait, look, press, and move pieces."""

import math
import random
from collections import Counter
from collections.abc import Callable

from sevenseas import switches, words
from sevenseas.errors import Refused
from sevenseas.grid import PORTS
from sevenseas.table.guidance import LOOK_MS
from sevenseas.table.input import DOUBLE_PRESS_MS
from sevenseas.table.table import COLOURS
from sevenseas_host import design
from sevenseas_host.sim.pieces import Piece, middle_of
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.power_cuts import PowerCuts
from sevenseas_host.sim.players.trouble import AdviceTimer
from sevenseas_host.sim.rig import Rig

_CARRY_MM = 45
_ARMS_LENGTH_MM = 0.75 * design.PITCH  # a piece this near a light belongs to it


class Stuck(Refused):
    """The board shows the players no way forward, or contradicts what it showed."""


class Hands:
    def __init__(self, rig: Rig, seed: int = 0, clumsy: bool = False, cuts: PowerCuts | None = None) -> None:
        self.rig = rig
        self.deck = rig.deck
        self.rng = random.Random(f"hands {seed}")
        self.clumsy = clumsy
        self.cuts = cuts or PowerCuts(0, 0, self.rng)
        self.mishaps: Counter[str] = Counter()
        self.read: Callable[[bytes], eyes.Page] = eyes.read_screen  # or an interpreter's
        self.presses = 0
        self.faulty: set[int] = set()  # the squares whose sensors the board has named
        self.old_setting = ""  # the menu's line, until they have come back to it
        self.timer = AdviceTimer()
        self.flight_ms = 48  # how long a piece is carried through the air
        self.press_ms = 60
        self._fingers: list[tuple[int, int, bool]] = []  # when, which switch, and whether it closes

    def wait(self, ms: int) -> None:
        end = self.rig.ms + ms
        while self._fingers and self._fingers[0][0] <= end:
            at, switch, closes = self._fingers.pop(0)
            self._run(max(at - self.rig.ms, 0))
            self.deck.pressed = self.deck.pressed | switch if closes else self.deck.pressed & ~switch
        self._run(end - self.rig.ms)

    def _run(self, ms: int) -> None:
        if self.rig.powered:
            self.cuts.run(self.rig, ms, self.presses, self.mishaps)
        else:
            self.rig.run(ms)
        if (
            self.read is not eyes.read_screen
        ):  # what the players work out with the firmware's code is in English
            words.speak("en", None)

    @property
    def page(self) -> eyes.Page:
        return self.read(self.deck.screen)

    def wait_for_new_title(self, title: str, most_ms: int) -> None:
        start = self.rig.ms
        while self.page.title == title and self.rig.ms - start < most_ms:
            self.wait(48)

    def slips(self, mishap: str, chance: float) -> bool:
        """Whether clumsy hands have that mishap now."""
        happens = self.clumsy and self.rng.random() < chance
        if happens:
            self.mishaps[mishap] += 1
        return happens

    def change_pace(self) -> None:
        """Clumsy hands make each move at a speed of their own."""
        if self.clumsy:
            self.flight_ms = round(12 * 80 ** self.rng.random())
            self.press_ms = self.rng.randint(40, 240)

    def push(self, switch: int, ms: int = 60) -> None:
        if self.slips("bouncing switch", 0.05):
            for closed in (switch, 0, switch, 0):
                self.deck.pressed = self.deck.pressed & ~switch | closed
                self.wait(self.rng.randint(2, 14))
        self.deck.pressed |= switch
        self.wait(ms)
        self.deck.pressed &= ~switch
        # They look at the answer before they go on, and only an SSD1306 on SPI shows it within a frame.
        self.wait(84 if self.deck.wiring.screen == "ssd1306-spi" else 144)

    def press(self, port: str, ms: int = 0) -> None:
        self.presses += 1
        self.push(
            1 << PORTS.index(port) if self.deck.wiring.button_pins else switches.CENTRE, ms or self.press_ms
        )

    def press_later(self, port: str, delay_ms: int, ms: int = 60) -> None:
        """Another hand will press that button, while these get on with something else."""
        at, switch = self.rig.ms + delay_ms, 1 << PORTS.index(port)
        self._fingers = sorted([*self._fingers, (at, switch, True), (at + ms, switch, False)])

    def steer(self, port: str, heading: int) -> None:
        """Push the helm toward that `grid` heading, from that player's side of the table."""
        self.push(switches.UP << (heading - PORTS.index(port)) % 4)

    def point_at(self, item: str | tuple[str, ...]) -> None:
        """Move down a list to the item that starts so."""
        for _ in range(40):
            if (self.page.chosen or "").startswith(item):
                return
            before = self.page
            self.push(switches.DOWN)
            if self.page == before:
                self.wait(96)  # the screen may be a few frames behind
        raise Stuck(f'"{item}" is not on the list "{self.page.title}"')

    def pick(self, item: str) -> None:
        self.point_at(item)
        self.push(switches.CENTRE)

    def open_menu(self) -> bool:
        """Returns whether it has opened: a notice that comes up meanwhile takes the hold for a click."""
        self.push(switches.CENTRE, 700)
        return self.page.title == "Menu"

    def ask_for_hint(self) -> None:
        if not self.open_menu():
            return
        self.pick("Hint")
        for _ in range(100):
            self.wait(48)
            if "studies the chart" not in self.page.body:
                self.wait(48)  # the page under the menu is back for a frame before the hint is drawn
                return
        raise Stuck("the hint never comes")

    def ship_of(self, port: str) -> Piece:
        return self.deck.ships[PORTS.index(port)]

    def pieces_on(self, square: int) -> list[Piece]:
        """Ships, and chests that are not aboard one."""
        loose = self.deck.ships + self.deck.loose_chests()
        return [p for p in loose if p.place and math.dist(p.place, middle_of(square)) < _ARMS_LENGTH_MM]

    def spot_in(self, square: int, piece: Piece) -> tuple[float, float]:
        """Anywhere that the well lets that piece rest."""
        play = design.SHIP_PLAY if piece.kind == "ship" else design.CHEST_PLAY
        distance, angle = play * math.sqrt(self.rng.random()), self.rng.uniform(0, math.tau)
        x, y = middle_of(square)
        return x + distance * math.cos(angle), y + distance * math.sin(angle)

    def lift(self, piece: Piece) -> None:
        if piece.place and piece.lift < _CARRY_MM:
            self.deck.put(piece, piece.place, piece.lift + 6)
            self.wait(24)
        self.deck.put(piece, None)
        self.timer.restart(self.rig.ms)

    def set_down(self, piece: Piece, square: int) -> None:
        """Carry it there through the air."""
        self.lift(piece)
        self.wait(self.flight_ms)
        spot = self.spot_in(square, piece)
        for height in (8, 0):
            self.deck.put(piece, spot, height)
            self.wait(24)
        self.timer.restart(self.rig.ms)

    def straighten(self) -> bool:
        """Seat each piece that is on a rim or its side in the nearest well. Returns whether there was one."""
        loose = self.deck.ships + self.deck.loose_chests()
        perched = [
            piece for piece in loose if piece.place and (piece.lift == design.WELL_DEPTH or piece.tilt)
        ]
        for piece in perched:
            square = piece.square
            self.deck.put(piece, None if square is None else self.spot_in(square, piece))
            for ship in self.deck.ships:
                if ship.square == square and not (ship.lift or ship.tilt):
                    self.deck.put(ship, ship.place)  # a chest that is seated under a ship clings to it
        return bool(perched)

    def _seat_each_alone(self) -> bool:
        """Straighten them, or else lift whatever a ship has been put on top of. Was there anything to do?"""
        if self.straighten():
            return True
        under = [
            piece
            for ship in self.deck.ships
            if ship.square is not None
            for piece in self.pieces_on(ship.square)
            if piece is not ship and (piece.kind == "ship" or ship.cargo)
        ]
        for piece in under:
            self.lift(piece)
        return bool(under)

    def spare_chests(self) -> list[Piece]:
        spare = [chest for chest in self.deck.loose_chests() if chest.place is None]
        return spare + [ship.cargo for ship in self.deck.ships if ship.place is None and ship.cargo]

    def let_go(self) -> None:
        self.deck.pressed, self._fingers = 0, []
        self.timer.cancel()
        for piece in self.deck.ships + self.deck.loose_chests():
            if piece.lift > 3:
                self.deck.put(piece, None)

    def follow_the_lights(self, seats: list[str] | None = None) -> bool:
        """Do what the lights ask, once, and return whether they asked anything. `seats` limits the ships."""
        self.timer.begin_following(self.rig.ms)
        asked = self._follow(seats)
        self.timer.end_following()
        return asked

    def centre_pieces(self) -> bool:
        """Seat each piece in a well of its own, because the screen has said to."""
        self.timer.begin_following(self.rig.ms)
        perched = self._seat_each_alone()
        self.timer.end_following()
        self.wait(168 if perched else 0)
        return perched

    def _follow(self, seats: list[str] | None) -> bool:
        if "Centre each piece" in self.page.body and self._seat_each_alone():
            self.wait(168)
            return True
        only_the_chest = self.page.body.startswith("Take the chest")
        guidance = eyes.read_guidance(self.glances())
        # A light that changes while they look can seem to be another colour, so the screen's word counts.
        for seat, colour in enumerate(COLOURS if len(guidance.put_ship) == 1 else ()):
            if self.page.body.startswith(f"Put the {words.text_of(colour).lower()} ship"):
                guidance.put_ship = dict.fromkeys(guidance.put_ship, seat)
        for square in (*guidance.put_chest, *guidance.put_ship):
            for piece in self.pieces_on(square):
                if piece.tilt:
                    self.lift(piece)
        for square in guidance.take:
            for piece in self.pieces_on(square):
                self.lift(piece.cargo if only_the_chest and piece.cargo else piece)
        for square in guidance.put_chest:
            self._put_chest(square)
        for square, seat in guidance.put_ship.items():
            if seats is None or PORTS[seat] in seats:
                ship = self.deck.ships[seat]
                if ship.cargo and any(piece.kind == "chest" for piece in self.pieces_on(square)):
                    self.lift(ship.cargo)  # a ship's pocket holds one chest
                self.set_down(ship, square)
        self.wait(168)
        return bool(guidance)

    def is_asked_about_ships(self) -> bool:
        return "on its own colour" in self.page.body

    def check_ships(self) -> None:
        """Change over any ships that stand on each other's colours, and then click to agree."""
        start = self.rig.ms
        afloat = {ship.square: ship for ship in self.deck.ships if ship.square is not None}
        self.timer.begin_following(self.rig.ms)
        seats = eyes.read_ship_colours(self.glances())
        wrong = {at: self.deck.ships[seats[at]] for at in afloat if at in seats}
        wrong = {at: owner for at, owner in wrong.items() if afloat[at] is not owner}
        for square in wrong:
            self.lift(afloat[square])
        for square, owner in wrong.items():
            self.set_down(owner, square)
        self.timer.end_following()
        self.wait(max(LOOK_MS - (self.rig.ms - start), 0))
        if self.is_asked_about_ships():
            self.push(switches.CENTRE)
            self.wait(200 if self.deck.wiring.button_pins else DOUBLE_PRESS_MS)

    def glances(self) -> list[bytes]:
        """The lights, over one blink."""
        glances = []
        for _ in range(7):
            glances.append(self.deck.lights)
            self.wait(96)
        return glances

    def _put_chest(self, square: int) -> None:
        there = self.pieces_on(square)
        ships = [piece for piece in there if piece.kind == "ship"]
        for piece in there:
            self.lift(piece)
        if not any(ship.cargo for ship in ships) and (spare := self.spare_chests()):
            self.set_down(spare[0], square)
        for ship in ships:
            self.set_down(ship, square)
