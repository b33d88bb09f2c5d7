"""The log in flash: what it keeps, and what a power cut, damage or a full flash can do to it."""

import errno
import shutil
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevenseas.errors import Refused
from sevenseas.ships_log import compression, entries, log_file
from sevenseas.storage import documents, record_file
from sevenseas.storage.folder import Folder
from sevenseas_host.formats import records
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.jobs import finish
from sevenseas_host.sim.flash import SimulatedFlash
from tests.firmware.ships_log.logs import RELEASED, events_by_number, game, keep, log_of, set_up
from tests.firmware.storage.saved_games import after_each_cut, contents_of, fill, make_room, open_log, played

NAMES = {"sw": "Zoë", "nw": "Maximilian", "ne": "Grandpa", "se": "Ana"}


def three_games():
    return keep(SimulatedFlash(), game(2), game(3, 40), game(4))


@given(st.lists(st.binary(max_size=40) | st.sampled_from([b"\0" * 600, bytes(range(256)) * 5]), max_size=12))
def test_zlib_reads_whatever_is_compressed(chunks):
    stream = b"".join(compression.compressed(iter(chunks)))
    assert zlib.decompress(stream, -11) == b"".join(chunks)


def test_a_game_comes_out_byte_for_byte_with_its_result():
    record = game(3, names=NAMES, bots={"ne": "mate"})
    kept = KeptGames(keep(SimulatedFlash(), record))
    assert kept.text(1) == record.text().encode()
    (entry,) = kept.entries()
    assert entry["players"] == {port: NAMES[port] for port in record.header["players"]}
    assert (entry["finished"], entry["events"], entry["winners"]) == (True, 210, record.game().winners)


def test_it_holds_a_hundred_long_games_of_pirates_gold_or_twenty_of_distant_seas():
    longest = {100: game(3, names=NAMES), 20: records.read(RELEASED / "distant-seas-25b6023.jsonl")}
    for count, record in longest.items():
        assert count * log_of(keep(SimulatedFlash(), record)).file.bytes_of_moves < entries.MOST_MOVES


@pytest.mark.parametrize("events", [0, 1])
def test_a_game_in_which_nobody_moved_is_not_kept(events):
    assert list(events_by_number(keep(SimulatedFlash(), game(), game(3, events), game(4, 2)))) == [1, 2]


@pytest.mark.parametrize("previous", sorted(RELEASED.glob("*/*/previous-game.jsonl")), ids=str)
def test_a_released_boards_previous_game_becomes_the_first_entry(tmp_path, previous):
    files = Folder(str(shutil.copytree(previous.parent, tmp_path / "data")))
    for _ in range(2):
        kept = KeptGames(files)
        assert kept.text(1) == previous.read_bytes()
        assert kept.text(2) == previous.with_name("game.jsonl").read_bytes()
        assert kept.entry(1)["winners"] == records.replay(previous).winners
        finish(log_of(files).put_away())
    assert files.names() == ["expected.json", log_file.FILE]


@pytest.mark.parametrize("earlier", [0, 2])
def test_a_cut_at_any_step_of_putting_games_away_changes_no_entry(earlier):
    files, _ = played(31, folded=False)
    assert record_file.TAIL in files.names()
    if earlier:
        documents.replace(files, log_file.FILE, contents_of(three_games(), log_file.FILE))
    documents.replace(files, entries.PREVIOUS, game(4).text().encode())
    before = events_by_number(files)
    for flash in after_each_cut(files, lambda flash: finish(log_of(flash).put_away())):
        assert events_by_number(flash) == before
        finish(log_of(flash).put_away())
        assert events_by_number(flash) == before and not log_of(flash).loose


def test_a_cut_at_any_step_of_going_on_with_a_game_changes_no_entry():
    files = three_games()
    set_up(files, game(2, 20))
    before, playing = events_by_number(files), []
    for flash in after_each_cut(files, lambda flash: finish(log_of(flash).bring_back(2))):
        assert events_by_number(flash) == before
        playing.append(log_of(flash).in_play)
    assert (playing[0], playing[-1]) == (4, 2)


def test_a_cut_at_any_step_of_dropping_or_removing_leaves_the_old_log_or_the_new():
    files = three_games()
    old = events_by_number(files)
    for change, new in (
        (lambda flash: finish(log_of(flash).drop_moves([1, 3])), {1: None, 2: old[2], 3: None}),
        (lambda flash: KeptGames(flash).remove(flash, 2), {1: old[1], 3: old[3]}),
    ):
        found = [events_by_number(flash) for flash in after_each_cut(files, change)]
        assert (found[0], found[-1]) == (old, new) and all(each in (old, new) for each in found)


def test_a_game_that_goes_on_keeps_its_number_and_its_old_copy_gives_way(monkeypatch):
    files = three_games()
    finish(log_of(files).bring_back(2))
    saved, _ = open_log(files)
    saved.play((saved.game.choices() or [None])[0])
    longer = saved_record(files).events
    finish(log_of(files).put_away())
    log = log_of(files)
    monkeypatch.setattr(entries, "MOST_MOVES", log.file.bytes_of_moves)
    finish(log.tidy())
    assert not log.is_full() and len(longer) == 41
    assert events_by_number(files) == {1: game(2).events, 2: longer, 3: game(4).events}


def test_a_game_from_another_boards_log_takes_no_games_place():
    other = keep(SimulatedFlash(), game(4, 9))
    finish(log_of(other).bring_back(1))
    assert list(events_by_number(keep(three_games(), saved_record(other)))) == [1, 2, 3, 4]


def test_finished_games_lose_their_moves_before_any_unfinished_one(monkeypatch):
    monkeypatch.setattr(entries, "MOST_MOVES", 100)
    log = log_of(three_games())
    assert finish(log.oldest()) == ([1, 3], True)
    finish(log.drop_moves([1, 3]))
    assert finish(log.oldest()) == ([2], False)


def test_a_full_flash_loses_no_game_on_its_way_into_the_log():
    files = three_games()
    set_up(files, game(3))
    fill(files)
    before = events_by_number(files)
    with pytest.raises(OSError) as raised:
        finish(log_of(files).put_away())
    assert raised.value.errno == errno.ENOSPC and events_by_number(files) == before
    make_room(files)
    assert events_by_number(keep(files, game(2, 9))) == {**before, 5: game(2, 9).events}


def test_damage_anywhere_costs_only_the_games_it_touches_and_later_games_are_still_kept(tmp_path):
    whole, files = contents_of(three_games(), log_file.FILE), Folder(str(tmp_path))
    sound = [record.text().encode() for record in (game(2), game(3, 40), game(4))]
    for at in range(len(log_file.HEADING) + 1, len(whole), 69):
        flipped, between_two = whole[:at] + bytes([whole[at] ^ 16]) + whole[at + 1 :], whole[at] == ord("\n")
        for damaged, least in ((flipped, 2 - between_two), (whole[:at], 0)):
            documents.replace(files, log_file.FILE, damaged)
            kept, texts = KeptGames(keep(files, game(2, 4))), []
            for entry in kept.entries():
                with suppress(Refused):
                    texts.append(kept.text(entry["number"]))
            assert texts.pop() == game(2, 4).text().encode()
            assert len(texts) >= least and set(texts) <= set(sound)


def test_two_logs_are_joined_without_losing_or_doubling_a_game():
    backup, board = three_games(), keep(three_games(), game(2, 9))
    keep(backup, game(3, 11))
    for _ in range(2):
        documents.replace(board, log_file.FILE, KeptGames(backup).log_with(KeptGames(board)))
        assert events_by_number(board) == {**events_by_number(backup), 5: game(2, 9).events}
