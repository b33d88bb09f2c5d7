"""The pytest fixtures and options. They import the simulator only when a test uses it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import pytest

from sevenseas_host import testing


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("sevenseas").addoption
    add("--sevenseas-chip", action="store_true", help="run the game fixtures on the emulated RP2040")
    add("--sevenseas-board", metavar="BOARD", help="the preset or board file that the game fixtures build")


def _tables(kind: Callable[..., Any], config: pytest.Config) -> Iterator[Callable[..., Any]]:
    usual = {"chip": config.getoption("sevenseas_chip"), "board": config.getoption("sevenseas_board")}
    with ExitStack() as tables:
        yield lambda *args, **options: tables.enter_context(kind(*args, **usual | options))


@pytest.fixture
def pirates_gold(pytestconfig: pytest.Config) -> Iterator[Callable[..., "testing.Tabletop"]]:
    """Call it with the arguments of `Tabletop` for a Pirates Gold board, which is closed after the test."""
    yield from _tables(testing.Tabletop, pytestconfig)


@pytest.fixture
def distant_seas(pytestconfig: pytest.Config) -> Iterator[Callable[..., "testing.DistantSeasTabletop"]]:
    """Call it with the arguments of `DistantSeasTabletop` for a board, which is closed after the test."""
    yield from _tables(testing.DistantSeasTabletop, pytestconfig)
