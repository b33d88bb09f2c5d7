"""Work on several cores always ends, however it is cut short."""

import os
import signal
import subprocess
import sys

import pytest

from sevenseas.errors import Refused
from sevenseas_host import cores

ENDLESS = """
import time
from sevenseas_host import cores
try:
    for _ in cores.spread(time.sleep, [0.2, 0.2] + [600] * 100, 2):
        print("working", flush=True)
except KeyboardInterrupt:
    print("stopped")
"""


def test_results_come_in_order():
    assert list(cores.spread(abs, range(0, -300, -1), 2)) == list(range(300))


def test_a_failure_ends_the_work_and_later_tasks_are_not_begun(tmp_path):
    paths = [tmp_path / "no" / "parent"] + [tmp_path / str(number) for number in range(500)]
    with pytest.raises(FileNotFoundError):
        list(cores.spread(os.mkdir, paths, 2))
    assert len(list(tmp_path.iterdir())) < 100


def test_a_worker_that_dies_is_reported():
    with pytest.raises(Refused, match="a worker process died"):
        list(cores.spread(os._exit, [1, 1], 2))


def test_ctrl_c_ends_every_worker_quietly():
    with subprocess.Popen(
        [sys.executable, "-c", ENDLESS],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == ["working\n"] * 2
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.communicate(timeout=60) == ("stopped\n", "")
