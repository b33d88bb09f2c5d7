import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevenseas.errors import Refused
from sevenseas.sensing import calibration
from sevenseas.storage import documents, record_file, reserve
from sevenseas.storage import settings as stored_settings
from sevenseas.storage.saved_game import SNAPSHOT_EVERY
from sevenseas_host.formats import records
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.jobs import finish
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.testing import random_record
from sevenseas_host.testing.pirates_gold import header
from tests.firmware.storage.saved_games import (
    RECORD,
    add_to_record,
    after_each_cut,
    contents_of,
    fill,
    holding,
    open_log,
    play,
    played,
)


@pytest.mark.parametrize("events", range(SNAPSHOT_EVERY + 18))
def test_a_cut_at_any_step_of_a_save_and_its_chores_leaves_the_old_game_or_the_new(events):
    files, found = played(events, folded=False)[0], []
    for flash in after_each_cut(files, lambda flash: play(open_log(flash)[0], RECORD.events[events])):
        logbook, _ = open_log(flash)
        found.append(logbook.events)
        for event in RECORD.events[logbook.events : events + 3]:
            play(logbook, event)
        assert saved_record(flash).events == RECORD.events[: events + 3]
    assert found == sorted(found)
    assert found[0] >= events and found[-1] == events + 1


def test_a_cut_at_any_step_of_a_take_back_leaves_the_old_game_or_the_new_with_the_same_dice():
    def take_back(flash):
        list(open_log(flash)[0].take_back())

    found = set()
    for flash in after_each_cut(played(51, folded=False)[0], take_back):
        logbook, _ = open_log(flash, seed=9)
        found.add(logbook.events)
        for event in RECORD.events[logbook.events : 70]:
            play(logbook, event)
    assert len(found) == 2


def test_an_event_erases_no_block_of_the_record_and_chores_keep_the_tail_short():
    files, saved = played(0)
    for event in RECORD.events:
        folded = contents_of(files, record_file.FILE)
        saved.play(event if saved.game.choices() else None)
        assert contents_of(files, record_file.FILE) == folded
        assert len(contents_of(files, record_file.TAIL)) < 512
        assert saved_record(files).events[-1] == event
        list(saved.chores())
    assert contents_of(files, record_file.FILE).count(b"\n") == len(RECORD.events) + 1


def test_a_fold_that_a_desktop_left_half_done_loses_and_doubles_nothing():
    files, _ = played(9, folded=False)
    add_to_record(files, record_file.RecordFile(files).tail[:20])
    play(open_log(files)[0], RECORD.events[9])
    record_file.RecordFile(files).fold()
    assert saved_record(files).events == RECORD.events[:10]


def test_a_cut_at_any_step_of_amending_a_move_leaves_one_move_or_the_other():
    files, saved = played(50, folded=False)
    place, made, _ = finish(saved.before_last_choice())
    earlier = records.Record(RECORD.header, RECORD.events[:49]).game()
    assert saved.can_amend() and (place["game"], made) == (earlier.snapshot(), RECORD.events[49])
    other = next(choice for choice in earlier.choices() if choice != made)
    cuts = after_each_cut(files, lambda flash: finish(open_log(flash)[0].take_back(other)))
    found = [saved_record(flash).events[49:] for flash in cuts]
    assert (found[0], found[-1]) == ([made], [other]) and all(each in ([made], [other]) for each in found)
    game = saved.game
    finish(saved.take_back(other))
    earlier.apply(other)
    assert saved.game is game and game.snapshot() == earlier.snapshot()


def test_a_game_is_saved_to_its_end_in_its_reserve_wherever_making_that_was_cut_short():
    for flash in after_each_cut(played(0)[0], lambda flash: finish(reserve.top_up(flash))):
        assert finish(reserve.top_up(flash)) and len(contents_of(flash, reserve.FILE)) == reserve.BYTES
    fill(flash)
    saved, _ = open_log(flash)
    for event in RECORD.events[:200]:
        play(saved, event)
    assert finish(saved.take_back()) and saved.events < 200
    for event in RECORD.events[saved.events :]:
        play(saved, event)
    assert saved_record(flash).events == RECORD.events


def test_a_cut_at_any_step_of_a_calibration_or_settings_leaves_the_old_or_the_new():
    louder = stored_settings.Settings()
    louder.volume = 3
    measured = [calibration.Calibration([zero] * 121) for zero in (2000, 2100)]
    for module, old, new in ((stored_settings, stored_settings.Settings(), louder), (calibration, *measured)):
        files = SimulatedFlash()
        old.save(files)
        found = [module.load(flash).document() for flash in after_each_cut(files, new.save)]
        assert (found[0], found[-1]) == (old.document(), new.document())
        assert all(document in (found[0], found[-1]) for document in found)


@pytest.mark.parametrize("name", ["pirates-gold", "distant-seas"])
def test_moves_taken_back_one_after_another_replay_with_the_same_luck(name):
    record, files = random_record(name, 3, 5, 60), SimulatedFlash()
    documents.replace(files, record_file.FILE, record.text().encode())
    logbook, _ = open_log(files)
    for _ in range(12):
        before = logbook.events
        list(logbook.take_back())
        assert logbook.events < before
        assert logbook.game.snapshot() == saved_record(files).game().snapshot()
    logbook, _ = open_log(files, seed=77)
    for event in record.events[logbook.events :]:
        play(logbook, event)


def test_a_long_game_resumes_from_its_snapshot_and_without_it():
    files, logbook = played(200)
    resumed, replayed = open_log(files)
    assert resumed.game.snapshot() == logbook.game.snapshot() and replayed <= SNAPSHOT_EVERY
    snapshot = files.open(record_file.SNAPSHOT, "rb").read()
    documents.replace(files, record_file.SNAPSHOT, snapshot.replace(b"[4", b"[3"))
    resumed, replayed = open_log(files)
    assert (resumed.game.snapshot(), replayed) == (logbook.game.snapshot(), 200)


@pytest.mark.parametrize("tail", [b'{"roll": ', b'{"sail": "k11"}\n', b"\xff" * 300, b"x" * 20_000])
def test_a_damaged_record_goes_on_from_its_last_good_event_and_a_copy_is_kept(tail):
    text = records.Record(RECORD.header, RECORD.events[:10]).text().encode() + tail
    files = holding(record_file.FILE, text)
    logbook, _ = open_log(files)
    logbook.play(None)
    assert saved_record(files).events[:-1] == RECORD.events[:10]
    assert files.open("damaged-1-game.jsonl", "rb").read() == text


def test_a_record_from_a_text_editor_is_not_damaged():
    text = records.Record(RECORD.header, RECORD.events[:10]).text().replace("\n", "\r\n\r\n").rstrip()
    files = holding(record_file.FILE, codecs.BOM_UTF8 + text.encode())
    open_log(files)[0].play(None)
    assert len(saved_record(files).events) == 11
    assert not any(name.startswith("damaged") for name in files.names())


READERS = {
    stored_settings.FILE: (stored_settings, stored_settings.load, stored_settings.Settings().document()),
    calibration.FILE: (calibration, calibration.load, calibration.Calibration([2000] * 121).document()),
    record_file.FILE: (record_file, open_log, header(table={"fate": {"roll": [1]}, "bots": {"nw": "mate"}})),
}


@pytest.mark.parametrize("name", READERS)
def test_a_file_past_its_limit_or_from_a_later_version_is_refused(name):
    module, read, document = READERS[name]
    assert read(holding(name, json.dumps(document).encode()))
    with pytest.raises(Refused, match="over the limit"):
        read(holding(name, json.dumps(document).encode().ljust(module.MOST_BYTES + 1)))
    with pytest.raises(Refused, match="format"):
        read(holding(name, json.dumps({**document, "format": 9}).encode()))


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=120)
@given(
    where=st.floats(0, 1),
    cut=st.integers(0, 9),
    junk=st.binary(max_size=4) | st.from_regex(rb'\A[][{}",:.0-9e-]{1,4}\Z'),
)
def test_a_mangled_file_is_read_or_refused_and_never_crashes(name, where, cut, junk):
    _, read, document = READERS[name]
    text = json.dumps(document).encode()
    at = int(where * len(text))
    try:
        assert read(holding(name, text[:at] + junk + text[at + cut :]))
    except Refused as error:
        assert str(error)
