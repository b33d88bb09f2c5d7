"""The simulated players of Distant Seas know only what a person at the table could."""

from contextlib import closing

import pytest

from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.simulation import Plan, gather, make_rig


class OnlyTheOutside:
    """A board with its flash and its firmware out of reach."""

    def __init__(self, rig):
        self._rig = rig

    def __getattr__(self, name):
        if name in ("files", "loop"):
            pytest.fail(f"the players looked at the board's {name}")
        return getattr(self._rig, name)


def test_they_play_by_the_screen_and_the_lights_alone():
    plan = Plan("distant-seas", seed=3, clumsy=True)
    with closing(make_rig(plan)) as rig:
        family = gather(plan, rig)
        family.play(lambda: family.players is not None)
        family.hands.rig = OnlyTheOutside(rig)
        family.play(lambda: len(family.meant) > 30)
        made = [event for event in saved_record(rig.files).events if "roll" not in event]
        assert made == family.meant[:30]
