"""`sevenseas trace`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.builder import ports, saving, tracing
from sevenseas_host.builder.remote import BoardError, Lost, connect
from sevenseas_host.builder.terminal import progress_bar
from sevenseas_host.builder.workshop import load_workshop
from sevenseas_host.commands.arguments import report, whole_number


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out", nargs="?", type=Path, metavar="OUT.jsonl", help="a file or a folder (this one)"
    )
    ports.add_port_option(parser)
    parser.add_argument(
        "--seconds", type=whole_number(1, 3600), default=10, metavar="N", help="or until Ctrl-C (%(default)s)"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: Namespace) -> None:
    out, ms = saving.new_file(args.out, "sevenseas-trace", ".jsonl", args.force), 1000 * args.seconds
    failure = None
    with connect(args.port) as board, saving.whole(out) as file:
        recorder = tracing.Recorder(file, tracing.header_for(board.files, load_workshop(board)))
        board.run("from sevenseas.start import hardware\nboard=hardware()")
        with progress_bar("Recording: move the pieces now") as progress:

            def take(line: str) -> None:
                recorder.take(line)
                progress(min(recorder.ms, ms), ms)

            # However it ends, the frames so far may hold the fault.
            try:
                board.run(f"console.trace(board,{ms})", take)
            except KeyboardInterrupt:
                pass
            except (Lost, BoardError) as error:
                failure = error
    if failure:
        raise Refused(f"{failure}\n{out} has the first {recorder.frames} frames")
    words = f"Wrote {out}: {recorder.frames} frames. See them with `sevenseas sense`."
    if recorder.lost:
        words += f" Another {recorder.lost} were lost on their way, because this computer was busy."
    facts = {"trace": str(out), "frames": recorder.frames, "lost": recorder.lost}
    report(args, facts, words)
