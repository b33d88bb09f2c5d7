"""The log on MicroPython, whose `deflate` and littlefs are not the desktop's."""

import json

from sevenseas import switches
from sevenseas.ships_log import entries, log_file
from sevenseas.storage import documents, error_log
from sevenseas_host.chip.server import serving
from sevenseas_host.commands.cli import main
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats import records
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.sim import ready
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.sim.players.hands import Hands
from tests.chip.playing import LEAST_FREE_STACK
from tests.firmware.ships_log.logs import RELEASED, events_by_number, game, keep, log_of, set_up

DISTANT_SEAS = records.read(RELEASED / "distant-seas-25b6023.jsonl")


def until(hands, words):
    for _ in range(300):
        if words in f"{hands.page.title} {hands.page.body}":
            return
        hands.wait(100)
    raise AssertionError(f"never saw {words!r}: {hands.page} {error_log.read(hands.rig.files).decode()}")


def board_with(install, log):
    rig = install(firmware_files())
    ready.calibration_of(rig.deck).save(rig.files)
    documents.replace(rig.files, "settings.json", b'{"format": 1}')
    documents.replace(rig.files, log_file.FILE, log)
    return Hands(rig)


def full_log():
    """An unfinished game, and then one finished game over and over."""
    file = log_of(keep(SimulatedFlash(), game(3, 40), game(4, names={"sw": "Zoë"}))).file
    parts = {
        number: [(kind, *file.contents(places[number])) for kind, places in file.places.items()]
        for number in (1, 2)
    }
    return log_file.HEADING + b"".join(
        log_file.part(kind, number, contents, checksum)
        for number in range(1, entries.MOST_MOVES // len(parts[2][0][1]) + 3)
        for kind, contents, checksum in parts[min(number, 2)]
    )


def test_a_full_log_takes_a_long_game_makes_room_and_gives_an_old_game_back(install):
    hands = board_with(install, full_log())
    rig = hands.rig
    set_up(rig.files, records.Record(DISTANT_SEAS.header, DISTANT_SEAS.events[:-1]))
    before = KeptGames(rig.files)
    rig.power_on()
    until(hands, "Go on with this game")
    hands.pick("New game")
    until(hands, "Set sail")
    hands.pick("Set sail")
    until(hands, "old games must go")
    hands.push(switches.CENTRE)
    until(hands, "Yes, drop")
    hands.pick("Yes")
    until(hands, "Take your seats")
    after = KeptGames(rig.files)
    assert after.text(before.in_play) == before.text(before.in_play)
    assert [entry["has_moves"] for entry in after.entries()[:2]] == [True, False]
    assert [entry["winners"] for entry in after.entries()] == [entry["winners"] for entry in before.entries()]

    rig.power_off()
    rig.power_on()
    for words, item in (("Set sail", "Ship's log"), ("Who won", "Unfinished"), ("1 Pirates", "1 Pirates")):
        until(hands, words)
        hands.pick(item)
    until(hands, "Go on")
    hands.pick("Go on")
    until(hands, "Put the pieces right")
    assert saved_record(rig.files).events == game(3, 40).events and KeptGames(rig.files).in_play == 1
    assert not error_log.read(rig.files) and not rig.tallies.watchdog_resets
    assert rig.tallies.least_free_stack >= LEAST_FREE_STACK


def test_there_is_stack_to_load_the_other_games_rules_from_the_logs_pages(install):
    hands = board_with(install, b"")
    previous = RELEASED / "94f58d4/distant-seas-mid-game/game.jsonl"
    documents.replace(hands.rig.files, entries.PREVIOUS, previous.read_bytes())
    hands.rig.power_on()
    for words, item in (("Set sail", "Ship's log"), ("Who won", "Unfinished"), ("1 Distant", "1 Distant")):
        until(hands, words)
        hands.pick(item)
    until(hands, "Go on")
    hands.pick("Go on")
    until(hands, " MP")
    assert KeptGames(hands.rig.files).text(1).startswith(previous.read_bytes())
    assert not error_log.read(hands.rig.files)
    assert hands.rig.tallies.least_free_stack >= LEAST_FREE_STACK


def test_the_games_command_reaches_a_board(install, library, capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("SEVENSEAS_HOME", str(tmp_path))
    rig = install(library)
    keep(rig.files, game(), game(4))
    set_up(rig.files, game(3, 40))
    rig.power_on()
    for words in (["remove", "1"], ["list", "--json"]):
        capsys.readouterr()
        with serving(rig, port=0) as server:
            assert main(["games", *words, "--port", server.address]) == 0
    assert [entry["number"] for entry in json.loads(capsys.readouterr().out)["games"]] == [2, 3]
    assert events_by_number(rig.files) == {2: game(4).events, 3: game(3, 40).events}
