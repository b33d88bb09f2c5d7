"""Buying, selling and trading in, at the table."""

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import PAY
from sevenseas.games.distant_seas.rules.fleet import MOVING
from sevenseas.show import styles
from sevenseas_host.testing import DistantSeasTabletop
from sevenseas_host.testing.distant_seas import END, situation, stack


def after_a_move(*fleet, bullion=0):
    game, *ships = situation(*fleet, bullion=bullion)
    for ship in ships:
        ship.mp = 0
    ships[0].stage = MOVING
    return game


def test_a_ship_is_bought_by_helm_and_placed_by_hand():
    table = DistantSeasTabletop(situation("GC,Santos", bullion=31)[0])
    table.choose("Buy a ship")
    table.point_at("Buy RC for 30")
    assert "Refrigerated ship" in table.page.body and "Score: 46 to 36" in table.page.body
    table.ok()
    table.point("e5")
    table.ok()
    assert "no port" in table.page.body
    table.point("g3")
    table.ok()
    assert table.choices == [{"buy": "RC", "at": "Cape Town"}]


def test_after_a_first_delivery_nothing_is_suggested_and_buying_says_why_not():
    table = DistantSeasTabletop(after_a_move("GC,Santos", bullion=10))
    assert table.page.chosen == "End turn"
    table.choose("Buy a ship")
    assert table.page.body == "You can spend 10, and the cheapest ship costs 25."


def test_a_purchase_is_suggested_only_while_there_is_cargo_to_pay_for_it():
    game = after_a_move("GC,Santos", bullion=25)
    table = DistantSeasTabletop(game)
    assert (table.page.chosen, "A new GC should earn more" in table.page.body) == ("Buy a ship", True)
    table.ok()
    table.choose("Go back")
    assert table.page.chosen == "End turn"
    game.piles = [[card for card in pile if not PAY[4 * card]] for pile in game.piles]
    table = DistantSeasTabletop(game)
    assert table.page.chosen == "End turn"
    table.choose("Buy a ship")
    assert table.page.chosen == "Go back"


def test_a_trade_is_priced_never_marked_and_confirmed_with_a_warning():
    table = DistantSeasTabletop(after_a_move("GC,Santos", bullion=10))
    table.choose("Trade in GC1")
    assert table.page.chosen == "Go back"
    table.point_at("Trade for GC: pay 10")
    assert "Score: 25 to 15" in table.page.body
    table.ok()
    table.choose("Lagos")
    assert table.page.chosen == "No, keep GC1"
    table.point_at("Yes")
    assert "The new ship can't sail until next turn" in table.page.body
    assert table.choices == []
    table.choose("Yes")
    assert table.choices == [{"buy": "GC", "sell": "GC1", "at": "Lagos"}]


def test_a_sale_is_confirmed_and_pressing_on_keeps_the_ship():
    table = DistantSeasTabletop(situation("GC,Santos", "RC,London")[0])
    table.choose("Sell GC1 for 15")
    assert "Score stays 35" in table.page.body and "can't sail" not in table.page.body
    table.ok()
    assert table.choices == []
    table.choose("Sell GC1 for 15")
    table.choose("Yes")
    assert table.choices == [{"sell": "GC1"}]


def test_a_ship_that_cannot_be_sold_is_still_on_the_list_and_says_why():
    table = DistantSeasTabletop(situation("GC,Santos,Wool", "RC,London")[0])
    table.choose("Sell GC1")
    assert (table.page.body, table.choices) == ("A ship with cargo aboard cannot be sold", [])


def test_a_hint_to_buy_marks_its_own_type_and_port():
    game = after_a_move("GC,Santos", bullion=45)
    stack(game, "Coffee")
    table = DistantSeasTabletop(game)
    table.rig.loop.table.session.scenes.hint({"buy": "BC", "at": "Port Hedland"}, "There is work for it")
    table.until("Buy one BC at Port Hedland")
    assert table.marked(styles.HINT) == {"j4"}
    for marked in ("Buy a ship", "Buy BC for 40", "Port Hedland"):
        table.ok()
        assert table.page.chosen == marked
    table.ok()
    assert table.choices == [{"buy": "BC", "at": "Port Hedland"}]


def test_a_hint_in_the_shipyard_leaves_a_ship_under_command():
    table = DistantSeasTabletop(situation("GC,Santos", bullion=45)[0])
    table.choose("Buy a ship")
    table.rig.loop.table.session.scenes.hint({"buy": "BC", "at": "Port Hedland"}, "There is work for it")
    table.until("Buy one BC at Port Hedland")
    table.ok()
    assert table.page.title.startswith("Pink GC1")


def test_a_hint_at_the_start_marks_the_right_one_of_two_ports_in_a_space():
    game, _ = situation("GC,a5")
    game.companies[0].ships, game.phase = [], "place"
    table = DistantSeasTabletop(game)
    table.rig.loop.table.session.scenes.hint({"place": "London"}, "The best cargo is there")
    table.until("Start at London")
    table.ok()
    table.ok()
    table.push(switches.UP)
    table.ok()
    assert table.choices[:2] == [{"place": "London"}, END]


def test_buying_is_marked_once_no_cargo_left_fits_the_fleet():
    game, _ = situation("GC,Santos", bullion=69)
    game.piles = [[card for card in pile if not PAY[4 * card]] for pile in game.piles]
    table = DistantSeasTabletop(game)
    assert table.page.chosen == "Buy a ship"
    table.ok()
    assert table.page.chosen.startswith(("Buy RC", "Buy T", "Buy BC"))
