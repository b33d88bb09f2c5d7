from dataclasses import replace

import numpy as np
import pytest

from hardware.studies import forces, magnets, sensing
from hardware.studies.limits import misses, table
from sevenseas_host import design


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


def test_the_four_readings_keep_apart_and_in_order(seen):
    build = sensing.Build()
    assert misses(sensing.figures(build, seen, sensing.study(build, layouts=400, seed=2))) == []


def test_a_weaker_ship_closes_the_gap_to_a_chest():
    build = sensing.Build(ship=replace(design.SHIP_MAGNET, diameter=10))
    weak = sensing.study(build, layouts=200)
    assert any("chest to ship" in miss for miss in misses(sensing.figures(build, weak, weak)))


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
