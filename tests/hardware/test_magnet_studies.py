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


def test_the_four_readings_keep_ten_counts_from_the_firmwares_thresholds_on_every_board(seen, check_manual):
    assert seen.margins().min() >= 10
    figures = sensing.figures(sensing.Build(), seen, boards.load("tiles").cap_ma)
    assert misses(figures) == []
    check_manual("margins", table(figures))


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ({"ship": replace(design.SHIP_MAGNET, diameter=10)}, "a ship"),
        ({"sideways": 2}, "a chest"),
        ({"lift": 0.5}, "a laden ship"),
        ({"drift_mt": 0.7}, "an empty square"),
    ],
)
def test_a_worse_build_loses_its_margin(change, kind):
    build = sensing.Build(**change)
    assert any(
        f"Margin of {kind}," in miss for miss in misses(sensing.figures(build, sensing.study(build, 5), 500))
    )


def test_the_margins_follow_the_firmwares_thresholds(monkeypatch):
    edges_for = sensing.edges_for
    monkeypatch.setattr(sensing, "edges_for", lambda levels: [edge + 60 for edge in edges_for(levels)])
    assert sensing.study(sensing.Build(), 2).margins().min() < 0


def test_each_square_has_a_depth_of_its_own_which_only_its_gain_takes_out():
    def narrowest(**changes):
        return sensing.study(sensing.Build(square_height=2, **changes), boards=3).margins().min()

    assert narrowest(measures_gains=False) < min(0, narrowest() - 20)


def test_the_manual_shows_what_other_builds_would_give(check_manual):
    check_manual("other builds", report.other_builds())


def test_the_manual_shows_todays_readings(seen, check_manual):
    check_manual("readings", sensing.table(sensing.Build(), seen))


def test_chests_cling_and_nothing_topples():
    assert misses(forces.figures()) == []


def test_a_chest_is_under_the_flux_limit_and_its_bare_magnet_is_not(check_manual):
    figures = forces.flux_figures()
    assert misses(figures) == []
    check_manual("flux index", table(figures))
    assert magnets.flux_index(design.CHEST_MAGNET, 0) > forces.FLUX_INDEX_LIMIT
