"""A saved game that is damaged, at odds with its snapshot, or on a full flash."""

import errno
import json
import random
from binascii import crc32

import pytest

from sevenseas.storage import documents, record_file
from sevenseas.storage.record_file import FILE, SNAPSHOT
from sevenseas.storage.saved_game import SavedGame
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.formats.records import Record
from sevenseas_host.jobs import finish
from sevenseas_host.sim.desktop import SimulatedHardware
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.testing import random_record
from tests.firmware.storage.saved_games import (
    DECK,
    RECORD,
    add_to_record,
    after_each_cut,
    contents_of,
    fill,
    holding,
    make_room,
    open_log,
    play,
    played,
)


def resume(files):
    """The saved game, and whether it was found whole."""
    saved = SavedGame(SimulatedHardware(DECK, files, random.Random(0), 0), record_file.RecordFile(files))
    return saved, finish(saved.catch_up())


def garble(files, *events):
    lines = contents_of(files, FILE).splitlines(True)
    for event in events:
        lines[event + 1] = b"x" * (len(lines[event + 1]) - 1) + b"\n"
    documents.replace(files, FILE, b"".join(lines))
    return b"".join(lines)


def keep_events(files, count):
    documents.replace(files, FILE, b"".join(contents_of(files, FILE).splitlines(True)[: count + 1]))


def as_format_1(files):
    document = json.loads(contents_of(files, SNAPSHOT)[9:])
    body = json.dumps({key: document[key] for key in ("game", "fate_left", "place")} | {"format": 1}).encode()
    seal = crc32(contents_of(files, FILE).splitlines(True)[0] + body)
    documents.replace(files, SNAPSHOT, b"%08x\n" % seal + body)


def position_after(events):
    return Record(RECORD.header, RECORD.events[:events]).game().snapshot()


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left")


@pytest.mark.parametrize("name", ["pirates-gold", "distant-seas"])
def test_any_one_garbled_line_before_the_snapshot_is_reported_and_worked_out_again(name):
    record = random_record(name, 3, 5, 30)
    for event in range(30):
        files = holding(FILE, b"".join(map(record_file.line_of, [record.header, *record.events])))
        open_log(files)
        damaged = garble(files, event)
        saved, whole = resume(files)
        assert not whole and saved.game.snapshot() == record.game().snapshot()
        assert saved_record(files) == record
        assert contents_of(files, "damaged-1-game.jsonl") == damaged
        assert resume(files)[1]


def test_a_cut_at_any_step_of_that_repair_loses_nothing():
    files, _ = played(30)
    garble(files, 4)
    for flash in after_each_cut(files, resume):
        assert resume(flash)[0].events == 30


def test_worse_damage_goes_on_from_before_it_and_keeps_both_files_aside():
    files, _ = played(30)
    damaged, snapshot = garble(files, 9, 10), contents_of(files, SNAPSHOT)
    saved, whole = resume(files)
    assert not whole and saved.game.snapshot() == position_after(9)
    assert contents_of(files, "damaged-1-game.jsonl") == damaged
    assert contents_of(files, "damaged-1-game.snapshot") == snapshot
    assert resume(files)[1]


@pytest.mark.parametrize("release", [as_format_1, id])
def test_a_record_that_stops_short_of_its_snapshot_is_reported_once(release):
    files, _ = played(30)
    release(files)
    keep_events(files, 20)
    saved, whole = resume(files)
    assert not whole and saved.game.snapshot() == position_after(20)
    assert resume(files)[1]


@pytest.mark.parametrize("release", [as_format_1, id])
@pytest.mark.parametrize("seed", range(8))
def test_a_sound_record_under_another_games_snapshot_is_played_whole(release, seed):
    files, _ = played(30)
    release(files)
    rng, game, events = random.Random(seed), Record(RECORD.header, []).game(), []
    for _ in range(40):
        events.append(game.with_luck(rng.choice(game.choices() or [None]), lambda _, n: rng.randrange(n)))
        game.apply(events[-1])
    keep_events(files, 0)
    add_to_record(files, b"".join(map(record_file.line_of, events)))
    saved, whole = resume(files)
    assert whole and saved.game.snapshot() == game.snapshot()
    assert saved_record(files).events == events


def test_a_snapshot_in_format_1_spares_the_replay_and_is_brought_up_to_date():
    files, _ = played(190)
    as_format_1(files)
    saved, steps = open_log(files)
    assert saved.game.snapshot() == position_after(190) and steps < 40
    for event in RECORD.events[190:192]:
        play(saved, event)
    assert json.loads(contents_of(files, SNAPSHOT)[9:])["format"] == 2


def test_a_snapshot_in_format_1_does_not_hide_a_garbled_line():
    files, _ = played(30)
    as_format_1(files)
    garble(files, 9)
    saved, whole = resume(files)
    assert (saved.events, whole) == (9, False)


def test_a_torn_line_on_a_full_flash_costs_no_event_and_is_cut_off_once_there_is_room():
    files, _ = played(60)
    add_to_record(files, b'{"rol')
    torn = contents_of(files, FILE)
    files.remove(SNAPSHOT)
    fill(files)
    saved, whole = resume(files)
    assert (saved.events, whole) == (60, False)
    play(saved, RECORD.events[60])
    assert saved.unsaved and resume(SimulatedFlash(bytes(files.cells)))[0].events == 60
    make_room(files)
    play(saved, RECORD.events[61])
    assert not saved.unsaved and saved_record(files).events == RECORD.events[:62]
    assert contents_of(files, "damaged-1-game.jsonl") == torn


def test_with_room_for_one_copy_a_torn_record_is_mended_and_still_kept_aside():
    files, _ = played(60)
    add_to_record(files, b'{"rol')
    torn = contents_of(files, FILE)
    documents.replace(files, "spare", bytes(3000))
    fill(files)
    files.remove("spare")
    resume(files)
    assert saved_record(files).events == RECORD.events[:60]
    assert contents_of(files, "damaged-1-game.jsonl") == torn


def test_a_garbled_line_on_a_full_flash_costs_no_event():
    files, _ = played(60)
    garble(files, 4)
    fill(files)
    saved, whole = resume(files)
    assert not whole and saved.game.snapshot() == position_after(60)


def test_a_record_that_stops_short_of_its_tail_is_reported_and_the_tail_kept():
    files, _ = played(22, folded=False)
    tail = contents_of(files, record_file.TAIL)
    keep_events(files, 5)
    saved, whole = resume(files)
    assert (saved.events, whole, contents_of(files, "damaged-1-game.tail")) == (5, False, tail)
    assert resume(files)[1]


def test_half_a_line_left_by_a_failed_write_does_not_spoil_the_next(monkeypatch):
    files, saved = played(10)
    append = record_file.RecordFile.append
    with monkeypatch.context() as patch:
        patch.setattr(record_file.RecordFile, "append", lambda self, lines: no_room(append(self, lines[:5])))
        play(saved, RECORD.events[10])
    play(saved, RECORD.events[11])
    assert saved_record(files).events == RECORD.events[:12]


def test_a_take_back_whose_snapshot_cannot_be_written_simply_succeeds(monkeypatch):
    files, saved = played(51)
    monkeypatch.setattr(record_file.RecordFile, "save_snapshot", no_room)
    list(saved.take_back())
    assert saved.events < 51
    for event in RECORD.events[saved.events : 55]:
        play(saved, event)
    assert resume(files)[0].game.snapshot() == position_after(55)


def test_a_take_back_with_no_room_for_its_record_changes_nothing():
    files, saved = played(51)
    fill(files)
    names = files.names()
    assert not finish(saved.take_back())
    assert (saved.events, resume(files)[0].events, files.names()) == (51, 51, names)
