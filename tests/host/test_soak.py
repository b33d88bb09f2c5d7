"""A slice of the soak, and proof that it can fail."""

from collections import Counter
from pathlib import Path

import pytest

from sevenseas.games.pirates_gold.scenes import Scenes
from sevenseas.grid import name_of, square_of
from sevenseas.show import styles
from sevenseas.storage import documents, record_file
from sevenseas.table.scanner import Scanner
from sevenseas_host.bench.soak import report, series
from sevenseas_host.bench.soak.conditions import Conditions
from sevenseas_host.bench.soak.game import SoakGame
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.players import eyes, interruptions
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.players.pirates_gold import Players
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import LADEN_ON_C3


@pytest.mark.parametrize(("game", "seed"), [("pirates-gold", 0), ("distant-seas", 0)])
def test_a_slice_of_the_soak(game, seed):
    tally = series.play_one(game, seed)
    assert tally.failures == []
    assert tally.mishaps["power cut"] + tally.mishaps["power cut in a flash write"] == series.POWER_CUTS
    assert len(tally.mishaps) > 15
    assert ("Finished as meant", "1") in report.summary({game: tally})
    assert 0 < max(map(max, tally.advice_ms.values())) <= 5000


@pytest.mark.parametrize(
    ("rule", "habits"),
    [
        ("_keep_open", {"tapping every square", "pressing before the ship lands"}),
        ("_count_berths", {"shoving a rival aside"}),
    ],
)
def test_it_fails_when_a_rule_against_wrong_moves_is_taken_out(monkeypatch, rule, habits):
    monkeypatch.setattr(Scenes if hasattr(Scenes, rule) else Scanner, rule, lambda *_: None)
    # Only those habits, and often, so that the test is short.
    monkeypatch.setattr(Hands, "slips", lambda self, habit, _: habit in habits and self.rng.random() < 0.8)
    failures = (failure for seed in (2, 5, 8) for failure in series.play_one("pirates-gold", seed).failures)
    assert "the hands meant" in next(failures)


def test_it_fails_when_the_board_cries_fault():
    tally = SoakGame("pirates-gold", 0, Conditions(noise=20, late=True)).play()
    assert tally.false_alarms == 1 and "Noisy sensors" in tally.failures[0]


def test_it_fails_when_a_power_cut_loses_an_event():
    game = SoakGame("pirates-gold", 0, Conditions())
    files, power_off = game.rig.files, game.rig.power_off

    def forgetful():
        power_off()
        if record_file.FILE in files.names():
            with files.open(record_file.FILE, "rb") as file:
                lines = file.read().splitlines(keepends=True)
            documents.replace(files, record_file.FILE, b"".join(lines[:1] + lines[1:-2]))

    game.rig.power_off = forgetful
    assert "unasked" in game.play().failures[0]


def test_the_players_steer_the_monster_over_a_square_that_a_hint_has_lit():
    table = Tabletop([{"roll": 1}, {"sail": "a2"}, {"doom": "monster2"}])
    table.until("monster 2")
    table.ask_for_hint()
    hinted = name_of(eyes.squares_lit(table.deck.lights, styles.HINT)[0])
    players = Players(table, saved_record(table.rig.files).header, iter([{"monster": hinted}]))
    players.act(table.page)
    assert table.events == [{"monster": hinted}]


def test_the_players_come_back_to_a_setting_that_a_power_cut_left_changed():
    table = Tabletop([{"roll": 1}], settings={"brightness": 0})
    table.old_setting = "Brightness: 3"
    interruptions.change_a_setting(table)
    assert (table.rig.loop.table.settings.brightness, table.old_setting) == (2, "")


def test_a_chest_that_is_stood_up_under_a_ship_is_aboard():
    table = Tabletop([{"roll": 5}])
    chest = table.pieces_on(square_of("e1"))[0]
    table.deck.put(chest, chest.place, tilt=90)
    table.sail("sw", "e1")
    assert table.straighten() and table.ship_of("sw").cargo is chest


def test_players_who_are_told_to_centre_a_ship_see_what_it_stands_on():
    table = Tabletop([*LADEN_ON_C3, {"roll": 2}])
    chest = table.pieces_on(square_of("e1"))[0]
    table.set_down(chest, square_of("c4"))
    table.sail("sw", "c4")
    assert table.centre_pieces() and table.pieces_on(square_of("c4")) == [table.ship_of("sw")]


def test_a_sensor_that_comes_and_goes_is_timed_from_when_it_first_goes():
    conditions = Conditions(fault="comes and goes", fault_square=60, fault_ms=20_000)
    game = SoakGame("pirates-gold", 0, conditions)
    game.rig.calibrate()
    game.rig.power_on()
    while game.rig.failed_at_ms is None:
        game.rig.run(12)
    assert game.rig.deck.sensors.is_gone(60)


def test_the_command_writes_its_tables_into_a_page(sevenseas, monkeypatch, tmp_path):
    def play(game, seeds, jobs):
        for seed in seeds:
            mishaps, waits = Counter({"rim": 2, "tap": 7}), {"rim": [1000 * seed]}
            yield series.Tally(games=1, mishaps=mishaps, advice_ms=waits, failures=["stuck"] * (seed == 9))

    monkeypatch.setattr(series, "play", play)
    page = tmp_path / "page.md"
    page.write_text((Path(__file__).parents[2] / "docs/reliability.md").read_text("utf-8"), "utf-8")
    status, out, errors = sevenseas("soak", "--game", "all", "--games", 10, "--page", page)
    assert (status, errors) == (1, "stuck\n")
    for row in ("Finished as meant | 9 | 3", "Waits over 5 s | 4 | 0", "Rim | 20 | 6 | 13 | 3.0 s | 9.0 s"):
        assert row in out and row in page.read_text("utf-8")
    status, _, errors = sevenseas("soak", "--limits", "--page", __file__)
    assert status == 1 and "it has no line" in errors
