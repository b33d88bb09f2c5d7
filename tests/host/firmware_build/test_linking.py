"""The board runs the firmware as a few joined modules, which must act as their sources do."""

import subprocess
import sys
from importlib import import_module, invalidate_caches
from textwrap import dedent

import pytest

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas_host.firmware_build import linking
from sevenseas_host.firmware_build.compile import compile_module, module_name, source_files
from sevenseas_host.firmware_build.files import board_modules
from tests import shipped

TOY = "sevenseas.games.toy"


def toy(**modules):
    """A third game's files. In a name `__` stands for a slash, and in the text `TOY` for the game."""
    files = {"sevenseas/games/toy/__init__.py": ""}
    for name, text in modules.items():
        path = "/".join("__init__" if part == "init" else part for part in name.split("__"))
        files[f"sevenseas/games/toy/{path}.py"] = dedent(text).lstrip("\n").replace("TOY", TOY)
    return files


def linked(files):
    shared = {f"sevenseas/{name}.py": source_files()[f"sevenseas/{name}.py"] for name in ("fast", "loading")}
    modules = linking.link_firmware(
        shared
        | {
            "sevenseas/__init__.py": "",
            "sevenseas/start.py": "from sevenseas import fast, grid, loading",
            "sevenseas/grid.py": "SQUARES = 11 * 11",
        }
        | files,
        ["sevenseas.loading.unload", *[f"{TOY}.rules.answer"] * ("answer" in "".join(files.values()))],
    )
    return {file: module for file, module in modules.items() if file.startswith("sevenseas/games/toy/")}


def joined_in(module):
    return {place[0].removeprefix("sevenseas/games/toy/") for place in module.places if place}


def write(texts, folder):
    for file, text in texts.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, "utf-8")


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """What the toy's `rules.answer()` gives, once it is seen to be the same linked as not."""

    def run(texts, name):
        folder = tmp_path / name
        write(texts, folder)
        monkeypatch.setattr(games, "__path__", [str(folder / "sevenseas/games")])
        invalidate_caches()
        try:
            return import_module(f"{TOY}.rules").answer()
        finally:
            for name in [name for name in sys.modules if name.startswith(TOY)]:
                del sys.modules[name]

    def both(**modules):
        files = toy(**modules)
        texts = {file: module.text for file, module in linked(files).items()}
        for file, text in texts.items():
            compile_module(text, module_name(file))
        expected = run(files, "source")
        assert run(texts, "linked") == expected
        return expected

    both.run = run
    return both


def test_two_modules_keep_their_own_globals_of_one_name(answer):
    counter = """
        seen, total = [], 0
        def note(what):
            global total
            total += what
            seen.append(what)
            return seen[:], total
    """
    rules = "from TOY import one, two\ndef answer():\n    return one.note(1), two.note(2), one.note(3)"
    assert answer(one=counter, two=counter, rules=rules) == (([1], 1), ([2], 2), ([1, 3], 4))


def test_a_first_statement_that_is_no_docstring_is_kept(answer):
    assert answer(data="WORD = 'kept'", rules="from TOY.data import WORD\nanswer = lambda: WORD") == "kept"


def test_locals_of_every_kind_are_told_from_globals(answer):
    data = "size, N, error, last = 'global', 7, 'no error', 'end'"
    rules = """
        from TOY import data
        from TOY.data import N, last
        class Box:
            last = 'member'
            copy = last
            def read(self):
                return last
        def hidden(N, size=N):
            try:
                raise ValueError('caught')
            except ValueError as error:
                return N, size, data.size, str(error), data.error, (lambda: N)()
        def answer():
            found = [(last := N) for N in range(N - 5)]
            return hidden(1), found, last, N, Box.copy, Box().read()
    """
    hidden = (1, 7, "global", "caught", "no error", 1)
    assert answer(data=data, rules=rules) == (hidden, [0, 1], 1, 7, "member", "end")


def test_a_global_hides_no_built_in_or_submodule_from_another_module(answer):
    assert answer(
        rules__moves="def moves():\n    return 'moves'\ndef max(*_):\n    return 'mine'",
        rules__init="""
            from .moves import max as most, moves as all_moves
            def answer():
                from TOY.rules.moves import moves
                return max(1, 2), most(1, 2), moves(), all_moves()
        """,
    ) == (2, "mine", "moves", "moves")


def test_whole_numbers_are_written_out_and_keep_their_sign(answer):
    rules = """
        from sevenseas import grid
        from sevenseas.fast import const
        _LOW = const(-2)
        _A, _B = range(2)
        _TWICE = 1
        _TWICE += 1
        def answer():
            return _LOW**2, _B + grid.SQUARES, _TWICE, _B.bit_length()
    """
    assert answer(rules=rules) == (4, 122, 2, 1)


def test_a_swap_and_a_tuple_of_one_keep_their_meaning(answer):
    rules = "def answer(one=1, two='é'):\n    one, two = two, one\n    one = one,\n    return one, two"
    assert answer(rules=rules) == (("é",), 1)


def test_private_members_are_shortened_only_where_nothing_else_can_reach_them(answer):
    rules = """
        class Ship:
            _LIMIT = 3
            def __init__(self):
                self._hidden, self._peeked, self._spelt, self._a = 1, 2, 3, 4
            def _helper(self):
                return [self._hidden + self._a for _ in range(self._LIMIT)]
            def ask(self, other):
                return self._helper(), other._peeked, getattr(self, "_spelt")
        class Base:
            def _step(self):
                return "base"
            def run(self):
                return self._step()
        class Child(Base):
            def _step(self):
                return "child"
        def answer():
            return Ship().ask(Ship()), Child().run()
    """
    assert answer(rules=rules) == (([5, 5, 5], 2, 3), "child")


def test_parameters_are_shortened_without_changing_what_any_name_means(answer):
    rules = """
        _a = "global"
        def outer(first, named, step, caught, last=4):
            def inner(_b, second=first):
                nonlocal step
                step += 1
                return first, _b, second, _a, [first for first in (last,)]
            try:
                raise ValueError(caught)
            except ValueError as caught:
                return inner(named), step, str(caught)
        def answer():
            return outer(1, step=2, caught=5, named=3), (lambda first: first)(6)
    """
    assert answer(rules=rules) == (((1, 3, 1, "global", [4]), 3, "5"), 6)


COPYING = """
    from sevenseas.loading import unload
    from TOY import maker
    ROWS = maker.ROWS
    unload(maker.__name__)
    del maker
    answer = lambda: ROWS
"""


@pytest.mark.parametrize(("kind", "is_built"), [("bytes", True), ("list", False)])
def test_tables_are_worked_out_by_the_build_if_they_cannot_change(answer, kind, is_built):
    maker = f"from TOY.data import STEP\nROWS = {kind}(range(0, 9, len(STEP))), 'end'"
    modules = {"data": "STEP = 'abc'", "maker": maker, "rules": COPYING}
    assert list(answer(**modules)[0]) == [0, 3, 6]
    assert any("maker" in file for file in linked(toy(**modules))) != is_built


def test_a_table_that_cannot_be_worked_out_is_refused():
    with pytest.raises(Refused, match=r"maker\.py, .* raised ZeroDivisionError"):
        linked(toy(maker="ROWS = 1 // 0", rules=COPYING))


def test_what_comes_and_goes_stays_apart_and_the_first_page_loads_no_more_than_it_needs():
    modules = linked(
        toy(
            world="SEA = 'wet'",
            names="NAMES = ['one']",
            offer="from TOY.world import SEA\nfrom TOY.names import NAMES\nOPTIONS = SEA, NAMES",
            deal="from TOY.world import SEA\nHAND = [SEA]",
            tables="ROWS = [1]",
            position="WHERE = 'here'",
            rules="""
                from sevenseas.loading import load, unload
                from TOY import tables, world
                ROWS = tables.ROWS, world.SEA
                unload(tables.__name__)
                def start():
                    from TOY.position import WHERE
                    return load("TOY.deal"), WHERE
            """,
            bots="think = print",
            scenes__init="from TOY.scenes.turns import Scenes\n__all__ = ['Scenes']",
            scenes__turns="class Scenes: pass",
            scenes__script="PAGES = ['first']",
            scenes__tutorial="from TOY.scenes import Scenes, script\nLESSON = Scenes, script.PAGES",
        )
    )
    assert sorted(sorted(joined_in(module)) for module in modules.values() if any(module.places)) == [
        ["bots.py", "rules.py", "scenes/turns.py"],
        ["deal.py"],
        ["names.py", "offer.py"],
        ["position.py"],
        ["scenes/script.py", "scenes/tutorial.py"],
        ["tables.py"],
        ["world.py"],
    ]


@pytest.mark.parametrize(
    ("rules", "line", "cause"),
    [
        ("from TOY.data import *", 1, "`import *` does not say"),
        ("import TOY.data", 1, "needs `as` and a name"),
        ("def late():\n    global os\n    import os.path", 3, "needs `as` and a name"),
        ("from TOY import data\nprint(data)", 2, "uses the module data as a value"),
        ("from TOY import data\ndata.word = 1", 2, "changes data.word from outside"),
        ("from TOY.data import word\nword = 1", 2, "word is imported, and then bound again"),
        ("from TOY.data import word\nfrom os import sep as word", 2, "word is imported twice"),
        ("from TOY.data import count", 1, "changes count with `global`"),
        ("from TOY import data\n\nprint(data.count)", 3, "changes count with `global`"),
        ("from TOY.data import missing", 1, "has no missing"),
        ("from TOY.data import gone", 1, "has no gone"),
        ("from TOY.nowhere import word", 1, "there is no module"),
        ("print(globals())", 1, "globals depends on which module"),
        ("print(eval('1'))", 1, "eval depends on which module"),
        ("print(__name__)", 1, "__name__ depends on which module"),
        ("def __getattr__(name): pass", 1, "__getattr__ depends on which module"),
        ("size = 1\nclass Box:\n    size = size", 3, "size is both a global and a member"),
        ("from TOY.data import word\ndef len(): word.len()", 1, "its len would hide the built-in"),
        ("from sevenseas.loading import unload\nunload(input())", 2, "cannot tell which module is unloaded"),
        ("from TOY.rules import start", 1, "the imports run in a circle"),
        ("def broken(:", 1, "invalid syntax"),
    ],
)
def test_what_joining_would_change_is_refused_with_its_file_and_line(rules, line, cause):
    data = "word = gone = len('a')\ndel gone\ncount = 0\ndef bump():\n    global count\n    count += 1"
    with pytest.raises(Refused) as refusal:
        linked(toy(data=data, rules=rules))
    assert str(refusal.value).startswith(f"sevenseas/games/toy/rules.py, line {line}: ")
    assert cause in str(refusal.value)


def test_a_description_that_would_load_the_game_is_refused():
    with pytest.raises(Refused, match=r"__init__\.py, line 1: .* the first page reads this file"):
        linked(toy(init="from TOY.rules import TITLE", rules="TITLE = 'Toy'"))


def test_an_export_that_is_not_there_is_refused():
    with pytest.raises(Refused, match=r"cannot export .*rules\.answer"):
        linked(toy(rules="answers = 42"))


PLAY = """
import random, sys
from importlib import import_module

rules, bots = (import_module(f"sevenseas.games.{sys.argv[1]}.{part}") for part in ("rules", "bots"))
rng = random.Random(3)
draw = lambda kind, sides: rng.randrange(sides)
game = rules.start(rules.new_header(["sw", "ne"], {"length": "short"}, draw))
print(type(game).__module__)
for _ in range(80):
    thought, choice = bots.think(game, "mate", draw) if game.choices() else None, None
    try:
        while thought:
            next(thought)
    except StopIteration as done:
        choice = done.value
    game.apply(game.with_luck(choice, draw))
    print(game.position())
    if game.winners:
        break
"""


@pytest.mark.parametrize("game", shipped.GAMES)
def test_bots_play_a_linked_game_as_they_play_its_sources(game, tmp_path):
    def play(texts, folder):
        write(texts, folder)
        command = [sys.executable, "-E", "-S", "-c", PLAY, game.replace("-", "_")]
        return subprocess.check_output(command, text=True, cwd=folder).split("\n", 1)

    texts = {
        file: "from __future__ import annotations\n" + each.text for file, each in board_modules().items()
    }
    source_home, source_game = play(source_files(), tmp_path / "source")
    linked_home, linked_game = play(texts, tmp_path / "linked")
    assert source_home.endswith(".rules.game") and linked_home.endswith(".rules")
    assert linked_game == source_game != ""


def test_no_tutorial_or_first_page_is_joined_to_a_games_rules():
    units = {file: joined_in(module) for file, module in board_modules().items() if module.places}
    for game in shipped.GAMES:
        joined = units[f"sevenseas/games/{game.replace('-', '_')}/rules/__init__.py"]
        assert any("/bots/" in file for file in joined) and any("/scenes/" in file for file in joined)
        assert not any(file.endswith(("/tutorial.py", "/offer.py")) for file in joined)
