"""`replay` and `sense`, on records and traces as people save, spoil and mangle them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevenseas_host.formats import jsonlines, records, traces

SAMPLES = Path("tests/samples")
GAME = (SAMPLES / "game-2-players.jsonl").read_text()
TRACE = "".join((SAMPLES / "trace.jsonl").read_text().splitlines(keepends=True)[:4])


SAVED_AS = {
    "mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \t\n")).encode(),
    "CR alone": lambda text: text.replace("\n", "\r").encode(),
    "no last line ending": lambda text: text.rstrip().encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
}


@pytest.mark.parametrize(("command", "text"), [("replay", GAME), ("sense", TRACE)], ids=["record", "trace"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them_read_like_clean_ones(sevenseas, tmp_path, command, text, way):
    (tmp_path / "clean").write_text(text)
    (tmp_path / "saved").write_bytes(SAVED_AS[way](text))
    status, out, _ = sevenseas(command, tmp_path / "clean")
    assert status == 0
    assert sevenseas(command, tmp_path / "saved") == (0, out, "")


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        ("replay", "", "line 1: the file is empty"),
        ("replay", '{"roll": 1}', "line 1: a record starts with its header"),
        (
            "replay",
            GAME.replace('{"sail": "a9"}', '\n\n{"sail": "a8"}'),
            "line 5: nw can't go from a11 to a8",
        ),
        ("replay", GAME.replace('{"roll": 2}', "{roll: 2}"), "line 2: not one JSON value"),
        (
            "replay",
            GAME.replace('{"roll": 2}', '{"roll": 1, "roll": 2}'),
            "line 2: the key 'roll' is given twice",
        ),
        ("replay", "  [\n" + GAME, "line 1: not one JSON value: Expecting value (column 4). Each line"),
        ("replay", GAME + '{"roll": 2}', "line 152: the game is over"),
        ("replay", "[" * 50_000, "line 1: the JSON is nested too deeply"),
        ("replay", " " * (jsonlines.LONGEST_LINE + 1), "line 1: the line is over the limit"),
        ("sense", GAME, "line 1: a trace starts with"),
        ("sense", TRACE.replace("[1988,", "["), 'line 3: "adc" must be a list of 121'),
        ("sense", TRACE.replace("[1988,", "[4096,"), 'line 3: number 1 of "adc"'),
        ("sense", TRACE.replace('"ms":20', '"ms":NaN'), 'line 2: "ms"'),
        ("sense", TRACE.replace('"ship":274', '"ship":100'), 'line 1: "levels" must rise'),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_file_the_line_and_the_cause(sevenseas, tmp_path, command, text, words):
    (tmp_path / "bad.jsonl").write_text(text)
    status, _, error = sevenseas(command, tmp_path / "bad.jsonl")
    assert status == 1
    assert f"bad.jsonl: {words}" in error


@pytest.mark.parametrize(
    ("command", "limit"), [("replay", records.LARGEST_RECORD), ("sense", traces.LARGEST_TRACE)]
)
def test_a_file_past_the_limit_is_refused_unread(sevenseas, tmp_path, command, limit):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limit + 1)
    status, _, error = sevenseas(command, tmp_path / "huge")
    assert (status, "the file is over the limit" in error) == (1, True)


@pytest.mark.parametrize(("command", "text"), [("replay", GAME), ("sense", TRACE)], ids=["record", "trace"])
@settings(max_examples=100)
@given(
    where=st.floats(0, 1),
    cut=st.integers(0, 9),
    junk=st.binary(max_size=4) | st.from_regex(rb'\A[][{}",:.0-9e-]{1,4}\Z'),
)
def test_a_mangled_file_is_read_or_refused_with_its_line(
    sevenseas, tmp_path, command, text, where, cut, junk
):
    at = int(where * len(text))
    (tmp_path / "mangled").write_bytes(text[:at].encode() + junk + text[at + cut :].encode())
    status, _, error = sevenseas(command, tmp_path / "mangled")
    assert (status, ": line " in error) in [(0, False), (1, True)]
