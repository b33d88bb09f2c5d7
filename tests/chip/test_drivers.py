"""Each driver against the part on the other end of its pins."""

import random
import re
from pathlib import Path

import pytest

from sevenseas import switches, wiring
from sevenseas_host.chip.pins import TILES_LAG_US
from sevenseas_host.sim.pieces import middle_of

ROOT = Path(__file__).parents[2]
BOARD = "rows"  # for its ladder, its screen on SPI and its second supply
PREPARE = """
import micropython, time
from array import array
from sevenseas.start import hardware
board = hardware()
counts = array("H", bytes(264))

def frames(ms, rest=0):
    seen, start = [], time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), start) < ms:
        closed = board.switches()
        if not seen or seen[-1] != closed:
            seen.append(closed)
        board.rest(rest)
    return seen
"""
PICTURE = random.Random(1).randbytes(1024)


@pytest.fixture
def board(repl):
    repl.run(PREPARE)
    return repl


def test_a_scan_reads_every_channel_in_its_place(board):
    deck = board.rig.deck
    for square, ship in zip((0, 10, 58, 120), deck.ships, strict=True):
        deck.put(ship, middle_of(square))
    board.run("board.scan(counts)")
    errors = [a - b for a, b in zip(board.value("list(counts)"), deck.counts(), strict=True)]
    assert max(map(abs, errors)) < 35


def test_a_scan_stops_at_a_jolt_and_the_next_begins_where_it_left_off(board):
    deck, early = board.rig.deck, board.rig.tallies.early_reads
    board.run("board.scan(counts)")
    assert board.value("board.scan(counts, 64)") == 0
    for square, ship in zip((25, 80), deck.ships, strict=False):
        deck.put(ship, middle_of(square))
    seen = "[board.scan(counts, 64), counts[27] > 2250, counts[87] > 2250]"
    assert board.value(seen) == [8, True, False]
    assert board.value(seen) == [6, True, True]
    board.run("board.rest(1)\ncounts = array('H', bytes(264))")
    assert board.value("board.scan(counts)") == 0
    errors = [a - b for a, b in zip(board.value("list(counts)"), deck.counts(), strict=True)]
    assert max(map(abs, errors)) < 35
    assert board.rig.tallies.early_reads == early


def test_rows_are_read_ahead_only_once_settled_and_a_jolt_in_one_ends_the_next_scan(board):
    deck, early = board.rig.deck, board.rig.tallies.early_reads
    board.run("""
        def ahead(waits_us):
            for us in waits_us:
                time.sleep_us(us)
                jolted = board.scan_ahead(counts, 64)
            return [jolted, board.scan(counts, 64)]
        board.scan(counts)
    """)
    deck.put(deck.ships[0], middle_of(25))
    assert board.value("[ahead([600] * 6), counts[27] > 2250]") == [[True, 8], True]
    scans = []
    board.rig.listeners.append(lambda ms, kind, _: kind == "scan" and scans.append(ms))
    assert board.value("[ahead([0] * 5), ahead([600] * 20), ahead([600] * 3)]") == [[False, 0]] * 3
    assert len(scans) == 3 and board.rig.tallies.early_reads == early


def test_a_press_within_an_erase_is_recorded(board):
    board.start("import rp2\nboard.closings()\nrp2.Flash().ioctl(6, 351)")
    for pressed, ms in ((0, 5), (0b0100, 20), (0, 1)):
        board.rig.deck.pressed = pressed
        board.rig.run(ms)
    board.finish()
    assert board.value("[board.switches(), board.closings(), board.closings()]") == [0, 0b0100, 0]


@pytest.mark.parametrize("rest", [0, 1, 40])
def test_rows_and_channels_settle_before_they_are_read(board, rest):
    early, scans = board.rig.tallies.early_reads, []
    board.rig.listeners.append(lambda ms, kind, _: kind == "scan" and scans.append(ms))
    board.run(f"for _ in range(5):\n board.scan(counts)\n board.rest({rest})")
    assert len(scans) == 5
    assert board.rig.tallies.early_reads == early


def test_the_emulated_sensors_settle_no_sooner_than_the_circuits_study_says():
    study = (ROOT / "docs/hardware.md").read_text("utf-8").partition("<!-- computed: settling -->")[2]
    row_us, *channel_us = map(float, re.findall(r"\| ([\d.]+) µs \|", study)[:3])
    model = (ROOT / "host_tools/sevenseas_host/chip/emulator/parts/sensors.mjs").read_text("utf-8")
    wakes_ns, lags = (float(re.search(f"{name} = (\\w+)", model)[1]) for name in ("WAKES_NS", "SETTLED_LAGS"))
    assert wakes_ns / 1000 >= row_us and lags * TILES_LAG_US >= max(channel_us)


def test_reading_early_would_read_wrong(board):
    early = board.rig.tallies.early_reads
    board.run("board.set_waits(100, 3)\nboard.scan(counts)")
    assert board.rig.tallies.early_reads > early
    assert board.value("counts[12]") < 1000


def test_the_rows_are_off_during_a_rest(board):
    board.run("from machine import mem32\nboard.scan(counts)\nboard.rest(5)")
    assert board.value(f"mem32[0xD0000010] >> {board.rig.deck.wiring.row_pins[0]} & 15") == wiring.NO_ROW


def test_frames_of_light_arrive_whole_however_quickly_they_are_sent(board):
    frames, shown = [random.Random(seed).randbytes(363) for seed in range(3)], []
    board.rig.listeners.append(lambda _, kind, __: kind == "lights" and shown.append(board.rig.deck.chain))
    board.run(f"""
        frame = bytearray(363)
        for colours in {frames}:
            frame[:] = colours
            board.show_lights(frame)
        frame[:] = bytes(363)
        time.sleep_ms(10)
    """)
    assert shown == frames
    assert board.rig.tallies.bad_pulses == 0


def test_the_screen_shows_the_latest_picture_at_the_cords_speed(board):
    board.run(f"board.show_screen()\nboard.screen[:] = {PICTURE}\nboard.show_screen()\nframes(30)")
    assert board.rig.deck.screen == PICTURE
    assert 0 < board.rig.tallies.fastest_spi_hz <= board.rig.deck.wiring.spi_hz


@pytest.mark.parametrize(("unplugged_ms", "back_within_ms"), [(100, 250), (1, 2100)])
def test_the_picture_comes_back_when_the_spyglass_does(board, unplugged_ms, back_within_ms):
    rig = board.rig
    board.run(f"board.screen[:] = {PICTURE}\nboard.show_screen()")
    board.start(f"print(frames({150 + unplugged_ms + back_within_ms}, 5))")
    rig.run(50)
    rig.deck.spyglass = False
    rig.run(unplugged_ms)
    assert rig.deck.screen == bytes(1024)
    rig.deck.spyglass = True
    rig.run(back_within_ms)
    assert rig.deck.screen == PICTURE
    assert board.finish() == "[0]\n"


def test_a_spyglass_that_is_missing_at_power_on_works_once_plugged_in(repl):
    repl.rig.deck.spyglass = False
    repl.run(PREPARE + f"board.screen[:] = {PICTURE}\nboard.show_screen()\nframes(50, 5)")
    repl.rig.deck.spyglass = True
    repl.run("frames(250, 5)")
    assert repl.rig.deck.screen == PICTURE


@pytest.mark.parametrize("rest", [0, 6])
def test_each_switch_is_seen_alone_with_no_ghost_on_the_way(board, rest):
    bits, rig = [1 << index for index in range(switches.COUNT)], board.rig
    board.start(f"print(frames({80 * len(bits) + 60}, {rest}))")
    for bit in bits:
        for closed in (bit, 0):
            rig.deck.pressed = closed
            rig.run(40)
    assert board.finish() == f"{[0] + [closed for bit in bits for closed in (bit, 0)]}\n"


def test_two_ways_of_the_helm_at_once_are_never_a_third(board):
    for first in range(4):
        pair = switches.UP << first | switches.UP << (first + 1) % 4
        board.rig.deck.pressed = pair
        assert board.value("frames(30)[-1]") & ~pair == 0


def test_the_supply_is_sensed(board):
    assert board.value("board.has_supply()") is False
    board.rig.deck.supply = True
    assert board.value("board.has_supply()") is True


def test_the_piezo_has_its_pitch_and_volume(board):
    for hertz, volume, heard in [
        (440, 1, (440, 1)),
        (440, 3, (440, 3)),
        (2093, 2, (2093, 2)),
        (0, 2, (0, 0)),
    ]:
        board.run(f"board.tone({hertz}, {volume})\ntime.sleep_ms(2)")
        assert board.rig.deck.tone == heard


def test_no_call_of_a_frame_allocates_whatever_happens_to_the_board(board):
    rig = board.rig
    board.start("""
        def locked(lights):
            micropython.heap_lock()
            for frame in range(90):
                board.scan(counts)
                board.switches()
                board.has_supply()
                board.ticks()
                board.show_lights(lights)
                board.show_screen()
                board.tone(400 + frame, frame & 3)
                board.random_byte()
                board.rest(frame & 1)
            return micropython.heap_unlock()
        board.watchdog.start()
        print(locked(bytearray(363)))
        board.shut_down()
    """)
    for plugged in (True, False, True):
        rig.deck.spyglass, rig.deck.pressed = plugged, switches.LEFT | 1
        rig.type(b"junk" * 20)
        rig.run(100)
    assert board.finish() == "0\n"
