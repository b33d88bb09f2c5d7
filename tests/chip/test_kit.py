import subprocess
import sys

from tests.manual import write_example_tests


def test_the_manuals_examples_pass_on_the_chip(tmp_path):
    """The two that show a light and Distant Seas. tests/long/test_wheel.py runs them all."""
    write_example_tests(tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--sevenseas-chip", "-k", "in_reach or is_pointed"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "\n2 passed" in output, output
