"""Whole games, played with the mouse alone."""

from pathlib import Path

from playwright.sync_api import expect

from sevenseas_host.formats import records
from sevenseas_host.sim import ready
from tests.browser.conftest import browser, served, visit  # noqa: F401
from tests.browser.pointer import family_at

SAMPLE = Path(__file__).parents[1] / "samples" / "game-2-players.jsonl"


def test_a_whole_game_with_a_reef_and_every_doom(served, visit, tmp_path):  # noqa: F811
    sample = records.read(SAMPLE)
    ready.load_dice(served.files, sample)
    table = visit()
    choices = []
    game = records.Record(sample.header, []).game()
    for event in sample.events:
        if game.is_choice():
            choices.append({key: value for key, value in event.items() if key != "chest"})
        game.apply(event)
    family = family_at(table, "pirates-gold", sample.header["players"], script=iter(choices))

    family.play(lambda: len(family.meant) == len(choices) // 2)
    family.play()

    played = table.download(tmp_path / "record.jsonl")
    assert (played.header["chests"], played.events) == (sample.header["chests"], sample.events)
    assert any("sail" in event and "drop" in event for event in played.events)
    assert len({event["doom"] for event in played.events if "doom" in event}) == 6
    assert all(any(doom in event for event in played.events) for doom in ("monster", "storm", "steal"))
    expect(table.page.locator("#words")).to_contain_text("wins!")
