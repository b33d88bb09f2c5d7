from sevenseas.games.distant_seas.data.cards import GOODS
from sevenseas_host.testing.distant_seas import order, refused_order, situation, stack, where

SOUTH_AMERICA = 1


def pile(game):
    return [GOODS[card] for card in game.piles[SOUTH_AMERICA]]


def test_loading_costs_one_mp_and_turns_up_the_next_card():
    game, ship = situation("GC,Santos")
    stack(game, "Coffee", "Beef")
    order(game, ship, load="Coffee")
    position = game.position()
    assert (
        position["fleets"]["sw"]["GC1"] | {"hold": "Coffee", "bound": "Yokohama", "mp": 7}
        == (position["fleets"]["sw"]["GC1"])
    )
    assert position["offers"]["South America"]["goods"] == "Beef"
    assert game.reveals == 1


def test_loading_and_unloading_need_an_mp():
    game, laden, empty = situation("GC,k1,Coffee", "GC,e5,ballast")
    refused_order(game, laden, "Unloading costs 1 MP", sail="k9", enter="Yokohama", unload=True)
    empty.mp = 2
    order(game, empty, sail="e4", enter="Santos", unload=True)
    refused_order(game, empty, "Loading costs 1 MP", ballast=True)


def test_the_ships_type_must_match_the_cargo():
    for kind, goods in (
        ("RC", "Coffee"),
        ("T", "Coffee"),
        ("BC", "Coffee"),
        ("GC", "Soybeans"),
        ("T", "Soybeans"),
    ):
        game, ship = situation(f"{kind},Santos")
        stack(game, goods)
        refused_order(game, ship, "type must match", load=goods)


def test_only_a_piles_top_card_loads():
    game, ship = situation("GC,Santos")
    stack(game, "Hides", "Coffee")
    refused_order(game, ship, "top card", load="Coffee")


def test_cargo_loads_only_in_its_loading_port():
    game, elsewhere, outside = situation("GC,Callao", "GC,e4")
    stack(game, "Coffee")
    refused_order(game, elsewhere, "loads at Santos", load="Coffee")
    refused_order(game, outside, "only in port", load="Coffee")


def test_a_ship_carries_one_cargo():
    game, ship = situation("GC,Santos,Hides")
    stack(game, "Coffee")
    refused_order(game, ship, "hold is full", load="Coffee")


def test_unloading_costs_one_mp_and_pays_the_cargo_points():
    game, ship = situation("GC,k8,Coffee")
    order(game, ship, sail="k9", enter="Yokohama", unload=True)
    assert ship.mp == 6
    assert game.position()["accounts"]["sw"]["cargo"] == 12


def test_cargo_unloads_only_at_its_destination():
    game, wrong, outside = situation("GC,Shanghai,Coffee", "GC,g9,Hides")
    refused_order(game, wrong, "bound for Yokohama", unload=True)
    refused_order(game, outside, "only in port", unload=True)


def test_a_bc_or_t_is_paid_double_for_cargo_designed_for_a_gc_or_rc():
    for goods, port, kinds in (("Copper", "Mumbai", ("GC", "BC")), ("Fruit juice", "Yokohama", ("RC", "T"))):
        paid = []
        for kind in kinds:
            game, ship = situation(f"{kind},{port},{goods}")
            order(game, ship, unload=True)
            paid += game.company.earnings
        assert paid[1] == 2 * paid[0] > 0


def test_a_ship_cannot_leave_port_without_cargo_or_ballast():
    game, ship = situation("GC,London")
    refused_order(game, ship, "without cargo or ballast", sail="f9")
    refused_order(game, ship, "without cargo or ballast", enter="Rotterdam")


def test_ballast_loads_and_unloads_for_one_mp_each_and_goes_to_the_players_pile():
    game, ship = situation("GC,London")
    order(game, ship, ballast=True)
    assert (ship.mp, game.company.ballast) == (7, 0)
    order(game, ship, sail="g11", enter="Gdansk", unload=True)
    assert (ship.mp, game.company.ballast) == (5, 1)


def test_ballast_must_be_unloaded_before_cargo_is_loaded():
    game, ship = situation("GC,Santos,ballast")
    stack(game, "Coffee")
    refused_order(game, ship, "ballast must be unloaded", load="Coffee")


def test_the_search_is_free_and_stops_at_the_first_fit_whatever_its_port():
    game, ship = situation("GC,Santos")
    stack(game, "Beef", "Soybeans", "Wine", "Coffee")
    order(game, ship, search=True)
    assert pile(game)[:2] + pile(game)[-2:] == ["Wine", "Coffee", "Beef", "Soybeans"]
    assert (ship.mp, game.reveals) == (8, 1)


def test_a_ship_may_search_from_a_ports_space_and_no_further():
    game, near, far = situation("GC,e4,ballast", "GC,e5,ballast")
    stack(game, "Beef", "Wine")
    refused_order(game, far, "port's space", search=True)
    order(game, near, search=True)
    assert (pile(game)[0], where(near)) == ("Wine", "e4")


def test_no_search_when_the_top_card_fits():
    game, ship = situation("GC,Santos")
    stack(game, "Wine")
    refused_order(game, ship, "top card fits", search=True)


def test_a_search_changes_nothing_if_no_card_fits():
    game, ship = situation("RC,Santos")
    game.piles[SOUTH_AMERICA] = [GOODS.index("Wine"), GOODS.index("Coffee")]
    before = game.snapshot()
    order(game, ship, search=True)
    assert game.snapshot() == before
