import pytest

from hardware.circuits import catalogue
from hardware.circuits.controller import controller
from hardware.circuits.row import row
from hardware.kicad import project
from hardware.studies import power, settling, spice
from hardware.studies.limits import misses, table
from sevenseas import wiring
from sevenseas.errors import Refused


def missed(figures):
    return {miss.split(":")[0] for miss in misses(figures)}


def test_everything_settles_in_the_time_that_the_firmware_waits(projects, check_manual):
    figures = settling.figures(projects, wiring)
    assert misses(figures) == []
    check_manual("settling", table(figures))


def test_a_hastier_firmware_fails(projects, wiring_with):
    hasty = wiring_with(ROW_SETTLE_US=300, CHANNEL_SETTLE_US=1, SCREEN_HZ=20_000_000)
    assert len(misses(settling.figures(projects, hasty))) == 4


def test_a_slower_board_fails(projects, tmp_path):
    circuit = row()
    circuit["R1"].kind = catalogue.resistor(1000)
    slow = projects | {"row": project.draw(circuit, tmp_path)}
    assert "One sensor to the next" in missed(settling.figures(slow, wiring))


def test_a_measurement_that_fails_is_refused():
    with pytest.raises(Refused, match="never"):
        spice.simulate("V1 a 0 1\nR1 a 0 1k", "tran 1u 10u\nmeas tran never when v(a)=2", "never")


def test_the_power_budget_holds(projects, check_manual):
    figures = power.figures(projects["controller"], wiring)
    assert misses(figures) == []
    check_manual("power", table(figures))


def test_brighter_caps_break_it(projects, wiring_with):
    figures = power.figures(projects["controller"], wiring_with(USB_LIGHT_MA=300, SUPPLY_LIGHT_MA=1800))
    assert missed(figures) >= {
        "From USB alone, at the cap",
        "From the supply, at the cap",
        "The dimmest LED on the supply",
    }


def test_without_its_diode_the_supply_feeds_the_computer(tmp_path):
    circuit = controller()
    circuit["D4"].nets = {"1": "USB_FUSED", "2": "USB_IN"}
    assert "Back into a computer that is off" in missed(
        power.figures(project.draw(circuit, tmp_path), wiring)
    )
