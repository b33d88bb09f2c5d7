"""The test kit: simulated boards set to a known position. docs/testing.md teaches it.

Every pytest run loads this package as a plugin, so it imports each part only when a test asks for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sevenseas_host.testing.distant_seas_tabletop import DistantSeasTabletop
    from sevenseas_host.testing.records import random_record
    from sevenseas_host.testing.tabletop import Tabletop

__all__ = ["DistantSeasTabletop", "Tabletop", "random_record"]

pytest_plugins = ["sevenseas_host.testing.plugin"]

_HOMES = {"DistantSeasTabletop": "distant_seas_tabletop", "Tabletop": "tabletop", "random_record": "records"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
