from sevenseas.storage import documents, error_log
from sevenseas_host import boards
from sevenseas_host.builder import planted_faults
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.deck import Deck
from tests.chip.builder.host_commands import HostCommands, answer_of, documented

PLANTED = {
    "dead:c4": ("dead", "c4"),
    "stuck:k6": ("stuck", "k6"),
    "noisy:e5": ("noisy", "e5"),
    "bleed:g7": ("bleed", "g7"),
    "dead-row:3": ("dead-row", "rank 3"),
    "swapped-rows:9,11": ("swapped-rows", "rank 9"),
    "stuck-button:ne": ("stuck-button", "ne"),
}


def test_every_planted_fault_is_named_and_no_other():
    with ChipRig(Deck(4)) as rig:
        commands = HostCommands(rig)
        for fault in PLANTED:
            planted_faults.fault(fault)(commands.builder)
        error_log.log(rig.files, KeyError("kraken"))
        documents.replace(rig.files, "damaged-1-game.jsonl", b"?")
        answer = answer_of(commands.sevenseas("selftest"), status=1)
    # The hands confirm the lights, the screen and the piezo only if they have seen and heard them.
    assert sorted((fault["kind"], fault["place"]) for fault in answer["faults"]) == sorted(PLANTED.values())
    assert answer["finished"] and rig.tallies.watchdog_resets == 0
    remarks = "".join(answer["remarks"])
    assert "kraken" in remarks and "damaged-1-game.jsonl" in remarks


def test_a_wait_that_is_too_short_is_lengthened_even_if_only_the_first_rank_shows_it():
    with ChipRig(Deck(1, boards.load("starter").but(row_wait_us=250))) as rig:
        answer = answer_of(HostCommands(rig).sevenseas("selftest", "--quick"))
    assert "each row is given 550 us" in "".join(answer["remarks"])


def test_a_clone_with_no_reference_is_told_what_to_do_and_plain_mpremote_fails():
    with ChipRig(Deck()) as rig:
        commands = HostCommands(rig)
        planted_faults.fault("no-reference")(commands.builder)
        done = commands.mpremote("exec", documented("calibrate"), resets=0)
    assert done.returncode == 1 and "Bridge the solder link marked VREF" in done.stdout
