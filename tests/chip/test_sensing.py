"""The detector on real MicroPython, where any allocation while the heap is locked raises."""

FAILING = """
import micropython
from array import array
from sevenseas.sensing.calibration import Calibration
from sevenseas.sensing.detector import Detector

def run():
    detector, counts = Detector(Calibration([2048] * 121, polarity=-1)), array("H", [2048] * 132)
    counts[0], counts[40], counts[42], counts[70] = 0, 2048 - 55, 2048 - 212, 2048 - 373
    micropython.heap_lock()
    try:
        for frame in range(300):
            counts[100] = 2048 + 200 * (frame & 1)
            detector.read(counts)
        where = detector.off_centre()
        for frame in range(40):
            for at in range(132):
                counts[at] = 2048 + (at * 7919 + frame * frame * 104729) % 101 - 50
            detector.read(counts)
    finally:
        micropython.heap_unlock()
    return [at for at in range(121) if detector.blind[at]], where, detector.noisy
"""


def test_failing_sensors_noise_and_a_toppled_ship_are_found_with_no_allocation(repl):
    repl.run(FAILING)
    assert repl.value("run()") == ([0, 92], 37, True)
