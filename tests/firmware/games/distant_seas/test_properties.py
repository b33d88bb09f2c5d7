"""What holds whatever the players do. Their dice are loaded, so that storms and sinkings are common."""

import json
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from sevenseas.errors import Refused
from sevenseas.games import LEVELS
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.cards import (
    FORTUNE_NAMES,
    GOODS,
    KINDS,
    PAY,
    PRICES,
    STORM_SQUARES,
    STORMS,
    VALUES,
    luck,
)
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.rules.fleet import BALLAST
from sevenseas.grid import name_of
from sevenseas_host.testing.distant_seas import choice_of, dice, header

games = given(players=st.integers(2, 4), seed=st.integers(0, 2**30))


def wild_event(game, rng):
    if not game.is_choice():
        assert game.choices() == []
        return {"roll": [1, 1]} if rng.random() < 0.4 else game.with_luck(None, dice(rng.random()))
    choices = game.choices()
    assert choices, "play cannot go on"
    if rng.random() < 0.4:
        choice = choice_of(game, rng.choice(LEVELS))
        assert choice in choices
        return choice
    stormy = [name_of(STORM_SQUARES[card]) for card, _ in game.storms]
    rash = [choice for choice in choices if choice.get("sail") in stormy]
    if rash and rng.random() < 0.5:
        return rng.choice(rash)
    keys = sorted(rng.choice(sorted({tuple(sorted(choice)) for choice in choices})))
    return rng.choice([choice for choice in choices if sorted(choice) == keys])


def wild_game(players, seed, events=120):
    """Gives the game and the event that is about to be played."""
    rng = random.Random(seed)
    game = rules.start(header(players, seed=seed))
    for company in game.companies:
        company.bullion = rng.choice((0, 40, 120))
    for _ in range(events):
        if game.phase == "over":
            return
        event = wild_event(game, rng)
        yield game, event
        game.apply(event)


def ships_of(game):
    return [ship for company in game.companies for ship in company.ships]


@settings(max_examples=8)
@games
def test_cards_are_conserved_and_play_can_always_go_on(players, seed):
    for game, _ in wild_game(players, seed):
        cards = [card for pile in game.piles for card in pile] + game.discards + game.lost
        cards += [ship.hold for ship in ships_of(game) if ship.hold >= 0]
        cards += [card for company in game.companies for card in company.cards]
        assert sorted(cards) == list(range(len(GOODS)))
        assert sorted(game.deck + [card for card, _ in game.storms]) == list(range(len(FORTUNE_NAMES)))
        assert all(0 <= ship.mp <= 10 for ship in ships_of(game))


def gains(game, event, set_up):
    """What the rules say that an event just played adds to each player's score."""
    gain = [0] * len(game.players)
    if "place" in event:
        gain[game.turn] += 15 if set_up else 15 - 25
    if "buy" in event:
        kind = KINDS.index(event["buy"])
        gain[game.turn] += VALUES[kind] - PRICES[kind]
    gain[game.turn] -= "ballast" in event
    for what, ship, detail in game.news:
        if what == "delivered":
            gain[ship.owner] += PAY[4 * detail + ship.kind]
        elif what == "fortune" and detail >= STORMS:
            gain[ship.owner] += luck(detail)[1]
        else:
            gain[ship.owner] -= {"toll": 1, "docked": 5, "sunk": VALUES[ship.kind]}.get(what, 0)
    return gain


@settings(max_examples=8)
@games
def test_money_is_conserved(players, seed):
    books, last = None, None
    for game, event in wild_game(players, seed):
        worth = [
            sum(c.earnings)
            + c.bullion
            - c.ballast
            - c.debt
            + sum(VALUES[s.kind] - (s.hold == BALLAST) for s in c.ships)
            for c in game.companies
        ]
        if books and last:
            assert worth == [was + gain for was, gain in zip(books, gains(game, *last), strict=True)]
        assert all(min(c.bullion, c.ballast, c.debt) >= 0 for c in game.companies)
        books, last = worth, (event, game.turns < players)


@settings(max_examples=4)
@games
def test_a_restored_snapshot_plays_on_the_same(players, seed):
    expected = None
    for game, event in wild_game(players, seed):
        assert expected in (None, game.snapshot())
        twin = rules.start(header(players, seed=seed))
        twin.restore(json.loads(json.dumps(game.snapshot())))
        assert twin.position() == game.position()
        draws = iter(twin.luck_in(event))
        assert twin.with_luck(event if twin.is_choice() else None, lambda *_, d=draws: next(d)[1]) == event
        twin.apply(event)
        expected = twin.snapshot()


def any_order(game, rng):
    """An order that may well be illegal."""
    ship = rng.choice(game.company.ships)
    square = rng.choice([ship.square, rng.randrange(121), *STORM_SQUARES[:4]])
    parts = {"sail": name_of(square), "enter": rng.choice(PORT_NAMES), "unload": True, "shortcut": True}
    voyage = {key: value for key, value in parts.items() if rng.random() < 0.4}
    deed = rng.choice([voyage] * 4 + [{"load": rng.choice(GOODS)}, {"ballast": True}, {"search": True}])
    trade = {"buy": rng.choice(KINDS), "at": "Lagos"}
    sale = {"sell": ship.name}
    return rng.choice([{"ship": ship.name, **deed}] * 6 + [trade, sale, trade | sale, {"end": True}])


@settings(max_examples=4)
@games
def test_an_event_is_legal_exactly_when_it_is_among_the_choices(players, seed):
    rng = random.Random(seed)
    for game, _ in wild_game(players, seed):
        if game.phase != "move" or not game.company.ships:
            continue
        before, choices = game.snapshot(), game.choices()
        for event in [any_order(game, rng) for _ in range(8)] + [rng.choice(choices)]:
            try:
                game.apply(event)
            except Refused:
                assert event not in choices
                assert game.snapshot() == before
            else:
                assert event in choices
                game.restore(before)
