"""The watchdog, the serial port, the tick counter and the second core."""

import ast
import random
import subprocess
import sys

import pytest

from sevenseas_host.chip.repl import Repl, read_until
from sevenseas_host.chip.rig import SLOWEST_FLASH
from sevenseas_host.chip.server import serving
from sevenseas_host.firmware_build.files import PACKAGE, firmware_files
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.players import eyes
from tests.chip.playing import play_on, seated, until_title

LONGEST_WATCHDOG_MS = 8400


@pytest.fixture
def rig(install):
    return install(firmware_files())


def test_the_watchdog_restarts_a_hung_game_where_it_was(rig):
    family, resets = seated(rig), rig.tallies.watchdog_resets
    play_on(family, 2)
    events = saved_record(rig.files).events
    Repl(rig, fresh=False).start("""
        import time
        from sevenseas import start
        from sevenseas.table.loop import Loop
        Loop.frames = lambda self: (time.sleep(1) for _ in range(60))
        start.main()
    """)
    rig.run(LONGEST_WATCHDOG_MS)
    assert rig.tallies.watchdog_resets == resets + 1
    play_on(family, 2)
    assert saved_record(rig.files).events[: len(events)] == events


def test_the_watchdog_ends_with_the_game_so_a_repl_or_a_long_calibration_survives(rig):
    rig.power_on()
    rig.run(2000)
    resets, repl = rig.tallies.resets, Repl(rig)
    assert (rig.deck.light_ma, rig.deck.tone) == (0, (0, 0))
    rig.run(3 * LONGEST_WATCHDOG_MS)
    repl.run("import time\nfrom sevenseas.start import hardware\nboard = hardware()\ntime.sleep(60)", 70_000)
    assert rig.tallies.resets == resets


def test_the_watchdog_outwaits_the_slowest_flash(rig):
    rig.flash_ms, resets = SLOWEST_FLASH, rig.tallies.resets
    family = seated(rig)
    play_on(family, 2)
    assert rig.tallies.resets == resets


def test_a_broken_install_says_why_and_can_still_be_reached(install):
    rig = install({path: data for path, data in firmware_files().items() if "_resident" not in path})
    rig.power_on()
    read_until(rig, b"ImportError")
    resets, repl = rig.tallies.resets, Repl(rig)
    rig.run(2 * LONGEST_WATCHDOG_MS)
    assert (repl.value("6 * 7"), rig.tallies.resets) == (42, resets)


def test_a_button_held_at_power_on_and_let_go_skips_the_game(rig):
    rig.deck.pressed, resets = 0b0010, rig.tallies.resets
    rig.power_on()
    rig.run(1500)
    rig.deck.pressed = 0
    assert b"the game was not started" in read_until(rig, b">>> ")
    rig.run(2 * LONGEST_WATCHDOG_MS)
    assert (rig.deck.light_ma, rig.tallies.resets) == (0, resets)


def test_a_stuck_button_only_delays_the_game(rig):
    rig.deck.faults.stuck_switches = 0b0010
    rig.power_on()
    rig.run(7000)
    assert eyes.read_screen(rig.deck.screen).title == "Language"


def test_play_goes_on_through_junk_from_a_computer_that_never_reads_and_mpremote_still_connects(rig):
    rig.reading_console = False
    family = seated(rig)
    rig.type(random.Random(0).randbytes(8000).replace(b"\x03", b""))
    play_on(family, 4)
    rig.reading_console = True
    with serving(rig) as server:
        command = [sys.executable, "-m", "mpremote", "connect", server.address, "ls", "/data", "+", "reset"]
        assert "game.jsonl" in subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    rig.run(1000)  # the old page stays up while it boots, and a press then would stop the game from starting
    until_title(family, "Pirates Gold")
    play_on(family, 2)


def test_play_goes_on_across_the_wrap_of_the_tick_counters(rig):
    """At 2**30 ms the milliseconds wrap, and so do both 30 and 32 bits of microseconds."""
    family, scans = seated(rig), []
    rig.power_off()
    rig.power_on(uptime_ms=2**30 - 3500)
    wraps_at, tallies = rig.ms + 3500, vars(rig.tallies).copy()
    rig.listeners.append(lambda ms, kind, _: kind == "scan" and scans.append(ms))
    play_on(family, 1)
    assert rig.ms < wraps_at
    play_on(family, 8)
    assert sum(wraps_at < ms < wraps_at + 1000 for ms in scans) >= 60
    for name in ("resets", "early_reads", "bad_pulses"):
        assert getattr(rig.tallies, name) == tallies[name]
    assert Repl(rig).value("__import__('time').ticks_ms()") < 60_000


def test_a_game_goes_on_by_lights_with_the_spyglass_unplugged(rig):
    family = seated(rig)
    header, rig.deck.spyglass = saved_record(rig.files).header, False
    rig.run(300)
    family.hands.press(header["players"][0])
    rig.run(1500)
    assert [list(event) for event in saved_record(rig.files).events] == [["roll"]]
    assert rig.deck.light_ma > 0


def test_nothing_uses_the_second_core():
    nodes = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "rp2" in imported
    assert not imported & {"_thread", "threading"}
