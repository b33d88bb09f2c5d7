"""What the lights and the screen show while one ship is commanded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, ORIGINS
from sevenseas.games.distant_seas.data.world import PORT_SQUARES, SEA
from sevenseas.games.distant_seas.rules.fleet import MOVING, WAITING
from sevenseas.games.distant_seas.rules.routes import DREAD, passages
from sevenseas.games.distant_seas.scenes import action_list, words
from sevenseas.games.distant_seas.scenes.action_list import STEER
from sevenseas.games.distant_seas.scenes.pointer import NOWHERE
from sevenseas.games.distant_seas.scenes.prompt_kinds import SET_DOWN
from sevenseas.games.distant_seas.scenes.route_preview import RoutePreview
from sevenseas.games.distant_seas.scenes.view import FOOTER, LIFT, USE_HELM
from sevenseas.grid import SQUARES, name_of, square_of
from sevenseas.show import styles
from sevenseas.table.prompt import OBJECTION, READY
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from collections.abc import Iterator

    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import Item, WorldView
    from sevenseas.table.contract import Scene
    from sevenseas.words import Text

_STEER = N_("↕↔ steer   ● OK")


class MovePage:
    """It shows the ship's list, until a space is aimed at; then the route there, or why there is none."""

    def __init__(self, view: WorldView, ship: Ship | None) -> None:
        self._view = view
        self.ship = ship
        self.is_redone = bool(view.open_move and view.open_move.ship is ship)  # so it has routes and no list
        self.route: RoutePreview | None = None
        self.actions: list[Item] = []
        self._marked = 0  # of those
        self._blocked = ""
        self._routes = 0
        self.aim_at(NOWHERE)

    def prepare(self) -> Scene[None]:
        """That is several frames' work."""
        view, game, ship = self._view, self._view.game, self.ship
        self._title, self._state = (
            _("%(player)s: no ship") % {"player": view.name()},
            N_("You get one next turn"),
        )
        self._warning: Text = FOOTER  # under an item that moves the ship
        self._backdrop = bytearray(view.backdrop)
        reach, by_helm = None, bool(view.table.settings.helm_only)
        if ship:
            self.route = route = RoutePreview(view, ship)
            yield
            if not route.fault:
                reach = route.reach
                route.find_shortcuts()
                yield
            self._describe(ship)
            yield
            self._light_ports(ship)
            blind = view.table.scanner.detector.blind
            by_helm = by_helm or (ship.hold >= 0 and blind[PORT_SQUARES[DESTINATIONS[ship.hold]]] != 0)
        if not self.is_redone:
            self.actions = yield from action_list.draw_up(view, ship, reach, by_helm)
            self._mark_hint(game.company.ship_called(view.hint.get("ship")))
        self._action_labels = [item[0] for item in self.actions]
        self.aim_at(NOWHERE)

    def _describe(self, ship: Ship) -> None:
        game = self._view.game
        hindrance, mp = words.hindrance(game, ship), words.usable_mp(game, ship)
        self._title = _("%(player)s %(ship)s %(mp)d MP") % {
            "player": self._view.name(),
            "ship": ship.name,
            "mp": mp,
        }
        self._state = hindrance or words.state_of(ship)
        for other in game.company.ships if ship.stage == WAITING and not hindrance else ():
            if other.stage == MOVING and action_list.has_work(game, other):
                self._warning = _("This ends %(ship)s's move") % {"ship": other.name}

    def _light_ports(self, ship: Ship) -> None:
        """Only what matters: the ports in reach, where the ship has business, and the ship."""
        view, marks = self._view, self._backdrop
        if self.route and not self.route.fault:
            ways = bytearray(SQUARES)
            self.route.reach.light(
                ways, styles.REACH if view.port_light else styles.WIDE_REACH, styles.COSTLY
            )
            for square in PORT_SQUARES:
                if ways[square] and marks[square] == view.port_light:
                    marks[square] = ways[square]
        if ship.hold >= 0:
            marks[PORT_SQUARES[DESTINATIONS[ship.hold]]] = styles.PUT_CHEST
        for pile in view.game.piles if ship.hold < 0 else ():
            if pile and action_list.is_wanted(view.game, ship, ORIGINS[pile[0]]):
                marks[PORT_SQUARES[ORIGINS[pile[0]]]] = styles.PUT_CHEST
        for other in view.game.company.ships:
            if other.square != (PORT_SQUARES[DESTINATIONS[ship.hold]] if ship.hold >= 0 else -1):
                marks[other.square] = view.backdrop[other.square]
        marks[ship.square] = styles.CALL + view.seats[ship.owner]

    def _mark_hint(self, ship: Ship | None) -> None:
        hint = self._view.hint
        wanted = {"sell": hint["sell"]} if "sell" in hint else action_list.SHIPYARD if "buy" in hint else hint
        if ship and ship is not self.ship:
            wanted = ship
        elif ship and square_of(hint.get("sail", name_of(ship.square))) != ship.square:
            wanted = STEER
        for index, (label, _about, _square, action) in enumerate(self.actions):
            if action == wanted:
                self._marked = index
                if action == STEER:
                    place = words.port_title(hint["enter"]) if "enter" in hint else hint["sail"]
                    about = _("Set your ship on\n%(port)s") % {"port": place}
                    self.actions[index] = (label, about, self._view.hinted, STEER)

    def aim_at(self, square: int, steering: bool = False, shortcut: bool = False) -> None:
        """It does not allocate. The list of a route is made when it is written."""
        self.square = square
        self.steering = steering
        self.objection: Text = ""
        self.aimed: RoutePreview | None = None  # the route, while it is the one to show
        self.items, self.chosen = self.actions, self._marked
        self._endings: Iterator[Item] | None = None  # those of the route that are still to be listed
        self._nearest = NOWHERE  # to a space that is too far
        if square >= 0 and self.route and self.ship and square != self.ship.square:
            self.objection = self.route.objection(square)
            if not self.objection:
                self.route.aim(square, shortcut)
                self.aimed, self.chosen = self.route, 0

    def scroll(self) -> None:
        self.chosen = self._view.scroll(self.chosen, len(self.items))
        if not self.aimed:
            self._marked = self.chosen

    def light(self) -> None:
        view, marks = self._view, self._view.table.lights.marks
        view.paint(self._backdrop)
        if self.aimed:
            self.aimed.light(view.pointer())
        elif self.objection or self.steering:
            marks[self.square] = styles.REFUSED if self.objection else styles.CURSOR
        elif self.items and self.items[self.chosen][2] >= 0:
            _label, _about, square, action = self.items[self.chosen]
            if self.route and isinstance(action, dict) and "sail" in action:
                self.route.aim(square)
                self.route.light(styles.CURSOR)
            elif square != view.hinted and (action != STEER or marks[square] in (0, styles.WIDE_REACH)):
                marks[square] = styles.REACH if action == STEER else styles.CURSOR

    def write(self, unfelt: bool) -> None:
        """After `light`. It allocates only when it has a new space to speak of."""
        prompt = self._view.table.prompt
        prompt.stage = OBJECTION if self.objection else READY if self.aimed else SET_DOWN if unfelt else ""
        prompt.steers = self.steering
        if self.objection:
            self._light_nearest()
            prompt.say(self._title, self.objection, _STEER if self.steering else LIFT)
        elif self.aimed:
            self.list_route(False)
            self._write_route()
        elif self.steering:
            prompt.say(
                self._title, N_("Steer the light to a space. Or press now to go back to the list."), _STEER
            )
        elif unfelt or not self.items:
            prompt.say(self._title, self._where_to(), USE_HELM)
        else:
            self._write_actions()

    def _light_nearest(self) -> None:
        route = self.route
        if route and not route.fault and SEA[self.square]:
            if self._nearest < 0:
                self._nearest = route.reach.closest(passages(self.square), DREAD)
            if self._nearest != route.reach.start:
                self._view.table.lights.marks[self._nearest] = styles.REACH

    def list_route(self, may_stop: bool) -> bool:
        """After `light`. Each ending is a frame's work, so it may stop early, and then returns False."""
        if not self.aimed or self.items is not self.actions:
            return True
        if self._endings is None:
            self._routes += 1
            if not self._routes & 7:
                self._view.table.hardware.collect()  # routes can be tried for ever
            self._endings, self._listed = self.aimed.endings(), []
        for item in self._endings:
            self._listed.append(item)
            if may_stop and self._view.table.clock.is_spent():
                return False
        self.items, self._labels = self._listed, [item[0] for item in self._listed]
        place = _("Sail to %(square)s instead") if self.is_redone else _("Sailing to %(square)s")
        self._place = place % {"square": name_of(self.square)}
        return True

    def _write_route(self) -> None:
        self._view.table.prompt.offer(
            self._title,
            self._labels,
            -1 if self.steering else self.chosen,
            _STEER if self.steering else self._footer(),
            self._place,
            self.items[self.chosen][1],
        )

    def _where_to(self) -> Text:
        for _label, about, square, action in self.actions:
            if action == STEER and square >= 0:
                return about
        return N_("Set your ship down where it should sail, or on the light of another ship.")

    def _footer(self) -> Text:
        action = self.items[self.chosen][3]
        moves = "ship" in action and "search" not in action if isinstance(action, dict) else action == STEER
        return self._warning if moves else FOOTER

    def _write_actions(self) -> None:
        label, about, square, action = self.items[self.chosen]
        if not about and self.route:  # the sailing that most players would make
            about = next(self.route.endings())[1]
            self.items[self.chosen] = (label, about, square, action)
        if action == STEER and square >= 0 and self._view.hand.blocks(square):
            self._blocked = self._blocked or _("Lift the piece off\n%(square)s") % {"square": name_of(square)}
            about = self._blocked
        self._view.table.prompt.offer(
            self._title, self._action_labels, self.chosen, self._footer(), self._state, about
        )
