"""`sevenseas site`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas_host.browser.static_site import PYODIDE, write_site
from sevenseas_host.commands.arguments import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write it")
    parser.add_argument(
        "--pyodide", type=Path, metavar="FILE", help=f"pyodide-{PYODIDE}.tgz, so that npm need not fetch it"
    )


def run(args: Namespace) -> None:
    size = sum(file.stat().st_size for file in write_site(args.folder, args.pyodide))
    words = f"Wrote the site to {args.folder}, {size / 1e6:.1f} MB. Any static host can serve that folder."
    report(args, {"folder": str(args.folder), "bytes": size}, words)
