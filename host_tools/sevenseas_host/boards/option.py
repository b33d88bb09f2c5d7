"""The `--board` option."""

from argparse import _ActionsContainer

from sevenseas_host.boards.presets import PRESETS

CHOICES = f"a preset ({', '.join(PRESETS)}) or a board file"


def add_board_option(parser: _ActionsContainer, purpose: str = "the board to simulate") -> None:
    parser.add_argument("--board", metavar="BOARD", help=f"{purpose}: {CHOICES}")
