"""The soak's check of the ship's log can fail."""

import pytest

from sevenseas.ships_log import log_file
from sevenseas_host.bench.soak.log_audit import LogAuditor
from sevenseas_host.formats.kept_games import KeptGames
from sevenseas_host.jobs import finish
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.sim.simulation import Unfaithful
from tests.firmware.ships_log.logs import game, keep, log_of, set_up


def rewrite(*records):
    def spoil(files):
        files.remove(log_file.FILE)
        keep(files, *records)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda files: KeptGames(files).remove(files, 1), "is not there"),
        (lambda files: finish(log_of(files).drop_moves([1])), "only the result"),
        (lambda files: keep(files, game(2)), "there twice"),
        (rewrite(game(2), game(3, 39)), "has changed them"),
        (rewrite(game(3, 40), game(2)), "has become game"),
    ],
)
def test_it_sees_a_game_lost_doubled_shortened_or_renumbered(spoil, words):
    files = SimulatedFlash()
    auditor = LogAuditor(files)
    for record in (game(2), game(3, 40)):
        set_up(files, record)
        auditor.check()
        finish(log_of(files).put_away())
        auditor.check()
    spoil(files)
    with pytest.raises(Unfaithful, match=words):
        auditor.check(whole=True)
