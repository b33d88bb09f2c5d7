"""Whole games of Distant Seas through the sensors, its balance, and its heaviest position on the chip."""

import pytest

from sevenseas import switches
from sevenseas.games.distant_seas import rules
from sevenseas.storage import error_log
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.matches.distant_seas_balance import survey
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.simulation import Plan, simulate
from sevenseas_host.testing import DistantSeasTabletop, random_record
from sevenseas_host.testing.distant_seas import add_ship, header
from tests.chip.playing import LEAST_FREE_HEAP

# MicroPython keeps the names in all the code that it has loaded, until the power goes.
AFTER_ALL_ELSE = b"""
import sevenseas
sevenseas.keeps_old_names = False
from sevenseas import start
start.hardware()
from sevenseas import games, loading
from sevenseas.table import loop
for path in ("sevenseas.workshop.from_menu", "sevenseas.table.new_game"):
    loading.load(path)
    loading.unload(path.replace(".from_menu", ""))
for part in ("offer", "scenes.tutorial", "bots"):
    games.part("pirates-gold", part)
start.main()
"""


@pytest.mark.parametrize("players", [2, 3, 4])
def test_clumsy_hands_finish_a_game_through_power_cuts_and_others_follow_its_record(players):
    played = simulate(Plan("distant-seas", players, seed=players, clumsy=True, power_cuts=6)).record
    assert played.game().winners
    assert simulate(Plan(follow=played, helm_only=players == 3)).record.events == played.events


def test_people_and_bots_finish_a_long_game():
    plan = Plan("distant-seas", 3, bots={0: "captain", 2: "deckhand"}, picks=("Short",))
    record = simulate(plan).record
    assert record.header["length"] == "long" and record.game().winners


@pytest.mark.parametrize("seed", range(3))
def test_clumsy_hands_act_out_random_play(seed):
    record = random_record("distant-seas", 2 + seed, seed, 200)
    assert simulate(Plan(follow=record, seed=seed, clumsy=True)).record.events == record.events


def test_every_type_of_ship_wins_games_fleets_grow_and_storms_do_damage():
    figures = survey(3, "long", 100)
    assert all(figures[f"% won by a buyer of a {kind}"] > 0.2 for kind in ("GC", "RC", "T", "BC"))
    assert figures["largest fleet, mean of players"] > 3
    assert figures["% with damage"] > 0.5


def test_56_kb_stay_free_with_four_full_fleets_bots_a_hint_the_books_and_the_shipyard():
    game = rules.start(header(4))
    game.phase, game.turns, game.last_delivery = "move", 4, 4
    for owner, company in enumerate(game.companies):
        company.bullion = 60
        for ship in ("GC,Santos,ballast", "RC,London", "T,a5,ballast", "BC,Lagos"):
            add_ship(game, owner, ship)
    with ChipRig(Deck(), contents=firmware_files() | {"/main.py": AFTER_ALL_ELSE}) as rig:
        table = DistantSeasTabletop(game, bots={"nw": "captain", "ne": "captain", "se": "mate"}, rig=rig)
        table.menu("Hint")
        table.until("GC1:")
        table.ok()
        for _ in range(4):
            table.push(switches.RIGHT)
        table.ok()
        table.point("j6")
        table.ok()
        for item in ("Take RC2", "Sell RC2", "Yes", "Buy a ship", "Buy T", "Kuwait", "End turn"):
            table.choose(item)
        table.wait(45_000)
        table.until("South-west GC1")
        assert error_log.read(rig.files) == b""
        assert len(table.choices) > 20
    print(rig.tallies.least_free_heap, "bytes free at the least")
    assert rig.tallies.least_free_heap >= LEAST_FREE_HEAP
