"""Two people play a board that has only a helm, from its first page."""

from itertools import count

from sevenseas import games, switches
from sevenseas.storage import error_log
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.matches.selfplay import decide, seeded
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.hands import Hands


def start_by_helm(rig, game):
    """There are no pieces to look at, so a mate reads the saved game and chooses for them."""
    whims = seeded("helm")
    script = (decide(game, saved_record(rig.files).game(), "mate", whims) for _ in count())
    hands = Hands(rig)
    family = Family(hands, game, ["sw", "ne"], script)
    rig.power_on()
    family.play(lambda: hands.page.chosen)
    if hands.page.title == "Language":
        hands.pick("English")
        hands.wait(600)
    if game != games.NAMES[0]:
        hands.pick(games.title_of(games.NAMES[0]))
        hands.wait(600)
    hands.pick("Set sail")
    family.play(lambda: hands.page.title == "Take your seats")
    for item in ("Pink", "Blue", "Done"):
        hands.wait(600)
        hands.pick(item)
    hands.wait_for_new_title("Take your seats", 1000)
    hands.wait(500)
    if hands.page.title == "Who is youngest?":
        hands.push(switches.CENTRE)
    return family


def play_a_game_by_helm(rig, game):
    start_by_helm(rig, game).play()
    assert not error_log.read(rig.files)
    record = saved_record(rig.files)
    assert sorted(record.header["players"]) == ["ne", "sw"]
    return record.game()
