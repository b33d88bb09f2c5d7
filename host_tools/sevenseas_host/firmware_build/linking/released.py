"""The first release's interface to the linker, which knew only Distant Seas. The build does not use it."""

from sevenseas.legacy.paths import MOVED
from sevenseas_host.firmware_build.compile import board_sources
from sevenseas_host.firmware_build.linking.joining import Joiner
from sevenseas_host.firmware_build.linking.modules import Sources
from sevenseas_host.firmware_build.linking.plan import PLAYING_PARTS, Plan

PACKAGE = "sevenseas.games.distant_seas"
_APART = ("__init__", "survey", "chart", "decks", "cards", "deal", "offer")


def _today(name: str) -> str:
    return MOVED.get(f"{PACKAGE}.{name}", f"{PACKAGE}.{name}")


def sources() -> dict[str, str]:
    """The text of each of that release's files in the game's folder."""
    files = board_sources()
    linked = {f"{name}.py": files[_today(name).replace(".", "/") + ".py"] for name in _APART}
    linked["scenes.py"] = f"from {PACKAGE}.rules import Scenes\n"
    linked["bots.py"] = f"from {PACKAGE}.rules import think, why\n"
    return linked | {"rules.py": link(*PLAYING_PARTS), "position.py": link("position")}


def link(*entries: str) -> str:
    """One module's text, which holds these modules of Distant Seas and all that they import from it."""
    plan = Plan(Sources(board_sources()))
    head = _today(entries[0])
    reached = {name for name in plan.reached_from(map(_today, entries)) if name.startswith(PACKAGE + ".")}
    joined = reached - (plan.transient - {head})
    plan.heads = {name: head if name in joined else name for name in plan.modules}
    return Joiner(plan, thrifty=False).unit(head).text
