from sevenseas.games.distant_seas.data import cards, world, world_source
from sevenseas.games.distant_seas.rules import deal
from sevenseas.games.distant_seas.rules.routes import TO_SHELTER, UNREACHED, passages
from sevenseas.grid import SQUARES, name_of, square_of
from sevenseas_host.matches.distant_seas_balance import median_voyage

SEA = [square for square in range(SQUARES) if world.SEA[square]]


def lanes(name):
    square = square_of(name)
    return {
        name_of(beside)
        for beside in world.LANES[8 * square : 8 * square + 8]
        if beside != world_source.NOWHERE
    }


def test_most_squares_are_sea_and_all_of_it_joins_up_without_canals():
    assert len(SEA) > 90
    assert [square for square in range(SQUARES) if TO_SHELTER[square] != UNREACHED] == SEA
    assert all(passages(SEA[0])[square] != UNREACHED for square in SEA)


def test_the_world_wraps_east_to_west_and_not_north_to_south():
    assert lanes("a1") == {"a2", "b2", "b1", "k1", "k2"}


def test_every_lane_runs_both_ways():
    assert all(name_of(square) in lanes(beside) for square in SEA for beside in lanes(name_of(square)))


def test_each_coast_lies_between_two_neighbouring_sea_spaces_and_closes_the_step():
    for coast in world_source.COASTS.split():
        one, other = (square_of(name) for name in coast.split("-"))
        assert world.SEA[one] and world.SEA[other]
        assert abs(one // 11 - other // 11) <= 1 and (one - other) % 11 in (0, 1, 10)
        assert name_of(other) not in lanes(name_of(one))


def test_twenty_ports_or_more_in_six_regions_with_some_sharing_a_space():
    assert len(set(world.PORT_NAMES)) == len(world.PORT_NAMES) >= 20
    assert set(world.PORT_REGIONS) == set(range(6))
    assert len(set(world.PORT_SQUARES)) < len(world.PORT_SQUARES)
    for square, region in zip(world.PORT_SQUARES, world.PORT_REGIONS, strict=True):
        assert world.SEA[square]
        assert world.region_at(square) == region


def test_the_full_deck_has_48_cards_or_more_and_the_short_one_24():
    sizes = {length: sum(len(deal.pile_of(region, length)) for region in range(6)) for length in deal.LENGTHS}
    assert sizes == {"short": 24, "long": len(cards.GOODS), "full": len(cards.GOODS)}
    assert len(set(cards.GOODS)) == len(cards.GOODS) >= 48


def test_the_median_voyage_is_six_spaces_or_more_even_by_canal():
    assert median_voyage("long") >= 6
    assert median_voyage("short") >= 6


def test_every_port_has_some_trade():
    assert set(cards.ORIGINS) | set(cards.DESTINATIONS) == set(range(len(world.PORT_NAMES)))


def test_only_a_bc_or_t_shares_a_card_and_only_one_designed_for_a_gc_or_rc():
    for card in range(len(cards.GOODS)):
        gc, rc, t, bc = cards.PAY[4 * card : 4 * card + 4]
        assert not (gc and rc)
        if gc or rc:
            assert {t, bc} <= {0, 2 * (gc + rc)}
        else:
            assert bool(t) != bool(bc)


def test_twenty_fortune_cards_or_more_with_each_storm_in_a_sea_space_of_its_own():
    assert deal.FORTUNES >= 20
    assert len(set(cards.STORM_SQUARES)) == cards.STORMS
    assert all(world.SEA[square] for square in cards.STORM_SQUARES)
    assert {cards.reaches_port(storm) for storm in range(cards.STORMS)} == {True, False}
