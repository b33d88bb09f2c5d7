from dataclasses import replace

import numpy as np
import pytest

from hardware.studies import forces, magnets, report, sensing
from hardware.studies.limits import misses, table
from sevenseas_host import boards, design


@pytest.fixture(scope="module")
def seen():
    return sensing.study(sensing.Build())


def test_the_field_on_the_axis_matches_the_closed_form():
    magnet = design.SHIP_MAGNET
    near = magnet.height - magnet.thickness / 2 + design.SENSOR_DEPTH
    faces = [face / np.hypot(face, magnet.diameter / 2) for face in (near + magnet.thickness, near)]
    expected = 1000 * design.POLARISATION_T / 2 * (faces[0] - faces[1]) * design.COUNTS_PER_MT
    assert magnets.counts(magnet, 0, design.SENSOR_DEPTH) == pytest.approx(expected, rel=1e-3)


def test_far_apart_the_force_is_that_of_two_dipoles():
    magnet = design.SHIP_MAGNET
    moment = design.POLARISATION_T / magnets.MU_0 * np.pi * magnet.diameter**2 / 4 * magnet.thickness * 1e-9
    assert magnets.push(magnet, magnet, 150)[0] == pytest.approx(3e-7 * moment**2 / 0.15**4, rel=0.02)


def test_the_four_readings_keep_ten_counts_apart_on_every_calibrated_board(seen, check_manual):
    assert seen.gaps().min() >= 10
    figures = sensing.figures(sensing.Build(), seen, boards.load("tiles").cap_ma)
    assert misses(figures) == []
    check_manual("margins", table(figures))


def test_a_weaker_ship_closes_the_gap_to_a_chest():
    build = sensing.Build(ship=replace(design.SHIP_MAGNET, diameter=10))
    weak = sensing.study(build, boards=5)
    assert any("chest to ship" in miss for miss in misses(sensing.figures(build, weak, 500)))


def test_each_square_has_a_depth_of_its_own_which_only_its_gain_takes_out():
    def narrowest(**changes):
        return sensing.study(sensing.Build(square_height=2, **changes), boards=3).gaps().min()

    assert narrowest(measures_gains=False) < 0 < narrowest()


def test_the_manual_shows_what_other_builds_would_give(check_manual):
    check_manual("other builds", report.other_builds())


def test_the_manual_shows_todays_readings(seen, check_manual):
    check_manual("readings", sensing.table(sensing.Build(), seen))


def test_chests_cling_and_nothing_topples(check_manual):
    figures = forces.figures()
    assert misses(figures) == []
    check_manual("forces", table(figures))


def test_a_chest_is_under_the_flux_limit_and_its_bare_magnet_is_not(check_manual):
    figures = forces.flux_figures()
    assert misses(figures) == []
    check_manual("flux index", table(figures))
    assert magnets.flux_index(design.CHEST_MAGNET, 0) > forces.FLUX_INDEX_LIMIT
