"""MicroPython's own littlefs, with the plug pulled and with no room."""

from contextlib import suppress
from itertools import count

import pytest
from littlefs import LittleFSError

from sevenseas.grid import PORTS
from sevenseas.storage import error_log, reserve
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats.filesystem import BLOCK_BYTES, mount
from sevenseas_host.formats.kept_games import saved_record
from tests.chip.playing import play_on, seated, until_title


@pytest.fixture
def rig(install):
    return install(firmware_files())


def resume(family):
    """Switch on, and press to go on with the saved game."""
    hands = family.hands
    hands.let_go()
    hands.rig.power_on()
    until_title(family, "Pirates Gold")
    hands.press("sw")
    hands.wait_for_new_title("Pirates Gold", 3000)
    hands.wait(100)


def test_a_cut_at_any_step_of_a_save_leaves_the_old_game_or_the_new(rig):
    family = seated(rig)
    play_on(family, 6)
    until_title(family, "to roll")
    rig.power_off()
    disk, before = bytes(rig.flash.disk), saved_record(rig.files)
    for steps in count():
        rig.flash.disk[:] = disk
        resume(family)
        assert family.hands.is_asked_about_ships()
        family.hands.check_ships()
        rig.cut_power_in_flash(steps)
        rig.deck.pressed = 1 << PORTS.index(before.game().player)
        rig.run(400)
        finished = rig.powered
        rig.power_off()
        resume(family)
        rig.power_off()
        after = saved_record(rig.files).events
        assert after[: len(before.events)] == before.events
        assert len(after) - len(before.events) in ((1,) if finished else (0, 1))
        assert not [
            name for name in rig.files.names() if name.startswith("damaged") or name == error_log.FILE
        ]
        if finished:
            break
    assert steps >= 1


def test_a_game_is_saved_in_its_reserve_when_other_files_fill_the_flash(rig):
    family, titles = seated(rig), set()
    rig.power_off()
    disk = mount(rig.flash.disk)
    with suppress(LittleFSError):
        for number in count():
            with disk.open(f"/photo{number}", "wb") as file:
                file.write(bytes((20 if disk.used_block_count < 320 else 1) * BLOCK_BYTES - 200))
    resume(family)
    rig.listeners.append(lambda _, kind, __: kind == "screen" and titles.add(family.hands.page.title))
    play_on(family, 30)
    assert "Flash is full" not in titles and reserve.FILE not in rig.files.names()
