"""The MicroPython that the emulated chip boots, built for the Pico from Debian's packages.

Nothing is installed system-wide: apt works in a folder of its own, and the packages are only unpacked.
"""

import os
import re
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.firmware_build.cache import cache_folder, cached, run_tool
from sevenseas_host.firmware_build.uf2 import FLASH_ADDRESS, RP2040, read_pages

VERSION = "1.25.0"
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")

# The sources come from Debian 13. The compiler comes from Debian 12, so that it runs on both.
LIBRARIES = ("pico-sdk-source/trixie", "tinyusb-source/trixie")
TOOLCHAIN = (
    "gcc-arm-none-eabi/bookworm",
    "binutils-arm-none-eabi/bookworm",
    "libnewlib-arm-none-eabi/bookworm",
    "libnewlib-dev/bookworm",
    "libstdc++-arm-none-eabi-dev/bookworm",
)

# Debian's source leaves out mbedtls and micropython-lib. The firmware uses neither.
EDITS = (
    ("CMakeLists.txt", r"(?m)^.*(set\(MICROPY_SSL_MBEDTLS ON\)|mbedtls_port\.c|micropy_lib_mbedtls).*\n", ""),
    ("mpconfigport.h", r"(#define MICROPY_(?:SSL_MBEDTLS|PY_HASHLIB_SHA1|PY_CRYPTOLIB) +)\(1\)", r"\1(0)"),
    ("boards/manifest.py", r"(?m)^require\(.*\n", ""),
)


def runtime_uf2() -> Path:
    """The image named by SEVENSEAS_RUNTIME, or else our own build, which takes minutes the first time."""
    if named := os.environ.get("SEVENSEAS_RUNTIME"):
        return Path(named)
    return cached(f"micropython-{VERSION}", _build) / "runtime.uf2"


def symbols_for(runtime: bytes | bytearray) -> dict[str, int]:
    """The address of each C function, if this flash starts with our own build. Otherwise nothing."""
    folder = cache_folder() / f"micropython-{VERSION}"
    if not folder.is_dir():
        return {}
    ours = read_pages((folder / "runtime.uf2").read_bytes()).items()
    if any(runtime[offset : offset + len(data)] != data for offset, data in ours):
        return {}
    lines = (line.split() for line in (folder / "symbols.txt").read_text().splitlines())
    return {words[2]: int(words[0], 16) for words in lines if len(words) == 3 and words[1] in "TtWw"}


def _build(out: Path) -> None:
    if not (shutil.which("apt-get") and KEYRING.exists()):
        raise Refused(
            "MicroPython can be built only on Debian: "
            f"set SEVENSEAS_RUNTIME to the Pico's UF2 of version {VERSION} from micropython.org"
        )
    print(f"Building MicroPython {VERSION} for the emulated chip, once. It takes minutes.", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="sevenseas-runtime-") as name:
        work = Path(name)
        _download(work)
        root = _unpack_packages(work)
        source = _unpack_source(work, root)
        _compile(source, root, out)


def _download(work: Path) -> None:
    targets = ["apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"]
    mirrors = re.findall(r"(?m)^[a-z]+ (\S+)$", run_tool(targets, work))
    if not mirrors:
        raise Refused("apt knows no Debian mirror to fetch MicroPython from")
    archive = f"[signed-by={KEYRING}] {mirrors[0]}"
    (work / "sources.list").write_text(
        f"deb {archive} bookworm main\ndeb {archive} trixie main\ndeb-src {archive} trixie main\n"
    )
    for folder in ("lists/partial", "cache/archives/partial", "no-parts"):
        (work / folder).mkdir(parents=True)
    options = {
        "Dir::Etc::sourcelist": work / "sources.list",
        "Dir::Etc::sourceparts": work / "no-parts",
        "Dir::State::lists": work / "lists",
        "Dir::Cache": work / "cache",
        "Acquire::Languages": "none",
        "APT::Sandbox::User": "root",
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in options.items())]
    run_tool([*apt, "update"], work)
    run_tool([*apt, "source", "--download-only", "micropython/trixie"], work)
    run_tool([*apt, "download", *LIBRARIES, *TOOLCHAIN], work)


def _unpack_packages(work: Path) -> Path:
    root = work / "root"
    for package in work.glob("*.deb"):
        run_tool(["dpkg", "--extract", package, root], work)
    # Installing the packages would have made these two links.
    arm = root / "usr/lib/arm-none-eabi"
    for name, target in (("lib", "newlib"), ("include", "../../include/newlib")):
        (arm / name).unlink(missing_ok=True)
        (arm / name).symlink_to(target)
    # The linker asks for the C++ library and takes nothing from it. An empty one saves 313 MB.
    (arm / "newlib/thumb/v6-m/nofp/libstdc++.a").write_text("!<arch>\n")
    return root


def _unpack_source(work: Path, root: Path) -> Path:
    tarball = work / f"micropython_{VERSION}+ds.orig.tar.xz"
    if not tarball.exists():
        raise Refused(f"Debian 13 no longer has MicroPython {VERSION}: set SEVENSEAS_RUNTIME to its UF2")
    with tarfile.open(tarball) as archive:
        archive.extractall(work, filter="tar")
    source = work / f"micropython-{VERSION}"
    for library in ("pico-sdk", "tinyusb"):
        (source / "lib" / library).rmdir()
        (source / "lib" / library).symlink_to(root / "usr/src" / library)
    (source / "lib/micropython-lib/README.md").touch()
    for name, pattern, replacement in EDITS:
        path = source / "ports/rp2" / name
        path.write_text(re.sub(pattern, replacement, path.read_text()))
    return source


def _compile(source: Path, root: Path, out: Path) -> None:
    # Flags of a make that is running us must not reach these ones.
    env = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
    env["PATH"] = f"{root / 'usr/bin'}{os.pathsep}{env['PATH']}"
    jobs = f"-j{os.cpu_count() or 1}"
    port = source / "ports/rp2"
    settings = ("MICROPY_BOARD=RPI_PICO", "PICO_BUILD_DOCS=0", "PICO_NO_PICOTOOL=1")
    offline = "-DFETCHCONTENT_FULLY_DISCONNECTED=ON"
    run_tool(["make", jobs, "CFLAGS_EXTRA=-O0"], source / "mpy-cross", env)
    run_tool(["cmake", "-S.", "-Bbuild", offline, *(f"-D{setting}" for setting in settings)], port, env)
    run_tool(["make", jobs], port / "build", env)
    run_tool(["arm-none-eabi-objcopy", "-Obinary", "build/firmware.elf", "runtime.bin"], port, env)
    convert = [sys.executable, source / "tools/uf2conv.py", "--convert", "--family", hex(RP2040)]
    run_tool([*convert, "--base", hex(FLASH_ADDRESS), "--output", out / "runtime.uf2", "runtime.bin"], port)
    (out / "symbols.txt").write_text(run_tool(["arm-none-eabi-nm", "build/firmware.elf"], port, env))
