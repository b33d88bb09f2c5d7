"""The ship's log as a family meets it."""

import pytest

from sevenseas import switches
from sevenseas.ships_log import entries, log_file
from sevenseas.storage import documents, record_file, reserve
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.testing import Tabletop
from tests.firmware.ships_log.logs import events_by_number, game, keep
from tests.firmware.storage.saved_games import contents_of, fill, make_room

WINNER = game().game().winners[0]


def first_page(*records):
    table = Tabletop(start=False)
    table.rig.files.remove(record_file.FILE)
    keep(table.rig.files, *records)
    for piece in table.deck.pieces:
        table.deck.put(piece, None)
    table.switch_on()
    return table


def pick(table, *items):
    for item in items:
        table.pick(item)
        table.wait(400)


def read_on(table, words):
    table.until(words)
    table.push(switches.CENTRE)
    table.wait(2800)


def listed(table):
    return [line.lstrip(">").strip() for line in table.page.lines[1:7] if line.strip()]


def test_an_unfinished_game_goes_on_from_the_log_and_the_one_that_was_left_is_kept():
    table = first_page(game(3, 40), game(), game(4, 10))
    table.rig.power_off()
    documents.replace(table.rig.files, record_file.FILE, game(2, 6).text().encode())
    table.rig.power_on()
    table.wait(600)
    pick(table, "New game", "Ship's log", "Unfinished")
    assert listed(table) == ["4 Pirates Gold", "3 Pirates Gold", "1 Pirates Gold", "Back"]
    pick(table, "1 ")
    assert listed(table)[0] == "Go on with this game" and len(listed(table)) == 5
    table.lay_out(game(3, 40).game())
    pick(table, "Go on")
    assert table.rig.loop.table.session.saved_game.game.snapshot() == game(3, 40).game().snapshot()
    assert saved_record(table.rig.files).events == game(3, 40).events
    assert [len(events) for events in events_by_number(table.rig.files).values()] == [40, 150, 10, 6]


def test_wins_count_by_name_or_else_by_colour_or_bot_and_not_in_a_first_voyage():
    ada, bot = {"names": {WINNER: "Ada"}}, {"bots": {WINNER: "mate"}}
    table = first_page(game(**ada), game(), game(**bot), game(**ada), game(first_voyage=1, **ada), game(2, 9))
    colour = table.rig.loop.table.name_of(WINNER)
    pick(table, "Ship's log", "Who has won most")
    assert listed(table) == ["Ada won 2", f"{colour} won 1", "The mate won 1"]
    table.push(switches.LEFT)
    pick(table, "Who won each")
    assert listed(table)[:5] == [
        "6 Unfinished",
        "5 Ada won",
        "4 Ada won",
        "3 The mate won",
        f"2 {colour} won",
    ]


def test_a_long_log_is_listed_a_part_at_a_time():
    table = first_page(*[game(2, 4)] * 12)
    pick(table, "Ship's log", "Who won each", "Older games")
    assert listed(table) == ["2 Unfinished", "1 Unfinished", "Back"]


def test_the_first_page_never_reads_the_log(monkeypatch):
    table = first_page(game())
    table.rig.power_off()
    opened, open_file = [], table.rig.files.open
    monkeypatch.setattr(
        table.rig.files, "open", lambda name, mode: opened.append(name) or open_file(name, mode)
    )
    table.switch_on()
    assert table.page.chosen == "Set sail!" and opened and log_file.FILE not in opened


@pytest.mark.parametrize("answer", ["No", "Yes", "a button"])
def test_a_full_log_asks_before_it_drops_moves_and_keeps_the_results(monkeypatch, answer):
    table = first_page(game(3, 40), game(), game(4))
    monkeypatch.setattr(entries, "MOST_MOVES", 1500)
    before = KeptGames(table.rig.files).entries()
    pick(table, "Set sail")
    read_on(table, "the moves of 2 old games must go")
    if answer == "a button":
        table.press("sw")
    else:
        pick(table, answer)
    table.until("Take your seats" if answer == "Yes" else "Nothing is dropped")
    for entry in before[1:]:
        entry["has_moves"] = answer != "Yes"
    assert KeptGames(table.rig.files).entries() == before


def test_no_game_begins_without_room_for_it():
    table = first_page()
    fill(table.rig.files)
    pick(table, "Set sail")
    read_on(table, "remove files that you have added")
    assert table.page.title == "Seven Seas"
    make_room(table.rig.files)
    pick(table, "Set sail")
    table.until("Take your seats")
    assert len(contents_of(table.rig.files, reserve.FILE)) == reserve.BYTES


def test_a_file_that_is_no_log_is_kept_aside_and_play_goes_on():
    table = first_page()
    documents.replace(table.rig.files, log_file.FILE, b"Seven Seas ship's log, format 2\n")
    pick(table, "Set sail")
    read_on(table, "games.log cannot be read")
    table.until("Take your seats")
    assert b"format 2" in contents_of(table.rig.files, "damaged-1-games.log")
