"""Saved games that need the recovery code, on MicroPython."""

import json
from pathlib import Path

import pytest

from sevenseas import games
from sevenseas.storage import documents, error_log, record_file
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim import ready
from sevenseas_host.sim.players.hands import Hands

RELEASED = Path(__file__).parents[1] / "released/25b6023"


def first_page(rig, *titles):
    rig.power_on()
    hands, end = Hands(rig), rig.ms + 20_000
    while hands.page.title not in titles and rig.ms < end:
        rig.run(50)
    title = hands.page.title
    rig.power_off()
    assert not error_log.read(rig.files)
    return title


@pytest.mark.parametrize("game", ["pirates-gold", "distant-seas"])
def test_a_released_save_opens_and_a_garbled_line_is_mended(install, game):
    rig, title, folder = install(firmware_files()), games.title_of(game), RELEASED / f"{game}-mid-game"
    ready.calibration_of(rig.deck).save(rig.files)
    for name in (record_file.FILE, record_file.SNAPSHOT):
        documents.replace(rig.files, name, (folder / name).read_bytes())
    record = saved_record(rig.files)
    assert first_page(rig, title, "A damaged file") == title

    rig.files.remove(record_file.SNAPSHOT)
    assert first_page(rig, title) == title
    snapshot = record_file.RecordFile(rig.files).snapshot()
    assert snapshot["format"] == 2 and snapshot["game"] == json.loads(json.dumps(record.game().snapshot()))

    garbled = (folder / record_file.FILE).read_bytes().replace(b'{"roll"', b'{"rokl"', 1)
    documents.replace(rig.files, record_file.FILE, garbled)
    assert first_page(rig, title, "A damaged file") == "A damaged file"
    assert saved_record(rig.files) == record
