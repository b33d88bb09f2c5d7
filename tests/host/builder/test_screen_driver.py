"""A made-up file stands in for micropython-lib's driver, and nothing is downloaded."""

import hashlib

import pytest

from sevenseas.errors import Refused
from sevenseas_host.firmware_build import screen_driver
from sevenseas_host.firmware_build.screen_driver import real_driver

REAL = b"WHICH = 'the real driver'\n"


@pytest.fixture
def site(monkeypatch, tmp_path):
    """What the next downloads give."""
    answers = []

    def download(url, most_bytes):
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer

    monkeypatch.setenv("SEVENSEAS_CACHE", str(tmp_path))
    monkeypatch.setattr(screen_driver, "REAL_SHA256", hashlib.sha256(REAL).hexdigest())
    monkeypatch.setattr(screen_driver, "download", download)
    return answers


def is_real(answer):
    files, remark = answer
    return b"the real driver" in files["/lib/ssd1306.mpy"] and not remark


def test_the_real_driver_is_downloaded_once(site):
    site.append(REAL)
    assert is_real(real_driver(None, True)) and is_real(real_driver(None, False))
    assert real_driver("fork", True)[0] == {}


@pytest.mark.parametrize(
    ("answer", "cause"), [(Refused("no route"), "no route"), (b"<html>", "wrong checksum")]
)
def test_without_it_the_fork_stays_and_the_builder_is_told(site, answer, cause):
    site.append(answer)
    files, remark = real_driver(None, True)
    assert files == {} and "is a fork" in remark and cause in remark


def test_an_offline_build_tries_no_download_and_takes_a_copy_by_its_checksum(site, tmp_path):
    assert "is a fork" in real_driver(None, False)[1]
    copy = tmp_path / "ssd1306.py"
    copy.write_bytes(REAL + b"#")
    with pytest.raises(Refused, match="checksum"):
        real_driver(str(copy), False)
    copy.write_bytes(REAL.replace(b"\n", b"\r\n"))
    assert is_real(real_driver(str(copy), False))
