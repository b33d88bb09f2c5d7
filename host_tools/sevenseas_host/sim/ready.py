"""Puts onto a simulated board the files that its owner would have made already."""

from sevenseas import games
from sevenseas.grid import SIZE
from sevenseas.hardware import Files
from sevenseas.sensing.calibration import MIDDLE, Calibration
from sevenseas.storage import documents, record_file
from sevenseas.wiring import CHANNELS, REFERENCE_CHANNEL
from sevenseas_host.formats.records import Record
from sevenseas_host.sim.deck import Deck

_SCANS = 96


def calibration_of(deck: Deck) -> Calibration:
    """Each square's zero, averaged from noisy scans of the deck, which must be empty. Levels are nominal."""
    totals = [sum(channel) for channel in zip(*(deck.counts() for _ in range(_SCANS)), strict=True)]
    rows = [totals[at : at + CHANNELS] for at in range(0, len(totals), CHANNELS)]
    return Calibration(
        [
            min(round(MIDDLE * total / (row[REFERENCE_CHANNEL] or 1)), 4095)
            for row in rows
            for total in row[:SIZE]
        ]
    )


def load_dice(files: Files, record: Record) -> None:
    """Save the record's game at its start, with every draw already fallen, as a take-back would leave it."""
    game, fate = games.start(record.header), {}
    for event in record.events:
        for kind, fall in game.luck_in(event):
            fate.setdefault(kind, []).append(fall)
        game.apply(event)
    documents.replace(
        files, record_file.FILE, record_file.line_of({**record.header, "table": {"fate": fate}})
    )
