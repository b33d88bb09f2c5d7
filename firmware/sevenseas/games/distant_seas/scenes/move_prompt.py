"""Asks a person for one choice of the move phase, by their piece on the chart and by the helm.

Which ship is commanded follows from where the piece has rested, and never from how long it rested there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas.data.world import BERTHS
from sevenseas.games.distant_seas.rules import choices
from sevenseas.games.distant_seas.rules.fleet import MOVING
from sevenseas.games.distant_seas.scenes import lists, words
from sevenseas.games.distant_seas.scenes.action_list import SHIPYARD, STEER, can_move, has_work, is_wanted
from sevenseas.games.distant_seas.scenes.move_page import MovePage
from sevenseas.games.distant_seas.scenes.pointer import EARLY_MS, FINAL_MS, NOWHERE, SETTLE_MS, UNFELT
from sevenseas.games.distant_seas.scenes.prompt_kinds import COMMAND, DOUBT
from sevenseas.games.distant_seas.scenes.route_preview import NEXT_LEG, SWITCH_ROUTE
from sevenseas.grid import SIZE, SQUARES, step
from sevenseas.show import sound
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import Item, WorldView
    from sevenseas.table.contract import Scene


class MovePrompt:
    def __init__(self, view: WorldView) -> None:
        self._view = view
        self._table = view.table
        self._game = game = view.game
        self._ships = ships = game.company.ships
        self._page = MovePage(view, None)
        # The ship that is commanded until the piece rests on another's light.
        likely = [ship for ship in ships if (ship.stage == MOVING or ship.searched) and has_work(game, ship)]
        likely += [ship for ship in ships if view.hand.visits[ship.square] & 1 and can_move(game, ship)]
        likely += [ship for ship in ships if has_work(game, ship)]
        likely += [ship for ship in ships if ship.stage == MOVING] + ships
        self._first = likely[0] if likely else None
        self._sailors = [ship for ship in ships if can_move(game, ship) and choices.can_sail(game, ship)]
        self._by_helm = False  # the helm has been pushed since the piece last moved

    def choose(self) -> Scene[None]:
        """Only the mover's press ends it. It sets `view.choice`, which is empty to ask for a new ship."""
        view, table, hand = self._view, self._table, self._view.hand
        fresh = stale = hand.moved = True
        aim_as_hinted = bool(table.settings.helm_only)
        while True:
            if view.advice:
                yield from view.give_advice()
                ship = self._game.company.ship_called(view.hint.get("ship", view.hint.get("sell")))
                self._first = ship or self._page.ship or self._first
                fresh = aim_as_hinted = True
            while hand.moved:
                ship = self._meant()
                if fresh or ship is not self._page.ship:
                    if hand.square >= 0:  # now, since the rest is slow
                        table.lights.marks[hand.square] = view.pointer()
                    self._page = MovePage(view, ship)
                    yield
                    if not fresh:
                        table.hardware.collect()  # ships can be taken in turn for ever
                    yield from self._page.prepare()
                    self._ask()
                    fresh = False
                else:
                    self._page.aim_at(hand.square)
                    hand.moved, stale = False, True
                    self._by_helm = self._by_helm and hand.square == NOWHERE
            if aim_as_hinted:
                yield from self._aim_as_hinted()
                aim_as_hinted = False
            pushed, page = table.input.pushed & (switches.HELM - switches.CENTRE), self._page
            if pushed and (pushed & (switches.UP | switches.DOWN) or page.steering or hand.lost):
                self._on_helm()
                stale = True
            elif pushed:
                view.open_books()
            elif hand.pressed(self._game.player, self._wait_ms()):
                page.light()
                page.write(False)
                # Which ship is asked second, since it depends on whose the piece is.
                if (yield from lists.check_piece(view)) and (yield from self._check_ship()):
                    choice = self._on_press()
                    if choice is not None:
                        view.choice = choice
                        return
                self._ask()
                stale = True
            if not hand.moved:
                stale = self._draw(stale)
            yield

    def _ask(self) -> None:
        self._view.ask(COMMAND, self._page.ship.name if self._page.ship else "")

    def _is_unfelt(self) -> bool:
        """Whether the piece is in the air, and could be meant for some space."""
        return self._view.hand.square == UNFELT and bool(self._sailors or self._page.is_redone)

    def _draw(self, stale: bool) -> bool:
        """Returns whether the words are still to come: a piece is answered in light first."""
        hand, unfelt = self._view.hand, self._is_unfelt()
        if stale or self._table.scanner.changed:
            self._page.light()
            stale = True
        if stale and hand.may_write() and self._page.list_route(True):
            self._page.write(unfelt)
            stale = False
        if unfelt:
            hand.ask_for_it()
        return stale

    def _meant(self) -> Ship | None:
        """The ship on whose light the piece last rested, or one whose open move it would change."""
        hand, ship, open_move = self._view.hand, self._first, self._view.open_move
        if ship is None or (hand.square == UNFELT and self._page.ship):
            return self._page.ship
        if not self._has_business_on(ship, hand.square):
            for other in self._ships:
                if hand.visits[other.square] >> 1 > hand.visits[ship.square] >> 1 and can_move(
                    self._game, other
                ):
                    ship = other
        if open_move and open_move.is_plain and open_move.ship.name == ship.name:
            return open_move.ship if open_move.could_end_on(hand.square) else ship
        return ship

    def _has_business_on(self, ship: Ship, square: int) -> bool:
        for port in range(BERTHS[2 * square], BERTHS[2 * square + 1] if square >= 0 else 0):
            if ship in self._sailors and is_wanted(self._game, ship, port):
                return True
        return False

    def _wait_ms(self) -> int:
        """How long a press must wait to see that the piece stays as it is."""
        page, hand = self._page, self._view.hand
        if self._is_unfelt():
            return EARLY_MS
        if self._table.settings.helm_only or page.objection or page.steering:
            return 0
        if page.aimed:
            return FINAL_MS if page.aimed.stormy and not self._by_helm else SETTLE_MS
        if not isinstance(page.items[page.chosen][3], dict):
            return 0 if self._by_helm or not self._sailors else EARLY_MS
        if hand.square >= 0 and page.ship in self._sailors:
            return FINAL_MS
        return EARLY_MS if self._sailors else 0

    def _check_ship(self) -> Scene[bool]:
        """After a press, ask if another ship could be meant. Returns whether the page named the right one."""
        view, named, open_move = self._view, self._page.ship, self._view.open_move
        square, visits = view.hand.square, view.hand.visits
        if square < 0 or not named or not self._first:
            return True
        touched = visits[named.square] > 1  # so the place that the piece started from says nothing
        ships = [named]
        for ship in self._sailors:
            apart = ship.square not in (named.square, self._first.square)
            if ship.name != named.name and (ship is self._first or (apart and visits[ship.square] > touched)):
                ships.append(ship)
        was = None  # the ship whose last move could be undone
        if open_move and not self._page.is_redone and open_move.could_end_on(square):
            was = open_move.ship if open_move.ship.name == named.name or not touched else None
        if len(ships) == 1 and not was:
            return True
        items: list[Item] = [(ship.name, words.state_of(ship), ship.square, ship) for ship in ships]
        if was:
            label = _("%(ship)s, once more") % {"ship": was.name}
            items.append((label, N_("Undo its last move, and sail here instead"), was.square, was))
        question = lists.List(view, DOUBT, N_("%(player)s: which?"), [N_("Which ship is meant?")], items)
        answer = yield from question.choose()
        if answer >= 0:
            if answer < len(ships) or not open_move:
                view.open_move = open_move if self._page.is_redone and not answer else None
            else:
                open_move.is_plain = True
                ships.append(open_move.ship)
            self._command(ships[answer])
            view.hand.moved = answer > 0
        return answer == 0

    def _command(self, ship: Ship | None) -> None:
        """Leave no doubt that this ship is meant."""
        view = self._view
        self._first = ship and self._game.company.ship_called(ship.name)
        view.hand.forget_visits()
        view.hand.moved = True

    def _put_piece_aside(self, ship: Ship | None) -> None:
        self._view.hand.rest()
        self._command(ship)
        self._by_helm = True

    def _on_helm(self) -> None:
        page, hand = self._page, self._view.hand
        self._by_helm = True
        hand.drop_press()
        if page.steering:
            heading = self._table.input.heading(self._game.player)
            beside = step(page.square, heading)
            if beside < 0 and heading & 1:  # the world is round
                beside = page.square + (1 - SIZE if heading == 1 else SIZE - 1)
            self._table.sound.play(sound.TICK)
            page.aim_at(beside if beside >= 0 else page.square, True)
        elif page.aimed:
            page.write(False)
            page.scroll()
        else:
            lost, listed = hand.lost, not (page.objection or self._is_unfelt())
            if listed:
                page.scroll()
            else:
                self._table.sound.play(sound.TICK)
            self._put_piece_aside(page.ship)
            if lost and not page.is_redone:
                hand.moved = False
                page.aim_at(self._blind_square())

    def _blind_square(self) -> int:
        """A space in reach whose sensor is set aside, where a piece that is not felt may be standing."""
        blind, route = self._table.scanner.detector.blind, self._page.route
        for square in range(SQUARES):
            if blind[square] and route and not route.objection(square):
                return square
        return NOWHERE

    def _on_press(self) -> Event | None:
        page, view = self._page, self._view
        self._table.sound.play(sound.NO if page.objection else sound.YES)
        if page.objection:
            return None
        if page.steering and (not page.aimed or len(page.items) > 2):
            page.aim_at(page.square if page.aimed else NOWHERE)
            return None
        action = page.items[page.chosen][3]
        if isinstance(action, dict):
            if view.open_move:
                view.open_move.is_changed = page.is_redone
            return action
        if action == SHIPYARD:
            return {}
        if action == SWITCH_ROUTE:
            page.aim_at(page.square, False, bool(page.aimed and not page.aimed.shortcut))
        elif action == NEXT_LEG:
            view.open_move, view.hand.moved = None, True
        else:
            ship = page.ship if isinstance(action, int) else action
            if view.open_move and ship and ship.name != view.open_move.ship.name:
                view.open_move = None
            self._put_piece_aside(ship)
            if action == STEER and page.ship:
                view.hand.moved = False
                page.aim_at(page.ship.square, True)
        return None

    def _aim_as_hinted(self) -> Scene[None]:
        """Leave a hinted sailing ready for one press."""
        page, hint = self._page, self._view.hint
        if "sail" in hint and page.ship and page.ship.name == hint["ship"] and self._view.hand.square < 0:
            page.aim_at(self._view.hinted, False, "shortcut" in hint)
            if page.aimed:
                page.light()
                yield from self._table.clock.yield_if_spent()
                while not page.list_route(True):
                    yield
                page.write(False)
                page.chosen = [item[3] for item in page.items].index(hint)
