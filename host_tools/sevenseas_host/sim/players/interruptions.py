"""What a family does between moves: it uses the menu, takes moves back, and wanders off."""

from collections.abc import Callable

from sevenseas import switches
from sevenseas.grid import PORTS
from sevenseas_host.sim.players.hands import Hands

_MINUTE = 60_000
_SETTINGS = ("Volume", "Quick lights", "Brightness", "Play by helm")
_HARMLESS = _SETTINGS[:2]  # they need the usual lights and the sensors back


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
    if not hands.open_menu():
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


def press_impatiently(hands: Hands, players: list[str]) -> None:
    """Someone presses instead of moving the piece, and then pushes the helm if the screen mentions it."""
    hands.timer.cancel()
    hands.wait(hands.rng.randint(0, 5000))
    hands.press(hands.rng.choice(players))
    if "Stuck?" in hands.page.lines[-1]:
        hands.push(switches.UP)


def change_a_setting(hands: Hands) -> None:
    """They leave it changed, or else open the menu again to change it back, even after a power cut."""
    if not hands.open_menu():
        return
    restoring = hands.old_setting
    hands.point_at(restoring.partition(":")[0] or hands.rng.choice(_SETTINGS))
    if not restoring and not (hands.page.chosen or "").startswith(_HARMLESS):
        hands.old_setting = hands.page.chosen or ""
    for _ in range(20 if restoring else hands.rng.randint(1, 3)):
        if hands.page.chosen == restoring or hands.page.title != "Menu":
            break
        hands.push(switches.CENTRE)
        hands.wait(150)
    if hands.page.chosen == hands.old_setting:
        hands.old_setting = ""
    if hands.page.title == "Menu":
        hands.push(switches.LEFT)
        hands.wait(400)


def _nearly_leave(hands: Hands) -> None:
    if hands.open_menu():
        hands.pick("New game")


def _leave(hands: Hands) -> None:
    hands.wait(11 * _MINUTE)
    hands.press(hands.rng.choice(PORTS))
