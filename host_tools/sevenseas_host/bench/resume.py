"""Power-on to a long saved game resumed."""

from sevenseas import games
from sevenseas.grid import PORTS
from sevenseas.hardware import Files
from sevenseas.storage import documents, error_log, record_file, reserve, settings
from sevenseas.storage.replay_point import ReplayPoint
from sevenseas.storage.saved_game import SNAPSHOT_EVERY
from sevenseas_host.bench.rigs import LONGEST_LANGUAGE, bench_rig
from sevenseas_host.boards import Board
from sevenseas_host.chip.link import ChipFault
from sevenseas_host.chip.rig import ChipRig, Tallies
from sevenseas_host.firmware_build.tracebacks import in_source_terms
from sevenseas_host.formats.records import Record
from sevenseas_host.jobs import finish
from sevenseas_host.matches.selfplay import decide, seeded
from sevenseas_host.sim.players import eyes
from sevenseas_host.sim.ready import calibration_of

_MOST_EVENTS = 1500
# Aimless pirates never finish, but aimless traders soon stop trade.
_AIMLESS_PERCENT = {"pirates-gold": 100, "distant-seas": 0}
_PATIENCE_MS = 30_000


def long_record(name: str, seed: int) -> Record:
    """Four slow players, stopped just before a snapshot is due, which leaves the most to replay."""
    draw = seeded("long", seed)
    header = games.part(name, "rules").new_header(list(PORTS), {"length": "long"}, draw)
    header["table"] = {"bots": {PORTS[-1]: "captain"}}
    game, events = games.start(header), []
    while game.phase != "over" and len(events) < _MOST_EVENTS:
        choices = game.choices()
        aimless = choices and draw("whim", 100) < _AIMLESS_PERCENT[name]
        choice = choices[draw("whim", len(choices))] if aimless else decide(name, game, "mate", draw)
        events.append(game.with_luck(choice, draw))
        game.apply(events[-1])
    return Record(header, events[: len(events) // SNAPSHOT_EVERY * SNAPSHOT_EVERY - 1])


def _save(files: Files, record: Record) -> None:
    lines = [record_file.line_of(value) for value in (record.header, *record.events)]
    documents.replace(files, record_file.FILE, b"".join(lines))
    at = ReplayPoint(record.header)
    for index in range(len(record.events) // SNAPSHOT_EVERY * SNAPSHOT_EVERY):
        at.advance(record.events[index], len(lines[index + 1]))
    record_file.RecordFile(files).save_snapshot(at.document())
    finish(reserve.top_up(files))


def go_on(rig: ChipRig, game: str) -> None:
    """Switch on, take the offer to go on at once, and run until the game's own page is on the screen."""
    calibration_of(rig.deck).save(rig.files)
    rig.power_on()
    title = games.title_of(game)
    for offered in (True, False):
        rig.deck.pressed = 0 if offered else 1
        while (eyes.read_screen(rig.deck.screen).title == title) != offered and rig.ms < _PATIENCE_MS:
            rig.run(5)
    rig.deck.pressed = 0
    if rig.ms >= _PATIENCE_MS or error_log.FILE in rig.files.names():
        log = in_source_terms(error_log.read(rig.files).decode())
        raise ChipFault(f"the saved game did not resume: {log}")


def resumed(record: Record, seed: int, board: Board = None) -> tuple[int, Tallies]:
    """The ms from power-on to the game's own page, and what the emulator counted on the way."""
    with bench_rig(seed, board) as rig:
        _save(rig.files, record)
        settings.store(rig.files, "language", LONGEST_LANGUAGE)
        go_on(rig, record.header["game"])
        return rig.ms, rig.tallies
