"""What the board cannot feel on a square whose sensor is set aside, it checks with the players."""

from sevenseas import switches
from sevenseas.grid import square_of
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3


def go_blind(table, square):
    table.deck.faults.dead.add(square_of(square))
    table.deck.refresh()
    table.until(f"{square} is set aside")
    table.wait(7000)


def test_a_chest_that_a_reef_leaves_there_is_asked_for_and_so_is_its_return():
    table = Tabletop([*LADEN_ON_C3, {"roll": 2}])
    go_blind(table, "c3")
    table.sail("sw", "e3")
    table.press("sw")
    table.until("Leave the chest")
    table.lift(table.ship_of("sw").cargo)
    table.until("can't feel c3. Put a chest there")
    assert table.guidance().put_chest == [square_of("c3")]
    table.wait(60_000)
    assert table.page.title == "Pink: check"
    table.press("sw")
    table.until("Green to roll")
    table.menu("Take back")
    table.until("Move taken back")
    table.follow_the_lights()
    table.until("can't feel c3. Put Pink's ship there")
    assert table.guidance().put_ship == {square_of("c3"): 0}


def test_a_ship_that_its_owner_has_confirmed_there_is_not_asked_for_again():
    table = Tabletop([*BOTH_AT_SEA, {"roll": 2}])
    go_blind(table, "c2")
    table.sail("sw", "c2")
    table.press("sw")
    table.until("white light")
    table.push(switches.CENTRE)
    table.until("Green to roll")


def test_a_swap_with_a_ship_that_is_not_felt_is_asked_about():
    table = Tabletop([{"roll": 2}, {"sail": "a3"}, {"roll": 2}, {"sail": "a9"}])
    go_blind(table, "a9")
    table.lift(table.ship_of("sw"))
    table.wait(200)
    table.set_down(table.ship_of("nw"), square_of("a3"))
    table.set_down(table.ship_of("sw"), square_of("a9"))
    table.wait(800)
    table.press("sw")
    table.wait(300)
    assert table.events == [] and table.is_asked_about_ships()
