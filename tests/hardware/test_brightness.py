import math

from hardware.solids.assembly import assembly
from hardware.studies import brightness, glow
from hardware.studies.limits import misses
from sevenseas.show import styles
from sevenseas_host import boards

TILES = boards.load("tiles")
A_FIFTH = 0.2 * 300 * 0.8 / math.pi  # of white paper in 300 lux, in cd/m²


def test_every_kind_of_light_adds_a_fifth_in_a_lit_room():
    figures = brightness.figures(TILES)
    assert [figure.name for figure in figures if figure.value < A_FIFTH] == []


def test_no_style_is_too_faint_whether_or_not_the_study_lists_it():
    sea = next(brightness.busy_seas())
    alone = bytearray(style if style != styles.REACH else styles.DARK for style in sea)
    assert [
        style for style in range(1, styles.STYLES) if brightness.added(TILES, alone, style) < A_FIFTH
    ] == []


def test_half_of_the_cap_is_too_little():
    assert "An island, or land" in {
        miss.split(":")[0] for miss in misses(brightness.figures(TILES.but(cap_ma=250)))
    }


def test_the_light_that_leaves_a_cell_is_a_little_under_the_closed_form_for_no_walls():
    no_walls = glow.LID_PASSES / (1 - glow.LID_REFLECTS * glow.WHITE)
    assert 0.8 * no_walls < glow.exits()[1].sum() < no_walls


def test_each_led_shows_around_a_piece():
    assert misses(glow.figures(assembly())) == []


def test_baffles_out_of_place_shade_the_leds():
    shifted = [body.moved((8, 0, 0)) if body.layer == "baffles" else body for body in assembly()]
    assert glow.least_lit(shifted) < 0.9
