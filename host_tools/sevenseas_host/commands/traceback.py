"""`sevenseas traceback`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.commands.arguments import report
from sevenseas_host.firmware_build.tracebacks import in_source_terms
from sevenseas_host.formats import text

_MOST_BYTES = 2**20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "log", nargs="?", type=Path, metavar="FILE", help="a board's errors.log; without one, paste the text"
    )


def run(args: Namespace) -> None:
    with text.refusals_about(args.log or "the text"):
        log = text.read(args.log or sys.stdin.buffer, _MOST_BYTES)
        if 'File "' not in log:
            raise Refused('it holds no traceback, whose lines begin with File "')
    rewritten = in_source_terms(log.rstrip("\n"))
    report(args, {"traceback": rewritten}, rewritten)
