"""What a family does between moves: it uses the menu, takes moves back, and wanders off."""

from collections.abc import Callable

from sevenseas import switches
from sevenseas.grid import PORTS
from sevenseas_host.sim.players.hands import Hands

_MINUTE = 60_000
_SETTINGS = ("Volume", "Brightness")


def interrupt(hands: Hands) -> bool:
    """Perhaps do something that must leave the game as it is, and return whether they did."""
    chances: tuple[tuple[str, float, Callable[[Hands], None]], ...] = (
        ("asking for a hint", 0.012, Hands.ask_for_hint),
        ("changing a setting", 0.008, change_a_setting),
        ("nearly leaving the game", 0.003, _nearly_leave),
        ("peeking", 0.012, lambda hands: hands.push(switches.DOWN, 900)),
        ("pausing for minutes", 0.0012, lambda hands: hands.wait(hands.rng.randint(_MINUTE, 3 * _MINUTE))),
        ("leaving the board to doze", 0.0002, _leave),
    )
    for name, chance, deed in chances:
        if hands.slips(name, chance):
            hands.timer.cancel()
            deed(hands)
            hands.wait(200)
            return True
    return False


def take_back(hands: Hands) -> bool:
    """Ask the menu, and return whether the board agreed."""
    hands.timer.cancel()
    hands.open_menu()
    if hands.page.title != "Menu":
        return False
    hands.pick("Take back")
    hands.wait_for_new_title("Menu", 2000)
    hands.wait_for_new_title("Taking back", 20_000)
    hands.wait(300)  # the old page is back for a moment
    return not hands.page.title.startswith("Can't")


def lean_on_a_button(hands: Hands, player: str) -> None:
    """A toddler does, and not on the button of the player whose turn it is."""
    hands.timer.cancel()
    hands.push(1 << hands.rng.choice([seat for seat, port in enumerate(PORTS) if port != player]), 5000)


def change_a_setting(hands: Hands) -> None:
    """They try every value, and come back to the one that they had, even after a power cut."""
    hands.open_menu()
    if hands.page.title == "Menu":
        hands.point_at(hands.old_setting.partition(":")[0] or hands.rng.choice(_SETTINGS))
        hands.old_setting = hands.old_setting or hands.page.chosen or ""
        for _ in range(20):
            hands.push(switches.CENTRE)
            hands.wait(150)
            if hands.page.chosen == hands.old_setting or hands.page.title != "Menu":
                break
        if hands.page.chosen == hands.old_setting:
            hands.old_setting = ""


def _nearly_leave(hands: Hands) -> None:
    hands.open_menu()
    if hands.page.title == "Menu":
        hands.pick("New game")


def _leave(hands: Hands) -> None:
    hands.wait(11 * _MINUTE)
    hands.press(hands.rng.choice(PORTS))
