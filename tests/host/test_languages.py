"""Someone who does not program starts a language, checks it and installs it."""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest

from sevenseas import switches, words
from sevenseas.storage import settings
from sevenseas.storage.folder import Folder
from sevenseas.words import N_, _, ngettext
from sevenseas_host import languages
from sevenseas_host.commands.cli import main
from sevenseas_host.formats import home
from sevenseas_host.languages.checking import missing_from, problems_in
from sevenseas_host.languages.rooms import LINE, PAGE, Rooms, board_rooms
from sevenseas_host.languages.template import phrases, template
from sevenseas_host.languages.translation import Translation, phrase_of
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import DesktopRig
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.testing import Tabletop

HEADER = """msgid ""
msgstr ""
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgctxt "What this language calls itself"
msgid "English"
msgstr "Polski"

"""
ROUNDS = "%(count)d round left", "%(count)d rounds left"
POLISH = f"""
msgid "Menu"
msgstr "Wybór"

msgid "{ROUNDS[0]}"
msgid_plural "{ROUNDS[1]}"
msgstr[0] "Ostatnia runda"
msgstr[1] "%(count)d rundy"
msgstr[2] "%(count)d rund"
"""


@pytest.fixture
def language(tmp_path, monkeypatch, capsys):
    """Runs the command, and gives its status with its JSON or its error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEVENSEAS_HOME", str(tmp_path / "home"))

    def run(*arguments):
        status, printed = main(["language", *arguments, "--json"]), capsys.readouterr()
        return status, json.loads(printed.out) if printed.out else printed.err

    return run


def polish(entries=POLISH, encoding="utf-8"):
    Path("pl.po").write_text(HEADER + entries, encoding)
    return "pl.po"


def table_with_polish(catalogue=None, **stored):
    table = Tabletop(start=False)
    with table.rig.files.open("language-pl.cat", "wb") as file:
        file.write(catalogue or Translation.read(Path(polish())).catalogue())
    for name, value in stored.items():
        settings.store(table.rig.files, name, value)
    table.switch_on()
    return table


def test_every_english_phrase_fits_with_the_longest_names_in_its_places():
    rooms = board_rooms()
    assert [f"{phrase!r}: {cause}" for phrase in rooms.phrases for cause in rooms.unknowns(phrase)] == []
    assert rooms.phrases <= set(phrases()), "Babel must find all that the build does"


@pytest.mark.parametrize("other", ["games/chess/scenes.py", "table/menu.py"])
def test_a_name_that_a_game_reuses_does_not_mix_their_phrases(other):
    source = 'STEPS = N_("{}")\ndef show(prompt):\n    prompt.say({})'
    sources = {
        "sevenseas/games/plank/scenes.py": source.format("Walk", "STEPS"),
        f"sevenseas/{other}": source.format("Castle", "None, STEPS"),
    }
    rooms = Rooms(sources)
    assert (rooms.rooms_for(N_("Walk")), rooms.rooms_for(N_("Castle"))) == ([LINE], [PAGE])


def test_a_games_phrase_is_followed_into_the_shared_code_that_it_imports():
    game = """
from sevenseas.table import menu
from sevenseas.table.menu import show
show(N_("Walk"))
menu.show(N_("Jump"))
"""
    shared = "def show(words):\n    prompt.say(words)"
    rooms = Rooms({"sevenseas/games/plank/scenes.py": game, "sevenseas/table/menu.py": shared})
    assert rooms.rooms_for(N_("Walk")) == rooms.rooms_for(N_("Jump")) == [LINE]


def test_each_language_that_comes_with_the_game_is_whole_and_fits():
    """A game that a maker has added may fall back on English."""
    added = re.compile(r"sevenseas/games/(?!pirates_gold/|distant_seas/)\w+/")
    ours = {
        phrase_of(each) for each in template() if any(not added.match(file) for file, _line in each.locations)
    }
    for code in languages.codes():
        translation = Translation.read(languages.FOLDER / f"{code}.po")
        assert (problems_in(translation), ours & set(missing_from(translation))) == ([], set())


def test_starting_again_keeps_what_was_translated_and_adds_the_new_phrases(language):
    assert language("start", "it") == (0, {"file": "it.po", "missing": len(phrases()) - 1})
    assert Translation.read(Path("it.po")).name == "Italiano"
    polish()
    assert language("start", "pl")[1]["missing"] == len(phrases()) - 3
    assert Translation.read(Path("pl.po")).forms[N_("Menu")] == ["Wybór"]
    assert "holds another language" in language("start", "it", "--out", "pl.po")[1]
    assert "not the code of a language" in language("start", "../Italian")[1]


@pytest.mark.parametrize(
    ("english", "given", "cause"),
    [
        ("Menu", "A title of 22 letters!", "does not fit one line of 21"),
        ("Done", "An item of 21 letters", "does not fit one line of 20"),
        ("Menu", "Łódź", "the screen has no Ł ź"),
        ("Volume: %(level)d", "Glosnosc: %(poziom)d", "%(poziom)d, which the English has not"),
        ("Volume: %(level)d", "Glosnosc", "it lacks %(level)d"),
        ("Volume: %(level)d", "%(level)d %", "a % that is no place"),
        ("%(player)s to roll", "Teraz rzuca %(player)s", '"Teraz rzuca Maximilian" does not fit'),
        ("You can spend %(count)d", "Mozesz teraz wydac %(count)d", '888" does not fit'),
        ("Score %(count)d ...", "Wynik do tej pory: %(count)d", '888" does not fit'),
        ("%(winner)s won %(wins)d", "%(winner)s wygral %(wins)d", '888" does not fit'),
        ("%(number)d %(game)s", "Gra %(number)d %(game)s", '"Gra 888 '),
        ("Nobody has won a game yet.", "slowo " * 20, "does not fit 5 lines of 21"),
        ("Nobody has won a game yet.", "Konstantynopolitanczykowianeczka", "does not fit 5 lines of 21"),
    ],
)
def test_the_check_names_the_line_and_installing_leaves_that_phrase_in_english(
    language, english, given, cause
):
    status, report = language("check", polish(f'msgid "{english}"\nmsgstr "{given}"\n'))
    [problem] = report["problems"]
    assert (status, problem["line"], problem["english"]) == (1, 10, english) and cause in problem["problem"]
    assert language("install", "pl.po", "--simulator")[1]["left_out"] == 1
    words.speak("pl", Folder(str(home.simulator_folder())).open("language-pl.cat", "rb"))
    assert _(english) == english


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_installed_however_it_was_saved_and_its_plurals_follow_the_language(language, encoding):
    assert language("check", polish(encoding=encoding))[0] == 0
    assert language("install", "pl.po", "--simulator")[0] == 0
    words.speak("pl", Folder(str(home.simulator_folder())).open("language-pl.cat", "rb"))
    assert (_("Menu"), _("Hint")) == ("Wybór", "Hint")
    assert [ngettext(*ROUNDS, count).split()[-1] for count in (1, 2, 5, 12, 322)] == [
        "runda",
        "rundy",
        "rund",
        "rund",
        "rundy",
    ]
    assert language("remove", "pl", "--simulator")[0] == 0
    assert "has been installed" in language("remove", "pl", "--simulator")[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + 'msgid "Menu"\nmsgstr "Wybór\n', "line 11: put the words between"),
        (HEADER + 'msgid "Menu"\nmsgstr "a "b" c"\n', "line 11: put the words between"),
        ('msgid "Menu"\nmsgstr "Wybór"\n', "its header needs a line"),
        (HEADER.replace("nplurals=3", "nplurals=2"), "more forms than nplurals"),
        (HEADER.replace("n==1", "open()"), "plural form"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(language, text, cause):
    Path("pl.po").write_text(text, "utf-8")
    status, error = language("install", "pl.po", "--simulator")
    assert status == 1 and "pl.po" in error and cause in error


def test_no_damage_to_a_catalogue_gives_wrong_words(language):
    sound = Translation.read(Path(polish())).catalogue()
    places = [at for at, byte in enumerate(sound) if byte]
    damaged = [
        sound[:at] + bytes([sound[at] ^ bit]) + sound[at + 1 :] for at in places for bit in (1, 2, 128)
    ]
    seen = set()
    for contents in damaged + [sound[:at] for at in places[::7]]:
        words.speak("pl", BytesIO(contents))
        seen |= {_("Menu"), _("Hint"), ngettext(*ROUNDS, 1)}
    assert seen == {"Wybór", "Menu", "Hint", "Ostatnia runda", ROUNDS[0]}


def test_a_language_is_chosen_on_the_menu_and_outlasts_the_power(language):
    table, english = table_with_polish(), Tabletop()
    table.open_menu()
    for item in ("Language", "Polski"):
        table.pick(item)
    table.rig.power_off()
    table.switch_on()
    for each in (english, table):
        each.wait(1000)
        each.open_menu()
    assert (table.page.title, english.page.title) == ("Wybór", "Menu")


def test_a_board_whose_catalogue_cannot_be_read_plays_on_in_english(language):
    table = table_with_polish(b"SSC9" + bytes(100), language="pl")
    table.open_menu()
    assert table.page.title == "Menu"


def test_a_new_board_asks_until_it_is_answered_and_a_used_one_never_does():
    def first_title(rig):
        rig.power_off()
        rig.power_on()
        rig.run(500)
        return Hands(rig, 0).page.title

    new, used = DesktopRig(Deck()), DesktopRig(Deck())
    ready.calibration_of(used.deck).save(used.files)
    assert first_title(new) == "Language" != first_title(used)
    ready.calibration_of(new.deck).save(new.files)
    assert first_title(new) == "Language"
    Hands(new, 0).push(switches.CENTRE)
    assert first_title(new) != "Language" and settings.load(new.files).language == "en"


def test_a_handle_refuses_what_a_number_on_the_board_would():
    for misuse in (len, str, "%s".__mod__, lambda each: each + "!", lambda each: each % {}, "{}".format):
        with pytest.raises(TypeError):
            misuse(N_("Menu"))
