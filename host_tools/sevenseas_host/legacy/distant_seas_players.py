"""What the simulated players of Distant Seas once knew, for callers that still ask them."""

from sevenseas.games.contract import Game
from sevenseas_host.sim.players.distant_seas import Players
from sevenseas_host.sim.ready import saved_record


def _saved_game(players: Players) -> Game:
    return saved_record(players.hands.rig.files).game()


game = property(_saved_game)
