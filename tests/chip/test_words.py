"""The board draws its phrases from catalogues in flash."""

from sevenseas.words import ENGLISH, N_, Phrase
from sevenseas_host.chip.repl import Repl
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.server import serving
from sevenseas_host.commands.cli import main
from sevenseas_host.firmware_build.catalogue import write_catalogue
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.screen import read_screen
from tests.chip.builder.host_commands import wait_for

COFFEE, TEA = N_("Coffee"), N_("Tea")
STEPS = Phrase("%(n)d step", "%(n)d steps")
FRENCH = write_catalogue(
    {COFFEE: ["Café ●"], STEPS: ["un pas", "%(n)d pas"]}, "Français", lambda n: int(n > 1)
)
START = """
    import micropython
    from sevenseas.show.screen import Screen
    from sevenseas.words import speak, text_of
    class Outputs:
        screen = bytearray(1024)
    screen = Screen(Outputs)
    speak("fr", open("/data/language-fr.cat", "rb"))
"""


def board_with(install, files):
    board = Repl(install(files | {"/data/language-fr.cat": FRENCH}))
    board.run(START)
    return board


def test_a_phrase_is_drawn_with_no_allocation_in_the_chosen_language_or_else_in_english(install, library):
    board = board_with(install, library)
    board.run(f"""
        text_of({TEA.key})  # which opens the English catalogue
        def draw():
            micropython.heap_lock()
            screen.write(1, {COFFEE.key})
            screen.write(2, {TEA.key})
            screen.write(3, "Zoë 海")
            micropython.heap_unlock()
        draw()
    """)
    assert read_screen(board.value("bytes(Outputs.screen)")).body == "Café ● Tea Zoë ?"
    plurals = board.value(f"[text_of({STEPS.key}, n) % {{'n': n}} for n in (0, 1, 2, 101)]")
    assert plurals == ["un pas", "un pas", "2 pas", "101 pas"]


def test_a_damaged_or_missing_english_catalogue_gives_no_wrong_words(install, library):
    damaged = library | {ENGLISH: library[ENGLISH].replace(b"Tea\0", b"Sea\0")}
    missing = {path: contents for path, contents in library.items() if path != ENGLISH}
    for files in (damaged, missing):
        assert board_with(install, files).value(f"[text_of({TEA.key}), text_of({COFFEE.key})]") == [
            "?",
            "Café ●",
        ]


def test_a_language_is_installed_on_a_new_board_chosen_there_and_kept_through_a_power_cut(tmp_path):
    entries = 'msgid ""\nmsgstr "Language: it\\n"\n\nmsgid "Not calibrated yet"\nmsgstr "Non è calibrata"\n'
    (tmp_path / "it.po").write_text(entries, "utf-8")
    with ChipRig(Deck()) as rig:
        rig.power_on()
        with serving(rig, port=0) as server:
            assert main(["language", "install", str(tmp_path / "it.po"), "--port", server.address]) == 0
        wait_for(rig, "Language")
        Hands(rig).pick("it")
        wait_for(rig, "Non è calibrata")
        rig.power_off()
        rig.run(100)
        rig.power_on()
        wait_for(rig, "Non è calibrata")
        assert Hands(rig).page.chosen == "Calibrate now"
