"""From one file to a finished game, on a board with random offsets."""

import pytest

from sevenseas.sensing import calibration
from sevenseas.storage import error_log
from sevenseas.storage.settings import Settings
from sevenseas_host.builder import planted_faults
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.formats import traces
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.hands import Hands
from tests.chip.builder.host_commands import HostCommands, answer_of, documented, run, wait_for

SEED = 6


@pytest.fixture(scope="module")
def uf2(tmp_path_factory):
    out = tmp_path_factory.mktemp("build")
    options = ("--board", "tiles", "--runtime", runtime_uf2(), "--out", out, "--json")
    answer_of(run("sevenseas_host", "firmware", *options))
    return out / "sevenseas.uf2"


def family_at(rig):
    return Family(Hands(rig, SEED), "pirates-gold", ["sw", "ne"])


def test_the_board_is_unplayable_until_it_is_calibrated_and_then_plays_a_game(uf2, tmp_path):
    with ChipRig(Deck(SEED), SEED, uf2) as rig:
        quick = Settings()
        quick.quick = 1
        quick.save(rig.files)
        rig.power_on()
        wait_for(rig, "Not calibrated yet")
        family, give_up = family_at(rig), rig.ms + 6000
        family.hands.pick("Later")
        family.play(lambda: rig.ms > give_up)
        page = family.hands.page
        assert page.title == "Take your seats" and ("blinking light" in page.body or "Centre" in page.body)

        commands = HostCommands(rig)
        for piece in rig.deck.chests + rig.deck.ships:
            rig.deck.put(piece, None)
        for fault in ("left:f6", "reversed:se"):
            planted_faults.fault(fault)(commands.builder)
        answer = answer_of(commands.sevenseas("calibrate"))
        assert [fault["kind"] for fault in answer["faults"]] == ["left", "reversed"]
        assert min(answer["margins"].values()) > 15 and rig.tallies.watchdog_resets == 0

        wait_for(rig, "Seven Seas")
        family_at(rig).play()
        assert saved_record(rig.files).game().winners and not error_log.read(rig.files)


def test_the_manuals_line_calibrates_with_plain_mpremote_and_a_trace_reads_back(uf2, tmp_path):
    with ChipRig(Deck(SEED + 1), uf2=uf2) as rig:
        commands = HostCommands(rig)
        rig.power_on()
        wait_for(rig, "Language")  # so the game's watchdog is running
        done = commands.mpremote("exec", documented("calibrate"))
        assert "Calibrated: The board is ready to play." in done.stdout, done.stdout
        assert calibration.load(rig.files).measured and rig.tallies.watchdog_resets == 0
        wait_for(rig, "Seven Seas")

        rig.deck.put(rig.deck.chests[0], middle_of(1))
        rig.deck.put(rig.deck.ships[0], middle_of(120))
        answer = answer_of(commands.sevenseas("trace", tmp_path / "trace.jsonl", "--seconds", 1))
        boards = [board for _, board in traces.sense(tmp_path / "trace.jsonl")]
        assert len(boards) == answer["frames"] >= 45 and set(boards[5:]) == {".c" + "." * 118 + "S"}
