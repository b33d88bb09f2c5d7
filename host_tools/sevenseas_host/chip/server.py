"""Puts the emulated board's serial port on a loopback socket, for mpremote."""

import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from sevenseas.errors import Refused
from sevenseas_host.chip.rig import ChipRig

_STEP_MS = 5
_BOOT_MS = 300  # until USB is up
_PORT_GONE_S = 1.0  # a computer takes about this long to find a USB device again


class Server:
    """While it serves, the board keeps to the clock on the wall, as far as this computer can keep up.

    `each_step` is called every few emulated milliseconds, and is the place to move pieces.
    Like a USB port, the socket drops its client and refuses others while the board restarts or is off.
    """

    def __init__(self, rig: ChipRig, port: int = 0, each_step: Callable[[], None] | None = None) -> None:
        self.rig = rig
        self.each_step = each_step
        self.lock = threading.Lock()  # hold it to use the rig or the deck from another thread
        try:
            self._listener = socket.create_server(("127.0.0.1", port))
        except (OSError, OverflowError) as error:
            raise Refused(f"cannot listen on port {port}: {error}") from error
        self.address = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._resets = rig.tallies.resets
        self._back_at: tuple[int, float] | None = (
            None  # by the board's clock and the wall's, while it is gone
        )
        self._stopping = threading.Event()
        if not rig.powered:
            rig.power_on()
            rig.run(_BOOT_MS)

    def serve(self) -> None:
        """Until `stop`."""
        try:
            while not self._stopping.is_set():
                due = time.monotonic() + _STEP_MS / 1000
                with self.lock:
                    self._step()
                self._listen(max(0.0, due - time.monotonic()))
        finally:
            self._hang_up()
            self._listener.close()

    def stop(self) -> None:
        self._stopping.set()

    def _step(self) -> None:
        if self.each_step:
            self.each_step()
        self.rig.run(_STEP_MS)
        if self._client:
            with suppress(OSError):  # a full socket keeps the rest for later; a closed one is seen below
                del self.rig.console[: self._client.send(self.rig.console)]
        self._follow_usb()

    def _follow_usb(self) -> None:
        rig = self.rig
        if rig.tallies.resets != self._resets or rig.in_bootloader or not rig.powered:
            if self._back_at is None:
                self._drop_port()
            self._resets = rig.tallies.resets
            self._back_at = (rig.ms + _BOOT_MS, time.monotonic() + _PORT_GONE_S)
        elif self._back_at and rig.ms >= self._back_at[0] and time.monotonic() >= self._back_at[1]:
            self._listener.listen()
            self._back_at = None

    def _drop_port(self) -> None:
        """A socket that is bound and does not listen refuses callers, and keeps the address ours."""
        address = self._listener.getsockname()
        self._listener.close()
        self._hang_up()
        self._listener = socket.socket()
        self._listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._listener.bind(address)

    def _listen(self, seconds: float) -> None:
        """One client at a time, as on a serial port. The next one waits."""
        if self._back_at:
            time.sleep(seconds)
            return
        ready, _, _ = select.select([self._client or self._listener], [], [], seconds)
        if not ready:
            return
        with self.lock:
            if self._client is None:
                self._client, _ = self._listener.accept()
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._client.setblocking(False)
                self.rig.console.clear()
            else:
                self._receive(self._client)

    def _receive(self, client: socket.socket) -> None:
        try:
            received = client.recv(4096)
        except ConnectionError:
            received = b""
        self.rig.type(received)
        if not received:
            self._hang_up()

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None


@contextmanager
def serving(rig: ChipRig, port: int = 0, each_step: Callable[[], None] | None = None) -> Iterator[Server]:
    """Serve from a thread, for the length of a `with`. An error in that thread is raised at the end."""
    server = Server(rig, port, each_step)
    with ThreadPoolExecutor(1) as pool:
        served = pool.submit(server.serve)
        try:
            yield server
        finally:
            server.stop()
            served.result()
