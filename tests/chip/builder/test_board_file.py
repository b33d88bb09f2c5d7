from sevenseas.storage import board_file
from sevenseas_host import boards
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.deck import Deck
from tests.chip.builder.host_commands import HostCommands, answer_of, wait_for


def test_a_damaged_board_file_is_named_and_mended_by_installing_it_again():
    with ChipRig(Deck(board="starter")) as rig:
        with rig.files.open(board_file.FILE, "wb") as file:
            file.write(b"format = 1")
        commands = HostCommands(rig)
        done = commands.sevenseas("board", "show")
        assert done.returncode == 1 and "board.json: it is not JSON" in done.stderr
        answer_of(commands.sevenseas("board", "install", "starter"))
        assert answer_of(commands.sevenseas("board", "show")) == boards.as_tables(rig.deck.wiring)
        wait_for(rig, "Seven Seas")
