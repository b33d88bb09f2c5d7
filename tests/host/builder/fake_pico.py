"""Stands in for mpremote and a Pico: runs what the tools send on CPython, over real littlefs.

The tests in tests/chip/builder send the same code through the real mpremote to real MicroPython.
"""

import builtins
import errno
import io
import random
from contextlib import redirect_stdout
from functools import cached_property
from types import SimpleNamespace

from mpremote.transport import TransportError

from sevenseas_host.formats.filesystem import BLOCK_BYTES, BLOCKS, make_image
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import SimulatedHardware
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.sim.players.builder import Builder

PICO = {"_mpy": 4870, "_machine": "Raspberry Pi Pico with RP2040", "version": (1, 25, 0)}


class Hardware(SimulatedHardware):
    def rest(self, ms):
        self.each_frame(self.ms)

    def shut_down(self):
        self._deck.go_dark()


class Disk:
    """MicroPython's `os` and `open`."""

    def __init__(self, pico):
        self._pico = pico

    def _call(self, name, *arguments):
        with self._pico.flash.mounted() as disk:
            try:
                return getattr(disk, name)(*arguments)
            except OSError as error:  # it has no number
                raise error.__cause__ from None

    def stat(self, path):
        found = self._call("stat", path)
        return (0x4000 if found.type == 2 else 0x8000, 0, 0, 0, 0, 0, found.size)

    def statvfs(self, _):
        with self._pico.flash.mounted() as disk:
            twice = 2 * sum(len(folders) for _, folders, _ in disk.walk("/"))  # as MicroPython counts them
            return (BLOCK_BYTES, BLOCK_BYTES, BLOCKS, BLOCKS - disk.used_block_count - twice)

    def ilistdir(self, path):
        return [(name, self.stat(f"{path}/{name}")[0]) for name in self.listdir(path)]

    def listdir(self, path):
        return self._call("listdir", path)

    def mkdir(self, path):
        self._call("mkdir", path)

    def remove(self, path):
        self._call("remove", path)

    rmdir = remove

    def rename(self, old, new):
        self._call("rename", old, new)

    def open(self, path, mode="r"):
        if "w" in mode:
            return Writing(self._pico, path)
        with self._pico.flash.mounted() as disk, disk.open(path, "rb") as file:
            return io.BytesIO(file.read())


class Writing(io.BytesIO):
    def __init__(self, pico, path):
        self._pico, self._path = pico, path

    def close(self):
        with self._pico.flash.mounted() as disk, disk.open(self._path, "wb", buffering=0) as file:
            file.write(self._pico.tamper(self.getvalue()))

    def __del__(self):
        """A file that is never closed is never written."""


class Pico:
    def __init__(self, files=None, image=None):
        self.flash = SimulatedFlash(image or make_image(files or {}))
        self.each_frame = lambda ms: self.builder.step(ms)
        self.implementation = dict(PICO)
        self.tamper = lambda contents: contents
        self.commands_left = None  # until the cable is pulled
        self.answers = True
        self.endings = []
        self.watchdog = False
        self.serial = self

    @cached_property
    def builder(self):
        """A deck is slow to make, and most tests need only the flash."""
        return Builder(Deck())

    def contents(self):
        with self.flash.mounted() as disk:
            paths = [f"{top.rstrip('/')}/{name}" for top, _, names in disk.walk("/") for name in names]
        return {path: Disk(self).open(path).read() for path in paths}

    def power_cycle(self):
        """Only the script that finishes an update is run here."""
        self.flash.recover()
        self.enter_raw_repl(True, 0)
        if b"cut short" in (main := self.contents().get("/main.py", b"")):
            exec(main, self._globals)

    def hardware(self):
        hardware = Hardware(self.builder.deck, self.flash, random.Random(0), 0)
        hardware.each_frame = self.each_frame
        return hardware

    def enter_raw_repl(self, *_):
        if not self.answers:
            print(b"what mpremote got")
            raise TransportError("could not enter raw repl")
        disk = Disk(self)
        machine = SimpleNamespace(reset=lambda: None, WDT=self._start_watchdog, mem32=self)
        modules = {"os": disk, "machine": machine, "sevenseas.start": self}
        modules["sys"] = SimpleNamespace(implementation=SimpleNamespace(**self.implementation), path=[])
        self._builtins = vars(builtins) | {
            "__import__": lambda name, *rest: modules.get(name) or __import__(name, *rest),
            "open": disk.open,
            "exec": lambda code, names: exec(code, names | {"__builtins__": self._builtins}),
        }
        self._globals = {"__builtins__": self._builtins, "__name__": "__main__"}

    def _start_watchdog(self, timeout):
        self.watchdog = True
        return SimpleNamespace(feed=lambda: None)

    def __setitem__(self, register, value):
        self.watchdog = False

    def exec_raw(self, code, timeout, consumer):
        if self.commands_left is not None:
            self.commands_left -= 1
        if self.flash.failed or (self.commands_left or 0) < 0:
            raise OSError(errno.EIO, "Input/output error")
        printed, traceback = io.StringIO(), b""
        try:
            with redirect_stdout(printed):
                exec(code, self._globals)
        except (OSError, ImportError) as error:
            traceback = f"Traceback\r\n{type(error).__name__}: {error}\r\n".encode()
        for byte in printed.getvalue().replace("\n", "\r\n").encode() + b"\x04":
            consumer(bytes([byte]))
        return b"", traceback

    def exec_raw_no_follow(self, code):
        self.endings.append(code.rpartition(".")[2])

    def close(self):
        """It stays as it is, for the next connection."""
