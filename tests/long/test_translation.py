"""The translating processor is held to plain rp2040js on the real firmware."""

import pytest

from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players import eyes


def first_page_and_a_press(translate, flash_cache):
    """The pages that are shown with their times, the count of scans, and the tallies."""
    pages, scans = {}, []
    with ChipRig(Deck(3, "tiles"), 3, translate=translate, flash_cache=flash_cache) as rig:

        def note(ms, kind, _):
            if kind == "screen":
                pages.setdefault(eyes.read_screen(rig.deck.screen), ms)
            elif kind == "scan":
                scans.append(ms)

        rig.listeners.append(note)
        ready.calibration_of(rig.deck).save(rig.files)
        rig.power_on()
        for pressed, ms in ((0, 2600), (1, 60), (0, 2000)):
            rig.deck.pressed = pressed
            rig.run(ms)
        return pages, len(scans), rig.tallies


@pytest.mark.parametrize("flash_cache", [False, True])
def test_the_firmware_shows_the_same_pages_at_the_same_times(flash_cache):
    (pages, scans, tallies), (plain_pages, plain_scans, plain_tallies) = (
        first_page_and_a_press(translate, flash_cache) for translate in (True, False)
    )
    assert list(pages) == list(plain_pages) and list(pages)[-1].title == "Take your seats"
    # A press is seen at the end of a frame, so the two may come a frame apart.
    assert list(pages.values()) == pytest.approx(list(plain_pages.values()), abs=10)
    assert scans == pytest.approx(plain_scans, rel=0.01) and scans > 100
    assert tallies.least_free_heap == pytest.approx(plain_tallies.least_free_heap, abs=512)
