"""A simulated table set to a known position, for tests that play by hand."""

from collections.abc import Iterable
from typing import Any

from sevenseas import switches
from sevenseas.games.contract import Event
from sevenseas.games.pirates_gold.rules import PiratesGold
from sevenseas.grid import square_of
from sevenseas.storage import documents, error_log, record_file
from sevenseas.storage.settings import Settings
from sevenseas_host.formats.records import Record
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import DesktopRig
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.testing.pirates_gold import game_after, header


class Tabletop(Hands):
    """A board switched on with `events` saved, the pieces in place, and `fate` for its next draws."""

    rig: DesktopRig  # pyright: ignore[reportIncompatibleVariableOverride]

    def __init__(
        self,
        events: Iterable[Event] = (),
        fate: dict[str, list[int]] | None = None,
        seed: int = 1,
        uptime_ms: int = 0,
        start: bool = True,
        settings: dict[str, int] | None = None,
        **changes: Any,
    ) -> None:
        events = list(events)
        rig = DesktopRig(Deck(seed), seed)
        super().__init__(rig, seed)
        ready.calibration_of(self.deck).save(rig.files)
        stored = Settings()
        vars(stored).update({"quick": 1, **(settings or {})})
        stored.save(rig.files)
        record = Record(header(table={"fate": fate or {}, "fate_from": len(events)}, **changes), list(events))
        documents.replace(rig.files, record_file.FILE, record.text().encode())
        self._already = len(events)
        self.lay_out(game_after(events, **changes))
        if start:
            self.switch_on(uptime_ms)

    def lay_out(self, game: PiratesGold) -> None:
        for piece in self.deck.pieces[::-1]:
            self.deck.put(piece, None)
        laden = [square for port, square in game.ships.items() if game.cargo[port] is not None]
        for chest, square in zip(self.deck.chests, [*game.chests, *laden], strict=False):
            self.deck.put(chest, middle_of(square))
        for port, square in game.ships.items():
            self.deck.put(self.ship_of(port), middle_of(square))

    def switch_on(self, uptime_ms: int = 0) -> None:
        self.rig.power_on(uptime_ms)
        self.wait(400)
        if self.page.chosen == "Go on with this game":
            self.push(switches.CENTRE)
            self.wait(168)

    def power_cycle(self) -> None:
        self.rig.power_off()
        self.switch_on()

    @property
    def events(self) -> list[Event]:
        """Those saved since the table was laid."""
        assert not error_log.read(self.rig.files)
        return ready.saved_record(self.rig.files).events[self._already :]

    def sail(self, port: str, name: str) -> None:
        self.set_down(self.ship_of(port), square_of(name))

    def until(self, words: str, most_ms: int = 6000) -> None:
        for _ in range(most_ms // 24):
            if words in f"{self.page.title} {self.page.body}":
                return
            self.wait(24)
        raise AssertionError(f"never saw {words!r}: {self.page}")

    def menu(self, item: str) -> None:
        self.open_menu()
        self.pick(item)
        self.wait(200)

    def guidance(self) -> eyes.Guidance:
        glances = []
        for _ in range(7):
            glances.append(self.deck.lights)
            self.wait(96)
        return eyes.read_guidance(glances)

    def mend(self) -> None:
        for _ in range(5):
            if not self.follow_the_lights():
                return
        raise AssertionError(f"the lights never stop asking: {self.page}")

    def lit(self, style: int) -> list[int]:
        return eyes.squares_lit(self.deck.lights, style)
