"""What a test can do at a simulated board, whichever game is on it."""

from collections.abc import Mapping
from typing import Self

from sevenseas import switches
from sevenseas.games.contract import Event
from sevenseas.grid import name_of, square_of
from sevenseas.storage import error_log
from sevenseas.storage.settings import Settings
from sevenseas.words import _
from sevenseas_host import languages
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim import ready
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.rig import Rig

_CYCLE_MS = 1280  # every light's motion repeats within this
_GLANCE_MS = 40
_SLOWEST_START_MS = 20_000


def square_named(name: str) -> int:
    square = square_of(name)
    if square < 0:
        raise ValueError(f"{name!r} is not a square: they run from 'a1' to 'k11'")
    return square


class BoardUnderTest(Hands):
    """A calibrated board with quick animations. Time passes only in `wait`, and in what hands do."""

    def __init__(self, rig: Rig, seed: int, settings: Mapping[str, int | str]) -> None:
        stored = Settings()
        if unknown := settings.keys() - vars(stored).keys():
            raise ValueError(f"{min(unknown)!r} is not a setting: they are {', '.join(vars(stored))}")
        if settings.get("language", "en") not in (offered := languages.offered()):
            raise ValueError(f"{settings['language']!r} is not a language: they are {', '.join(offered)}")
        super().__init__(rig, seed)
        ready.calibration_of(self.deck).save(rig.files)
        vars(stored).update({"quick": 1, **settings})
        stored.save(rig.files)
        self._language = stored.language or "en"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.rig.close()

    def _go_on(self) -> None:
        """Wait for the first page, and go on with the saved game if it offers to."""
        self.wait(400)
        for _step in range(_SLOWEST_START_MS // 48):
            if self.page.chosen or self.page.title not in ("", "Seven Seas"):
                break
            self.wait(48)
        with languages.speaking(self._language):
            go_on = _("Go on with this game")
        if self.page.chosen == go_on:
            title = self.page.title
            self.push(switches.CENTRE)
            self.wait(168)
            self.wait_for_new_title(title, _SLOWEST_START_MS)

    def _saved_events(self) -> list[Event]:
        if log := error_log.read(self.rig.files):
            raise AssertionError("the firmware logged an exception:\n" + log.decode(errors="replace"))
        return saved_record(self.rig.files).events

    def _await(self, any_of: tuple[str, ...], most_ms: int) -> None:
        __tracebackhide__ = True
        for _step in range(most_ms // 24):
            if any(words in f"{self.page.title} {self.page.body}" for words in any_of):
                return
            self.wait(24)
        wanted = " or ".join(map(repr, any_of))
        raise AssertionError(f"never saw {wanted}. The screen says:\n" + "\n".join(self.page.lines))

    def light(self, square: str) -> eyes.Colour:
        """The red, green and blue of that square's LED now, each from 0 to 255."""
        return eyes.colours(self.deck.lights)[square_named(square)]

    def watch(self, square: str, ms: int = _CYCLE_MS) -> list[eyes.Colour]:
        """That square's colour every 40 ms. Unless `ms` is given, it covers one whole blink or swell."""
        return [eyes.colours(lights)[square_named(square)] for lights in self._glances(ms)]

    def glowing(self, style: int) -> set[str]:
        """The squares that show the hue of one of `sevenseas.show.styles` in the next 1.3 seconds."""
        return {name_of(at) for lights in self._glances(_CYCLE_MS) for at in eyes.squares_lit(lights, style)}

    def guidance(self) -> eyes.Guidance:
        """Which pieces the lights ask to have taken off or put on."""
        return eyes.read_guidance(self._glances(672, 96))

    def mend(self) -> None:
        """Move pieces as the lights ask, until they stop asking."""
        for _step in range(5):
            if not self.follow_the_lights():
                return
        raise AssertionError(f"the lights never stop asking: {self.page}")

    def _glances(self, ms: int, every_ms: int = _GLANCE_MS) -> list[bytes]:
        glances = []
        for _step in range(max(ms // every_ms, 1)):
            glances.append(self.deck.lights)
            self.wait(every_ms)
        return glances
