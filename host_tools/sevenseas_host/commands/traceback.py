"""`sevenseas traceback`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.firmware_build.tracebacks import in_source_terms
from sevenseas_host.formats.jsonlines import encoding_of

_MOST_BYTES = 2**20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "log", nargs="?", type=Path, metavar="FILE", help="a board's errors.log; without one, paste the text"
    )


def run(args: Namespace) -> None:
    with args.log.open("rb") if args.log else sys.stdin.buffer as file:
        raw = file.read(_MOST_BYTES + 1)
    if len(raw) > _MOST_BYTES:
        raise Refused(f"{args.log or 'the text'}: it is over the limit of 1 MB")
    text = "\n".join(raw.decode(encoding_of(raw), errors="replace").splitlines())
    if 'File "' not in text:
        raise Refused(f'{args.log or "the text"}: it holds no traceback, whose lines begin with File "')
    rewritten = in_source_terms(text)
    print(json.dumps({"traceback": rewritten}) if args.json else rewritten)
