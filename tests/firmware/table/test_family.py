"""House rules and names, chosen on the first page."""

import json
import shutil
from pathlib import Path

import pytest

from sevenseas import switches
from sevenseas.storage import documents, names, picks, record_file
from sevenseas.storage.folder import Folder
from sevenseas_host.formats import family
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.sim.players import first_page
from sevenseas_host.sim.simulation import Plan, gather, make_rig

RULES = {"target": 7, "storm": "off", "head_start": 3}


def at_the_first_page(*known, **plan):
    plan = Plan(**plan)
    rig = make_rig(plan)
    for name in known:
        family.add(rig.files, name)
    players = gather(plan, rig)
    players.hands.wait(1500)
    return plan, players, players.hands


def name_seats(hands, **by_colour):
    hands.pick("Names")
    for colour, name in by_colour.items():
        hands.pick(colour)
        hands.pick(name)
        hands.wait(200)
    shown = hands.page.body
    hands.pick("Done")
    return shown


def switch_off_and_on(hands):
    hands.rig.power_off()
    hands.rig.power_on()
    hands.wait(1500)


def test_one_press_starts_the_published_game():
    _, players, hands = at_the_first_page()
    assert hands.page.chosen == "Set sail!"
    players.play(lambda: record_file.FILE in hands.rig.files.names())
    header = saved_record(hands.rig.files).header
    assert (header["format"], header["target"], "house" in header) == (1, 10, False)


def test_the_screen_and_the_log_use_the_names_of_those_who_play():
    seated = {"sw": "Zoë", "nw": "Maximilian", "ne": "%s{0}", "se": "Ñaki"}
    _, players, hands = at_the_first_page(*seated.values(), players=4, bots={1: "mate"})
    name_seats(hands, Pink="Zoë", Green="Maximilian", Blue="%s{0}", Orange="Ñaki")
    players.play(lambda: hands.page.title.endswith("to roll"))
    starter, bot = saved_record(hands.rig.files).header["players"][:2]
    assert hands.page.title == f"{seated[starter]} to roll"
    assert KeptGames(hands.rig.files).entries()[-1]["players"] == seated | {bot: None}
    switch_off_and_on(hands)
    hands.pick("Go on with this game")
    hands.wait(1500)
    assert hands.page.title == f"{seated[starter]} to roll"


def test_the_rules_and_the_seats_outlast_a_power_cut_and_the_first_line_says_so():
    _, _, hands = at_the_first_page("Zoë")
    first_page.choose_options(hands, "pirates-gold", RULES)
    name_seats(hands, Blue="Zoë")
    switch_off_and_on(hands)
    assert hands.page.chosen == "Set sail! Our rules" and "First to 7 gold" in hands.page.body
    hands.pick("House rules: 2")
    assert "No storms" in hands.page.body and "Youngest gets 3" in hands.page.body
    hands.push(switches.LEFT)
    assert "Blue: Zoë" in name_seats(hands)


def test_each_game_keeps_its_own_options():
    _, _, hands = at_the_first_page()
    first_page.choose_options(hands, "pirates-gold", {"target": 5})
    first_page.choose_game(hands, "distant-seas")
    first_page.choose_options(hands, "distant-seas", {"lead": "dice"})
    first_page.choose_game(hands, "pirates-gold")
    assert "First to 5 gold" in hands.page.body
    assert picks.load(hands.rig.files).options_by_game["distant-seas"] == {"length": "short", "lead": "dice"}


def test_a_head_start_that_a_lower_target_has_overtaken_is_dropped():
    _, _, hands = at_the_first_page()
    first_page.choose_options(hands, "pirates-gold", {"head_start": 6})
    first_page.choose_options(hands, "pirates-gold", {"target": 6})
    hands.point_at("House rules: none")
    assert hands.page.chosen == "House rules: none"


def test_nobody_sits_in_two_places_and_a_removed_name_leaves_its_seat():
    _, _, hands = at_the_first_page("Zoë", "Jo")
    assert "Pink: - Green: Zoë >Blue: Jo" in name_seats(hands, Pink="Zoë", Green="Zoë", Blue="Jo")
    family.remove(hands.rig.files, "Zoë")
    assert "Green: - Blue: Jo" in name_seats(hands)


def test_with_no_names_the_board_says_how_to_add_some():
    _, _, hands = at_the_first_page()
    hands.pick("Names")
    assert "sevenseas players" in hands.page.body


@pytest.mark.parametrize(
    ("file", "text"),
    [(names.FILE, b'{"format": 1, "names": ["a\\u001b[2J"]}'), (picks.FILE, b'{"format": 1, "bots": 7}')],
)
def test_a_damaged_file_is_kept_aside_and_the_game_begins(file, text):
    _, players, hands = at_the_first_page()
    hands.rig.power_off()
    documents.replace(hands.rig.files, file, text)
    hands.rig.power_on()
    players.play(lambda: record_file.FILE in hands.rig.files.names())
    assert f"damaged-1-{file}" in hands.rig.files.names()


def test_options_that_are_not_on_offer_give_way_to_the_defaults():
    _, _, hands = at_the_first_page()
    hands.rig.power_off()
    options = {"pirates-gold": {"target": 7.0, "storm": [], "chart_name": "Atlantis", "head_start": True}}
    documents.replace(hands.rig.files, picks.FILE, json.dumps({"format": 1, "options": options}).encode())
    switch_off_and_on(hands)
    assert hands.page.chosen == "Set sail!" and "Skull Shoals First to 10 gold" in hands.page.body


@pytest.mark.parametrize(
    ("stored", "options", "bots"),
    [
        ("pirates-gold-mid-game", {"chart_name": "Skull Shoals", "target": 14}, ["captain", "mate"]),
        ("distant-seas-mid-game", {"length": "short", "lead": "dice"}, ["mate"]),
    ],
)
def test_an_updated_board_starts_from_its_last_games_choices(tmp_path, stored, options, bots):
    folder = shutil.copytree(Path(__file__).parents[2] / "released/94f58d4" / stored, tmp_path / "data")
    picked = picks.load(Folder(str(folder)))
    assert stored.startswith(picked.game) and list(picked.bots.values()) == bots
    assert {name: picked.options[name] for name in options} == options
