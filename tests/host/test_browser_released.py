"""The page's released functions, by their old paths. They took a screen, or looked at the lights."""

from sevenseas_host.browser import coach, helping, overlays
from sevenseas_host.sim.players.eyes import Page
from sevenseas_host.testing.pirates_gold import CHART, GOLD
from tests.browser.player import Player


def page(title, *body):
    return Page((title, *body, *[""] * (7 - len(body))))


def test_a_screen_still_gives_advice(tmp_path):
    player = Player(tmp_path, [])
    assert coach.advice(player.tabletop.page) == "Press the south-west button (1) to roll."
    player.press("sw")
    player.until("Drag the south-west ship")
    assert coach.CUES[coach.cue_on(player.tabletop.page)].startswith("Drag the {port} ship")


def test_a_bearing_stays_turned_while_the_screen_objects():
    pages = [
        page("North-east sails 3", "Sail to a lit square"),
        page("North-east sails 3", "Steer to a lit square"),
        page("North-east sails 3", "Too far"),
        page("North-east sails 3", ">Keep the chest"),
        page("South-east: monster 2", "Hint"),
        page("Menu", ">Back"),
    ]
    assert list(map(coach.Bearing().quarter_turns, pages)) == [0, 2, 2, 0, 3, 0]


def test_the_old_helping_hand_and_chart_locker(tmp_path):
    player = Player(tmp_path, [])
    pieces, table, locker = player.tabletop.pieces, player.table, overlays.ChartLocker()
    locker.follow(table, player.tabletop.page)
    crosses = helping.crosses_of(locker.overlay.rows)
    assert (list(locker.overlay.rows), crosses, helping.monster_light(table)) == (CHART, set(GOLD), "f6")
    for mend in (
        lambda: helping.follow_the_lights(pieces, table),
        lambda: helping.lay_out(pieces, crosses, table),
    ):
        player.move("chest-0", "g7")
        player.wait(1800)
        assert helping.lights_ask(table)
        assert not helping.is_laid_out(pieces, crosses)
        mend()
        player.wait(600)
        assert not helping.lights_ask(table)
        assert helping.is_laid_out(pieces, crosses)
