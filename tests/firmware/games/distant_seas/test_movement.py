import pytest

from sevenseas.games.distant_seas.data.world import LANES, LOCKS
from sevenseas.games.distant_seas.rules.movement import reach_of
from sevenseas.games.distant_seas.rules.weather import storm_at
from sevenseas_host.testing.distant_seas import (
    add_storm,
    next_move,
    order,
    refused,
    refused_order,
    situation,
    where,
)


def test_each_ship_has_8_mp_a_turn():
    game, one, other = situation("GC,a1", "T,a1")
    refused_order(game, one, "too far", sail="a10")
    order(game, one, sail="a9")
    order(game, other, sail="a4")
    assert (one.mp, other.mp) == (0, 5)
    next_move(game)
    assert (one.mp, other.mp) == (8, 8)


def test_diagonal_movement_costs_one_mp():
    game, ship = situation("GC,e1")
    order(game, ship, sail="f2")
    assert ship.mp == 7


def test_ships_sail_across_the_edge_from_east_to_west():
    game, ship = situation("GC,k6")
    order(game, ship, sail="a6")
    assert ship.mp == 7


def test_ships_go_round_land_and_coasts():
    game, ship = situation("GC,c3")
    refused_order(game, ship, "over land", sail="d4")
    order(game, ship, sail="d3")
    assert ship.mp == 4


def test_ships_move_in_any_order_but_may_not_interleave():
    game, one, other = situation("GC,a1", "RC,a1")
    order(game, other, sail="a2")
    order(game, other, sail="a3")
    order(game, one, sail="a2")
    refused_order(game, other, "one after another", sail="a4")


def test_loading_is_part_of_a_ships_move():
    game, one, other = situation("GC,a1", "GC,Santos")
    order(game, one, sail="a2")
    order(game, other, ballast=True)
    refused_order(game, one, "one after another", sail="a3")


def test_only_the_players_own_ships_move():
    game, _ = situation("T,a1")
    refused(game, {"ship": "GC1", "sail": "a2"}, "sw has no ship GC1")


def test_ships_of_any_players_share_a_space_or_a_port():
    game, ship = situation("GC,a4")
    order(game, ship, sail="a3", enter="Auckland")
    assert where(ship) == where(game.companies[1].ships[0])


def test_entering_port_on_arrival_is_free_even_with_no_mp_left():
    game, ship = situation("GC,a11")
    order(game, ship, sail="a3")
    assert ship.mp == 0
    order(game, ship, enter="Auckland")
    assert (where(ship), ship.mp) == ("Auckland", 0)


def test_entering_port_on_a_later_turn_costs_one_mp():
    game, ship = situation("GC,a4")
    order(game, ship, sail="a3")
    next_move(game)
    order(game, ship, enter="Auckland")
    assert ship.mp == 7


def test_entering_port_is_free_only_as_the_next_thing():
    game, ship, _ = situation("GC,a11", "GC,Santos", bullion=25)
    order(game, ship, sail="a3")
    game.apply({"buy": "GC", "at": "Santos"})
    refused_order(game, ship, "costs 1 MP", enter="Auckland")


def test_a_port_is_entered_only_from_its_space():
    game, ship = situation("GC,a5")
    refused_order(game, ship, "Auckland is not in that space", sail="a4", enter="Auckland")


def test_leaving_port_is_free_and_going_back_in_is_not():
    game, ship = situation("GC,Santos,ballast")
    order(game, ship, sail="e4")
    assert (where(ship), ship.mp) == ("e4", 8)
    order(game, ship, enter="Santos")
    assert ship.mp == 7


def test_port_to_port_in_one_space_costs_one_mp():
    game, ship = situation("GC,f9,ballast")
    order(game, ship, sail="f10", enter="London")
    order(game, ship, enter="Rotterdam")
    assert (where(ship), ship.mp) == ("Rotterdam", 6)


def test_a_canal_costs_no_mp_and_one_ballast():
    for start, end in (("d7", "c6"), ("c6", "d7"), ("g9", "h7"), ("h7", "g9")):
        game, ship = situation(f"GC,{start}")
        order(game, ship, sail=end)
        assert (where(ship), ship.mp, game.company.ballast) == (end, 8, 1)


def test_entering_port_after_a_canal_is_free():
    game, ship = situation("GC,f9")
    ship.mp = 1
    order(game, ship, sail="g9")
    order(game, ship, sail="h7", enter="Mumbai")
    assert (where(ship), ship.mp) == ("Mumbai", 0)


def test_a_route_avoids_tolls_where_it_can_unless_a_shortcut_is_ordered():
    game, one, other = situation("GC,g3", "GC,g3")
    order(game, one, sail="f10")
    assert (one.mp, game.company.ballast) == (1, 0)
    order(game, other, sail="f10", shortcut=True)
    assert (other.mp, game.company.ballast) == (2, 1)


def test_a_shortcut_must_be_shorter():
    game, ship = situation("GC,a1")
    refused_order(game, ship, "No canal", sail="a2", shortcut=True)


def test_a_route_avoids_storms_where_it_can_and_legs_pick_another():
    game, one, other = situation("GC,e7", "GC,e7")
    add_storm(game, "Atlantic gale")
    order(game, one, sail="e9")
    assert (game.phase, one.mp) == ("move", 6)
    order(game, other, sail="e8")
    assert game.phase == "storm"


def every_route_from(spaces, kinds, steps):
    """Each as its spaces, and the kinds of its moves: 0 straight, 1 diagonal and 2 by canal."""
    here = spaces[-1]
    moves = [(LANES[8 * here + way], way // 4) for way in range(8) if steps]
    moves += [(LOCKS[end ^ 1], 2) for end in range(4) if LOCKS[end] == here]
    for there, kind in moves:
        if there != 255 and there not in spaces:
            yield [*spaces, there], [*kinds, kind]
            yield from every_route_from([*spaces, there], [*kinds, kind], steps - (kind < 2))


@pytest.mark.parametrize("start", ["e8", "b6", "h6", "k4"])
def test_the_choice_between_equal_routes_is_the_one_that_the_format_gives(start):
    game, ship = situation(f"GC,{start}")
    ship.mp = 4
    for storm in ("Hurricane", "Guinea squall", "Sumatra squall"):
        add_storm(game, storm)
    best = {}
    for spaces, kinds in every_route_from([ship.square], [], 4):
        storms = sum(storm_at(game, square) >= 0 for square in spaces[1:])
        from_the_end = list(zip(kinds, spaces, strict=False))[::-1]
        rank = (storms, kinds.count(2), len(kinds), from_the_end, spaces[1:])
        best[spaces[-1]] = min(rank, best.get(spaces[-1], rank))
    reach = reach_of(game, ship)
    assert {end: reach.route(end) for end in best} == {end: rank[-1] for end, rank in best.items()}
