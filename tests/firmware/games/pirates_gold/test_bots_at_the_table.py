"""Bots, hints and new charts on the whole firmware, through magnets and buttons."""

from sevenseas.games.pirates_gold import bots
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas_host.charts import install
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.matches.selfplay import decide, seeded
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.simulation import Plan, gather, make_rig, play_out


def test_a_person_plays_all_three_levels_to_the_end_on_an_installed_chart():
    shore = ["P.X.....X.P", ".X.......X.", "X...#.~...X", "...........", "..........."]
    rows = [*shore, ".....L.....", *reversed(shore)]
    plan = Plan(players=4, bots={1: "deckhand", 2: "mate", 3: "captain"}, options={"chart_name": "Our Bay"})
    rig = make_rig(plan)
    install.install(rig.files, "Our Bay", rows, replace=False)
    family = gather(plan, rig)
    record = play_out(plan, family).record
    game = record.game()
    assert record.header["chart"] == rows
    assert sorted(record.header["table"]["bots"].values()) == ["captain", "deckhand", "mate"]
    assert game.winners
    # The winning move is not waited for, so that ship may be a move behind.
    astray = [port for port in game.players if family.hands.ship_of(port).square != game.ships[port]]
    assert set(astray) <= set(game.winners)


def test_a_hint_lights_the_captains_choice_in_uncharted_waters():
    plan = Plan(options={"chart_name": "Uncharted waters"})
    family = gather(plan, make_rig(plan))
    hands = family.hands
    family.play(lambda: " sails " in hands.page.title)
    game = saved_record(hands.rig.files).game()
    assert tuple(game.chart.rows) not in dict(SEAS).values()
    hands.open_menu()
    hands.pick("Hint")
    lit = set()
    for _ in range(20):
        hands.wait(96)
        lit.update(eyes.squares_lit(hands.deck.lights, styles.HINT))
    choices = [decide("pirates-gold", game, "captain", seeded(seed)) for seed in range(20)]
    (square,) = lit
    choice = next(choice for choice in choices if square_of(choice["sail"]) == square)
    assert hands.page.body == bots.why(game, choice)
