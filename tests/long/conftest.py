import os
from pathlib import Path

import pytest

# `make test-long RUNTIME=FILE.uf2` hands its variable on.
GIVEN = os.environ.get("RUNTIME") or os.environ.get("SEVENSEAS_RUNTIME")


@pytest.fixture(autouse=True)
def our_own_build(monkeypatch):
    """Only its heap can be watched, so a test runs on another only if it asks for `runtime`."""
    monkeypatch.delenv("SEVENSEAS_RUNTIME", raising=False)


@pytest.fixture(params=["ours", "given"] if GIVEN else ["ours"])
def runtime(request, our_own_build, monkeypatch):
    """Runs a test on our own build of MicroPython, and again on the image that was given, if one was."""
    if request.param == "given":
        monkeypatch.setenv("SEVENSEAS_RUNTIME", str(Path(GIVEN).resolve()))
    return request.param
