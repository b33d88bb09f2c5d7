from contextlib import closing

from sevenseas.storage import error_log
from tests.chip.playing import LEAST_FREE_HEAP, LEAST_FREE_STACK
from tests.firmware.games.pirates_gold.tutorial_player import TutorialPlayer


def test_a_child_learns_the_game_on_micropython_with_heap_to_spare():
    child = TutorialPlayer("nw", chip=True)
    with closing(child.hands.rig) as rig:
        child.play()
        assert not error_log.read(rig.files)
        assert child.record.game().winners == ["nw"]
        print("least free heap:", rig.tallies.least_free_heap)
        assert rig.tallies.least_free_heap >= LEAST_FREE_HEAP
        assert rig.tallies.least_free_stack >= LEAST_FREE_STACK
