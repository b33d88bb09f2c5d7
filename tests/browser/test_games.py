"""Whole games, played with the mouse alone."""

from pathlib import Path

from playwright.sync_api import expect

from sevenseas_host.formats import records
from sevenseas_host.sim import ready
from tests.browser.pointer import family_at

SAMPLE = Path(__file__).parents[1] / "samples" / "game-2-players.jsonl"


def test_a_whole_game_with_a_reef_and_every_doom(served, visit, tmp_path):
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
    assert table.page.get_attribute("#record", "href") is None
    family.play()

    played = table.download(tmp_path / "record.jsonl")
    assert played == sample
    assert any("sail" in event and "drop" in event for event in played.events)
    assert len({event["doom"] for event in played.events if "doom" in event}) == 6
    assert all(any(doom in event for event in played.events) for doom in ("monster", "storm", "steal"))
    expect(table.page.locator("#words")).to_contain_text("wins!")


def test_a_newcomer_plays_a_bot_to_the_end(visit, tmp_path):
    table = visit()
    family = family_at(table, "pirates-gold", ["sw", "ne"], bots={"ne": "captain"})
    hands = family.hands
    hands.pick("Skull Shoals")
    table.look()
    expect(table.page.locator("#chart")).to_have_text("Calm Waters")
    family.play(lambda: table.title == "Take your seats")
    table.look(100)
    table.click("#chore")
    table.look(100)
    assert table.spot_of("ne") == "k11"
    table.drag("sw", "a1")
    table.wait_for("Ready!")

    # First the player moves the bot's ship, and then the page does.
    table.page.uncheck("#move-bots")
    table.settle()
    family.play(lambda: table.title == "Move for the captain")
    table.look(5000)
    assert table.spot_of("ne") == "k11"
    family.step()
    assert table.spot_of("ne") != "k11"
    table.page.check("#move-bots")
    table.settle()
    moved_for_it = 0
    while not table.title.endswith("wins!"):
        family.play(lambda: table.title == "Move for the captain")
        if table.title == "Move for the captain":
            hands.wait_for_new_title(table.title, 5000)
            assert table.title != "Move for the captain"
            moved_for_it += 1

    assert moved_for_it > 3
    played = table.download(tmp_path / "record.jsonl")
    assert played.game().winners
    assert "table" not in played.header
