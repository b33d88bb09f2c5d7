from contextlib import closing

from sevenseas.storage import error_log
from tests.chip.sitting import LEAST_FREE_HEAP
from tests.firmware.games.pirates_gold.pupil import Pupil


def test_a_child_learns_the_game_on_micropython_with_heap_to_spare():
    pupil = Pupil("nw", chip=True)
    with closing(pupil.hands.rig) as rig:
        pupil.play()
        assert not error_log.read(rig.files)
        assert pupil.record.game().winners == ["nw"]
        print("least free heap:", rig.tallies.least_free_heap)
        assert rig.tallies.least_free_heap >= LEAST_FREE_HEAP
