"""Choosing a game, and taking seats."""

import json

import pytest

from sevenseas import switches
from sevenseas.games.pirates_gold import offer
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.games.pirates_gold.data.chart import Chart
from sevenseas.grid import square_of
from sevenseas.storage import documents, record_file
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA


def empty_table(**settings):
    table = Tabletop(start=False, settings=settings)
    table.rig.files.remove(record_file.FILE)
    for piece in table.deck.pieces:
        table.deck.put(piece, None)
    table.switch_on()
    return table


def install(table, name, sea):
    document = {"format": 1, "name": name, "chart": SEAS[sea][1]}
    documents.replace(table.rig.files, f"chart-{name[:4].lower()}.json", json.dumps(document).encode())


def turn_to(table, chart):
    table.point_at("Pirates Gold")
    table.push(switches.DOWN)
    for _ in range(20):
        if table.page.chosen == chart:
            return
        table.push(switches.CENTRE)
    raise AssertionError(f"{chart} is not listed")


def seat_by_helm(table, *ports):
    for item in (*ports, "Done", "Pink"):
        table.pick(item)
    table.until("to roll")
    return saved_record(table.rig.files).header


def test_a_chart_installed_meanwhile_is_listed_and_is_the_one_that_is_played():
    table = empty_table(helm_only=1)
    install(table, "Zebra Bay", 1)
    turn_to(table, "Zebra Bay")
    install(table, "Anna's Cove", 2)
    table.pick("Set sail")
    header = seat_by_helm(table, "Pink", "Blue")
    assert (header["chart"], header["table"]["chart_name"]) == (list(SEAS[1][1]), "Zebra Bay")


def test_the_choices_outlast_a_change_to_play_by_helm_the_game_and_a_power_cut():
    table = empty_table()
    turn_to(table, "Maelstrom")
    for item in ("First to", "First to 14", "Bots", "Blue", "Done", "Set sail"):
        table.pick(item)
    table.menu("Play by helm")
    table.pick("Back")
    header = seat_by_helm(table, "Pink")
    assert (header["chart"], header["target"]) == (list(SEAS[-1][1]), 14)
    assert header["table"]["bots"] == {"ne": "deckhand"}
    table.rig.power_off()
    table.rig.power_on()
    table.until("Go on with this game")
    table.pick("New game")
    table.until("Maelstrom First to 14 gold Bots: 1")


def lay_out(table, lost):
    table.press("sw")
    crosses = Chart(SEAS[0][1]).crosses
    for chest, square in zip(table.deck.chests, crosses[lost:], strict=False):
        table.set_down(chest, square)
    table.sail("sw", "a1")
    table.sail("ne", "k11")
    return crosses[:lost]


@pytest.mark.parametrize("lost", [1, 2])
def test_a_game_can_start_without_a_chest_or_two(lost):
    table = empty_table()
    missing = lay_out(table, lost)
    table.until("If one is lost", 5000)
    for _ in range(2):
        assert table.page.title == "Take your seats"
        table.press("sw")
        table.wait(600)
    table.until("Pink to roll")
    dealt = {square_of(name) for name in saved_record(table.rig.files).game().position()["chests"]}
    assert len(dealt) == 16 - lost and not dealt & set(missing)


@pytest.mark.parametrize(("lost", "wait_ms"), [(3, 6000), (1, 0)])
def test_but_not_without_more_nor_while_they_are_still_being_laid_out(lost, wait_ms):
    table = empty_table()
    lay_out(table, lost)
    table.wait(wait_ms)
    for _ in range(3):
        table.press("sw")
        table.wait(600)
    assert table.page.title == "Take your seats"


def test_a_slow_newcomer_hears_nothing_of_faults():
    table = empty_table()
    table.wait(30_000)
    table.press("sw")
    for _ in range(28):
        table.wait(500)
        assert table.page.body == "Put a chest on each pulsing yellow light."


def test_a_player_at_a_corner_whose_sensor_is_set_aside_joins_by_button():
    table = empty_table()
    table.rig.loop.table.scanner.detector.set_aside(square_of("k11"))
    table.until("k11 is set aside")
    table.until("Set sail", 7000)
    table.wait(700)
    lay_out(table, 0)
    table.until("presses its button")
    table.press("ne")
    table.until("Ready!")
    table.press("ne")
    table.until("can't feel k11. Put Blue's ship there")
    table.wait(800)
    table.press("ne")
    table.until("Blue to roll")


def test_seating_for_distant_seas_does_not_say_that_the_youngest_starts():
    table = empty_table()
    table.pick("Pirates Gold")
    table.press("sw")
    table.sail("sw", "a1")
    table.sail("ne", "k11")
    table.until("Any player presses")


def test_failures_on_the_first_page_leave_the_saved_game_alone(monkeypatch):
    table = Tabletop(BOTH_AT_SEA)
    monkeypatch.setattr(offer, "options", lambda *_: 1 / 0)
    table.menu("New game")
    table.pick("Yes")
    table.wait(8000)
    monkeypatch.undo()
    table.until("Set sail!")
    assert saved_record(table.rig.files).events == BOTH_AT_SEA


def test_a_bar_shows_how_much_of_a_long_list_is_out_of_sight():
    def bar():
        return [y for y in range(8, 56) if table.deck.screen[y // 8 * 128 + 127] >> y % 8 & 1]

    table = empty_table()
    table.until("Set sail")
    assert bar() == list(range(8, 40))  # six of nine lines
    table.point_at("Ship's log")
    assert bar() == list(range(24, 56))
