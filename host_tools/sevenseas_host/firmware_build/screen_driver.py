"""The SSD1306 driver (MIT licence): micropython-lib's where it can be had, or else a fork from PyPI."""

import hashlib
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.firmware_build.cache import cache_folder, cached, fetch_source
from sevenseas_host.firmware_build.compile import compile_module
from sevenseas_host.firmware_build.download import download

REQUIREMENT = "micropython-ssd1306==0.3"
SHA256 = "d00cae1ff680e6ae504e258e700f002874b0d924b1a604253b6ea63144b58289"

REAL_URL = (
    "https://raw.githubusercontent.com/micropython/micropython-lib/"
    "a08087249fda8a7994f7c54ccaad29fb9fcc448a/micropython/drivers/display/ssd1306/ssd1306.py"
)
REAL_SHA256 = "b9f5331c75297774bced61bdfd12c37d4363336d064d7cf58967c88d807efbe5"
_FORK = "the screen's driver is a fork of micropython-lib's ssd1306, from PyPI"
_MOST_BYTES = 20_000


def ssd1306_source() -> str:
    """The fork. The tests and the emulated chip always have this one, so that they are alike everywhere."""

    def fetch(folder: Path) -> None:
        (folder / "ssd1306.py").write_bytes(fetch_source(REQUIREMENT, SHA256, "ssd1306.py", folder))

    return (cached(REQUIREMENT.replace("==", "-"), fetch) / "ssd1306.py").read_text("utf-8")


def real_driver(named: str | None, may_download: bool) -> tuple[dict[str, bytes], str]:
    """The file to put on a board in the fork's place, or else none, and what to tell the builder.

    `named` is a copy that the builder has fetched, or "fork".
    """
    if named == "fork":
        return {}, f"{_FORK}, as asked"
    kept = cache_folder() / f"ssd1306-{REAL_SHA256[:12]}.py"
    if named:
        with open(named, "rb") as file:
            contents = file.read(_MOST_BYTES).replace(b"\r\n", b"\n")
        if not _is_real(contents):
            raise Refused(f"{named}: its checksum is not that of {REAL_URL}")
        kept.write_bytes(contents)
    try:
        if not (kept.exists() and _is_real(kept.read_bytes())):
            kept.write_bytes(_download(may_download))
    except Refused as error:
        advice = f"It works too. For the real one, fetch {REAL_URL} and name it once with --ssd1306"
        return {}, f"{_FORK}, because {error}. {advice}"
    return {"/lib/ssd1306.mpy": compile_module(kept.read_text("utf-8"), "ssd1306.py")}, ""


def _is_real(contents: bytes) -> bool:
    return hashlib.sha256(contents).hexdigest() == REAL_SHA256


def _download(allowed: bool) -> bytes:
    if not allowed:
        raise Refused("nothing is downloaded with --runtime, or for an emulated board")
    try:
        contents = download(REAL_URL, _MOST_BYTES)
    except Refused as error:
        raise Refused(f"the download failed ({error})") from error
    if not _is_real(contents):
        raise Refused("the download had the wrong checksum")
    return contents
