"""One random-play suite for every game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas_host.testing import random_record

each_game = pytest.mark.parametrize("name", games.NAMES)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.floats()
    | st.sampled_from(["a1", "f6", "sw", "", "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a1", "sw", "to"]), inner),
    max_leaves=4,
)


@each_game
@settings(max_examples=6)
@given(seed=st.integers(0, 2**32), players=st.integers(2, 4))
def test_replay_and_snapshots_give_the_same_game_and_it_can_always_go_on(name, seed, players):
    record = random_record(name, players, seed, 300)
    game, twin = games.start(record.header), games.start(record.header)
    for event in json.loads(json.dumps(record.events)):
        twin.restore(json.loads(json.dumps(game.snapshot())))
        assert (twin.player, twin.choices()) == (game.player, game.choices())
        if not game.choices():
            falls = [fall for _, fall in game.luck_in(event)]
            assert game.with_luck(None, lambda *_, falls=falls: falls.pop(0)) == event
        game.apply(event)
        twin.apply(event)
        assert twin.snapshot() == game.snapshot()
    assert game.position() == record.game().position()
    assert game.phase == "over" or len(record.events) == 300


@each_game
@settings(max_examples=150)
@given(data=st.data())
def test_a_mangled_line_is_played_or_refused_and_never_crashes(name, data):
    record = random_record(name, 3, data.draw(st.integers(0, 5)), data.draw(st.integers(0, 40)))
    line = record.events[-1] if record.events and data.draw(st.booleans()) else record.header
    key = data.draw(st.sampled_from(sorted(line)))
    if data.draw(st.integers(0, 5)):
        line[key] = data.draw(JSON)
    else:
        del line[key]
    try:
        assert json.dumps(record.game().position())
    except Refused as error:
        assert str(error)
