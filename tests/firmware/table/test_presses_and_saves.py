"""A save holds the frames up for a tenth of a second. Presses are answered before it, and kept during it."""

from types import SimpleNamespace

import pytest

from sevenseas import switches
from sevenseas.storage.record_file import RecordFile
from sevenseas.table.clock import Clock
from sevenseas.table.debounce import Debouncer
from sevenseas.table.input import Input
from sevenseas_host.sim.desktop import SimulatedHardware
from sevenseas_host.testing import Tabletop


@pytest.fixture
def steps(monkeypatch):
    """What the board does, in order, with saves that take 100 ms."""
    done, boards = [], []
    append, tone, show = RecordFile.append, SimulatedHardware.tone, SimulatedHardware.show_lights

    def slow_append(self, lines):
        append(self, lines)
        done.append("save")
        boards[-1].ms += 100

    def noted_tone(self, hertz, volume):
        tone(self, hertz, volume)
        done.extend(["sound"] if hertz and volume else [])

    def noted_show(self, frame):
        show(self, frame)
        boards.append(self)
        done.append(bytes(frame))

    monkeypatch.setattr(RecordFile, "append", slow_append)
    monkeypatch.setattr(SimulatedHardware, "tone", noted_tone)
    monkeypatch.setattr(SimulatedHardware, "show_lights", noted_show)
    return done


@pytest.mark.parametrize("gap_ms", [24, 48, 72, 96, 120])
def test_the_next_players_short_press_is_kept_whenever_it_falls(steps, gap_ms):
    table = Tabletop([{"roll": 3}])
    table.sail("sw", "a4")
    table.wait(300)
    for now in range(0, 900, 6):
        table.deck.pressed = (now < 60) | (0 <= now - gap_ms < 30) << 1
        table.wait(6)
    assert [next(iter(event)) for event in table.events] == ["sail", "roll"]


def test_a_press_to_roll_is_heard_before_the_save(steps):
    table = Tabletop()
    steps.clear()
    table.press("sw")
    assert steps.index("sound") < steps.index("save")


def test_a_silent_board_lights_the_port_before_the_save_and_shows_no_roll(steps):
    table = Tabletop()
    table.rig.loop.table.settings.volume = 0
    table.wait(100)
    table.press("sw")
    waiting, answer = steps[steps.index("save") - 2 : steps.index("save")]
    assert answer[:3] != waiting[:3]
    assert [bool(code) for code in answer[3:]] == [bool(code) for code in waiting[3:]]


def clicks_in(*spells):
    """When the helm's click counts as a press, given how long it is closed, open, closed and so on."""
    debouncer, times, now = Debouncer(0), [], 0
    for index, ms in enumerate(spells):
        for _ in range(ms // 6):
            debouncer.read(0 if index & 1 else switches.CENTRE, 6)
            now += 6
            times += [now] if debouncer.pressed else []
    return times


def test_a_firm_click_counts_soon_after_it_is_let_go_and_once_however_it_bounces():
    assert clicks_in(60, 120) == clicks_in(60, 24, 12, 120) == [78]


def test_a_click_and_a_pull_within_one_save_both_count():
    debouncer, both, pressed = Debouncer(0), switches.CENTRE | switches.DOWN, 0
    debouncer.read(debouncer.believe(both), 200)
    for _ in range(10):
        debouncer.read(0, 6)
        pressed |= debouncer.pressed
    assert pressed == both


def test_a_bounce_at_the_start_of_a_hold_is_no_click():
    assert clicks_in(12, 30, 702, 120) == []


def test_a_press_that_starts_just_after_the_pins_are_read_outlasts_a_save():
    class Pins:
        ms = closed = latched = 0

        def ticks(self):
            return self.ms

        def scan(self, counts, jolt):
            return 0

        def switches(self):
            closed = self.closed
            if self.ms == 10:
                self.closed = self.latched = 0b0010
            return closed

        def closings(self):
            latched, self.latched = self.latched, 0
            return latched

    pins = Pins()
    clock = Clock(pins)
    controls = Input(pins, clock, None)
    for ms in (10, 110):
        pins.ms, pins.closed = ms, 0
        clock.tick()
        controls.read(True)
    assert controls.take_presses() == 0b0010


@pytest.mark.parametrize(("frame_ms", "expected"), [(70, [switches.UP, switches.CENTRE]), (6, [switches.UP])])
def test_a_click_counts_if_the_push_before_it_ended_a_save_ago_but_not_a_moment_ago(frame_ms, expected):
    board = SimpleNamespace(closed=0, closings=lambda: 0, wiring=SimpleNamespace(button_pins=()))
    board.switches = lambda: board.closed
    clock = SimpleNamespace(elapsed=0, since=lambda _: 1000)
    helm, pushed = Input(board, clock, None), []
    frames = [(switches.UP, 6)] * 5 + [(0, 6), (switches.CENTRE, frame_ms), (switches.CENTRE, 6)]
    for closed, ms in frames + [(0, 6)] * 10:
        board.closed, clock.elapsed = closed, ms
        helm.read(False)
        pushed += [helm.pushed] if helm.pushed else []
    assert pushed == expected


LEFT, CENTRE = switches.LEFT, switches.CENTRE


@pytest.mark.parametrize(
    ("before", "recorded", "after", "expected"),
    [
        (0, LEFT | CENTRE, 0, [LEFT, CENTRE]),  # both within the save, one after the other
        (LEFT, CENTRE, 0, [LEFT, CENTRE]),
        (0, LEFT | CENTRE, CENTRE, [LEFT, CENTRE]),
        (0, LEFT | CENTRE, LEFT, [LEFT, CENTRE]),
        (CENTRE, LEFT, 0, [LEFT]),  # the centre was the first contact of the push to close,
        (0, LEFT, CENTRE, [LEFT]),  # or the last to open
    ],
)
def test_a_push_and_a_click_in_one_save_both_count_unless_they_overlap(before, recorded, after, expected):
    board = SimpleNamespace(closed=0, recorded=0, wiring=SimpleNamespace(button_pins=()))
    board.switches, board.closings = lambda: board.closed, lambda: board.recorded
    clock = SimpleNamespace(elapsed=0, since=lambda _: 1000)
    helm, pushed = Input(board, clock, None), []
    frames = [(before, 0, 10), (after, recorded, 160), (after, 0, 10)] + [(0, 0, 10)] * 10
    for board.closed, board.recorded, clock.elapsed in frames:
        helm.read(False)
        pushed += [key for key in (LEFT, CENTRE) if helm.pushed & key]
    assert pushed == expected
