"""micropython-lib's SSD1306 driver (MIT licence), fetched when the firmware is first built."""

from pathlib import Path

from sevenseas_host.firmware_build.cache import cached, fetch_source

REQUIREMENT = "micropython-ssd1306==0.3"
SHA256 = "d00cae1ff680e6ae504e258e700f002874b0d924b1a604253b6ea63144b58289"


def ssd1306_source() -> str:
    def fetch(folder: Path) -> None:
        (folder / "ssd1306.py").write_bytes(fetch_source(REQUIREMENT, SHA256, "ssd1306.py", folder))

    return (cached(REQUIREMENT.replace("==", "-"), fetch) / "ssd1306.py").read_text("utf-8")
