"""What the emulated parts cannot show. tests/chip and tests/long run the whole command."""

import math

from sevenseas_host.builder.watch import findings
from sevenseas_host.builder.watch.readings import Sample


def sample(*means, seconds=0):
    return Sample(seconds, 0, dict(enumerate(means)), dict.fromkeys(range(len(means)), 3.0))


def test_a_loose_wire_that_repeats_the_channel_before_it_is_not_taken_for_a_sensor():
    rest = sample(2050, 2050, 2010)
    passes = (sample(2400, 2405, 2010), sample(2052, 2052, 2008), sample(2050, 2050, 2390))
    found = findings.of_sensors(rest, {findings.under_a_magnet(each, rest) for each in passes})
    assert not found.passed and "Nothing comes from b1." in found.words


def test_one_tile_alone_passes_unless_a_sensor_of_its_own_is_silent():
    means = [2048] * 33 + [4] * 88
    found = findings.of_sensors(sample(*means))
    assert found.passed and "unplugged: 4, 5, 6, 7, 8, 9, 10, 11." in found.words
    means[13] = 4
    assert "Nothing comes from c2." in findings.of_sensors(sample(*means)).words


def test_a_clone_with_no_adc_reference_is_told_so():
    found = findings.of_sensors(sample(4095, 4095, 4095))
    assert not found.passed and "VREF" in found.remedy


def test_drift_is_judged_in_millitesla_so_a_weak_sensor_is_not_flattered():
    start, later = sample(2048), [sample(2056, seconds=3600)]
    assert findings.of_drift(start, later, 1).passed
    assert not findings.of_drift(start, later, 0.5).passed


def test_a_row_that_wakes_slowly_passes_only_if_calibration_can_allow_for_it():
    def waking(lag_us):
        samples = {us: sample(2400 * (1 - math.exp(-us / lag_us))) for us in (200, 500, 700, 1000, 1500)}
        return findings.of_waking(samples, sample(2048), 500)

    assert waking(110).passed and "Calibration will lengthen" in waking(110).words
    assert waking(30).passed and "Calibration" not in waking(30).words
    assert not waking(300).passed


def test_the_lights_may_move_a_reading_less_on_a_computers_port():
    dark, lit = sample(2048), sample(2053)
    assert findings.of_noise(dark, lit, 500, 500).passed
    assert not findings.of_noise(dark, lit, 150, 500).passed
