"""The second half of a double press never answers the question that the first half brings up."""

import pytest

from sevenseas import switches
from sevenseas_host.testing.distant_seas import situation, stack
from sevenseas_host.testing.pirates_gold import LADEN_ON_C3

BANKED = [*LADEN_ON_C3, {"roll": 5}, {"sail": "a1"}]
PIRATE = [*BANKED, {"roll": 1}, {"sail": "a11"}, {"doom": "pirate"}]


def double(table, switch):
    for _ in range(2):
        table.push(switch)
    table.wait(1500)


@pytest.mark.parametrize("switch", [1, switches.CENTRE])
def test_going_on_with_distant_seas(distant_seas, switch):
    table = distant_seas(situation("GC,Santos")[0])
    table.rig.power_off()
    table.rig.power_on()
    table.until("Go on with this game")
    double(table, switch)
    assert table.choices == [] and table.page.title.endswith(" MP")


def test_leaving_the_menu_in_distant_seas(distant_seas):
    table = distant_seas(situation("GC,Santos")[0])
    table.open_menu()
    double(table, switches.CENTRE)
    assert table.choices == [] and table.page.title.endswith(" MP")


def test_going_on_with_the_pirate(pirates_gold):
    table = pirates_gold(PIRATE, start=False)
    table.rig.power_on()
    table.until("Go on with this game")
    double(table, 2)
    assert table.events == [] and table.page.title.endswith("pirate")


def test_the_news_of_a_search_is_not_pressed_away_unseen(distant_seas):
    game, _ = situation("GC,Santos")
    stack(game, "Beef")
    table = distant_seas(game)
    table.point_at("Search the pile")
    table.wait(500)
    for _ in range(2):
        table.push(1)
    table.wait(100)
    assert table.page.title == "The search"


@pytest.mark.parametrize("switch", [1, switches.CENTRE])
def test_a_press_that_just_misses_a_notice_answers_nothing_else(distant_seas, switch):
    game, _ = situation("GC,Santos")
    stack(game, "Beef")
    table = distant_seas(game)
    table.point_at("Search the pile")
    table.wait(500)
    table.push(1)
    table.until("The search")
    table.wait_for_new_title("The search", 3000)
    table.wait(300)
    table.push(switch)
    table.wait(2500)
    assert len(table.choices) == 1 and table.page.title.endswith(" MP")
