"""The third game is also linked for the chip, and pyright holds it to the contracts."""

from tests.third_game import PLAY_AGAINST_A_BOT, ROOT, firmware_with_plank, python


def test_it_plays_on_the_chip(tmp_path):
    played = python(firmware_with_plank(tmp_path), "-c", PLAY_AGAINST_A_BOT, "chip")
    assert played.stderr == "" and played.stdout.count('"walk"') == 5


def test_pyright_accepts_it_until_a_part_breaks_its_contract(tmp_path):
    firmware = firmware_with_plank(tmp_path)
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    game = firmware / "sevenseas/games/plank"
    assert python(firmware, "-m", "pyright", "-p", firmware, game).returncode == 0
    (game / "bots.py").write_text((game / "bots.py").read_text().replace("def why(", "def because("))
    assert '"why" is not present' in python(firmware, "-m", "pyright", "-p", firmware, game).stdout
