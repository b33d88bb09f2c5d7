"""What real chips, parts and computers do, and a kinder emulator would hide."""

import pytest

from sevenseas import switches
from sevenseas.storage import board_file, settings
from sevenseas_host import boards
from sevenseas_host.chip.repl import Repl, read_until
from sevenseas_host.chip.rig import SLOWEST_FLASH, ChipRig
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players import eyes
from sevenseas_host.testing import Tabletop
from tests.chip.test_drivers import PICTURE, PREPARE

SHOW = f"board.screen[:] = {PICTURE}\nboard.show_screen()\n"
DARK_MA = 323  # of `tiles`, by the power study


@pytest.fixture
def board(repl):
    repl.run(PREPARE)
    return repl


def test_a_spike_from_a_neighbouring_key_is_no_push(board):
    rig = board.rig
    rig.deck.faults.crosstalk = True
    for key in (switches.UP, switches.DOWN, switches.LEFT, switches.CENTRE):
        board.run("board.closings()")
        rig.deck.pressed = key
        rig.run(15)
        assert board.value("board.closings()") == key
        rig.deck.pressed = 0
        rig.run(15)


@pytest.mark.parametrize(
    ("touches", "expected"),
    [
        ((switches.UP, switches.RIGHT, 1, 8), switches.UP | switches.RIGHT | 9),
        ((switches.LEFT, switches.CENTRE), switches.LEFT | switches.CENTRE),
        ((switches.LEFT | switches.CENTRE,), switches.LEFT),
    ],
)
def test_each_press_within_one_slow_erase_is_recorded_but_a_false_click(board, touches, expected):
    rig = board.rig
    rig.deck.faults.crosstalk, usual, rig.flash_ms = True, rig.flash_ms, SLOWEST_FLASH
    board.start("import rp2\nboard.closings()\nrp2.Flash().ioctl(6, 351)")
    for touch in touches:
        for pressed in (0, touch):
            rig.deck.pressed = pressed
            rig.run(30)
    rig.deck.pressed, rig.flash_ms = 0, usual
    board.finish()
    assert board.value("[board.closings(), board.closings()]") == [expected, 0]


def test_pulses_suit_every_led_behind_a_level_shifter(board):
    before = board.rig.tallies.bad_pulses
    board.run("board.show_lights(bytes([0x55]) * 423)\ntime.sleep_ms(10)")
    assert (board.rig.deck.chain, board.rig.tallies.bad_pulses) == (b"\x55" * 423, before)


@pytest.mark.parametrize("ending", ["board.shut_down()", "board.show_lights(bytes(1500))"])
def test_a_frame_that_a_soft_reset_cuts_short_is_not_finished_with_garbage(board, ending):
    rig, currents = board.rig, [0]
    rig.listeners.append(lambda _, kind, __: kind == "lights" and currents.append(rig.deck.light_ma))
    rig.type(ending.encode() + b"\x04\x04")
    read_until(rig, b"soft reboot")
    board.run("bytes([255]) * 150_000")  # the heap, where that frame was
    board.run(PREPARE + "time.sleep_ms(30)")
    assert max(currents) == 0


def test_shutting_down_waits_until_the_lights_are_off(board):
    board.run("board.show_lights(bytes([9]) * 423)\ntime.sleep_ms(10)\nframes(60, 5)")
    board.rig.type(b"board.shut_down(); import machine; machine.reset()\x04")
    board.rig.run(100)
    assert board.rig.deck.light_ma == 0


def test_a_jammed_screen_is_clocked_free_without_allocating(board):
    board.run("frames(100, 5)")
    board.rig.jam_screen()
    board.run(SHOW)
    board.run("""
        def locked():
            micropython.heap_lock()
            for _ in range(160):
                board.rest(5)
            micropython.heap_unlock()
        locked()
    """)
    assert board.rig.deck.screen == PICTURE


def test_the_picture_comes_back_after_a_reset_in_the_middle_of_one(board):
    board.run("frames(100, 5)")
    board.rig.type(b"board.show_screen(); time.sleep_ms(2); import machine; machine.reset()\x04")
    board.rig.run(600)
    Repl(board.rig, fresh=False).run(PREPARE + SHOW + "frames(100, 5)")
    assert board.rig.deck.screen == PICTURE


@pytest.mark.parametrize("on_computer", [True, False])
def test_a_computers_port_gives_500_ma_at_most_and_a_charger_more(on_computer):
    currents, words = [], set()

    def listen(ms, kind, _):
        currents.append((ms, rig.deck.light_ma))
        if kind == "screen":
            words.update(eyes.read_screen(rig.deck.screen).body.replace(",", "").split())

    with ChipRig(Deck()) as rig:
        settings.store(rig.files, "language", "en")
        rig.on_computer = on_computer
        rig.listeners.append(listen)
        rig.power_on()
        rig.run(1500)
        assert ("charger" in words) == on_computer
        assert 0 < max(ma for _, ma in currents) <= 500 - DARK_MA  # until it can be sure, on either


@pytest.mark.parametrize(("on_computer", "answers"), [(True, [1, 1, 1, 1]), (False, [1, 0, 0, 0])])
def test_a_port_that_gives_no_address_is_a_charger(install, library, on_computer, answers):
    program = """
        seen = [board.on_computer(), board.on_computer(True)]
        time.sleep(4)
        seen += [board.on_computer(), board.on_computer(True)]
        with board.files.open("seen", "wb") as file: file.write(bytes(seen))
    """
    main = PREPARE + "if True:" + program
    rig = install(library | {"/main.py": main.encode()})
    rig.on_computer = on_computer
    rig.power_on()
    rig.run(5500)
    rig.on_computer = True
    with rig.files.open("seen", "rb") as file:
        assert list(file.read()) == answers


def test_with_no_board_file_no_pin_is_driven_and_nothing_is_lost():
    with ChipRig(Deck()) as rig:
        rig.files.rename(board_file.FILE, "game.jsonl")
        rig.power_on()
        assert b"no board file" in read_until(rig, b">>> ")
        outputs = Repl(rig, fresh=False).value("__import__('machine').mem32[0xD0000020]")
        assert (outputs, rig.files.names()) == (0, ["game.jsonl"])


def test_no_push_of_a_noisy_helm_clicks_even_when_frames_are_long():
    slow = boards.load("starter").but(channel_wait_us=60)
    with Tabletop([{"roll": 3}], chip=True, board=slow) as table:
        table.until("sails 3")
        table.deck.faults.crosstalk = True
        for key in (switches.RIGHT, switches.LEFT) * 2 + (switches.RIGHT | switches.CENTRE,):
            table.push(key)
        table.wait(800)
        assert table.events == []
        table.press("sw")
        table.wait(300)
        assert table.events == [{"sail": "b1"}]
