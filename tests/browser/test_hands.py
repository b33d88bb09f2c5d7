"""Mouse, touch and keyboard."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas_host.formats.kept_games import saved_record
from tests.browser.harness import TABLET
from tests.browser.saved_games import save_game


@pytest.fixture
def sailing(served, visit):
    """Pink has rolled a 5."""

    def sailing(*device):
        save_game(served.folder, [{"roll": 5}])
        return visit(*device)

    return sailing


def last_event(table):
    table.look(500)
    return saved_record(table.served.files).events[-1]


def test_a_chest_clings_and_is_pulled_off(sailing):
    table = sailing()
    ship, chest = table.live.deck.ships[0], table.live.deck.chests[0]
    table.drag("sw", "c3")
    table.drag("sw", "c2")
    assert (table.spot_of("chest-0"), ship.cargo, chest.square) == ("sw", chest, square_of("c2"))

    table.drag("sw", "e1")
    expect(table.page.locator("#remark")).to_contain_text("room for one chest")
    assert table.spot_of("sw") == "c2"

    table.drag("chest-0", "b4")
    assert (table.spot_of("sw"), ship.cargo, chest.square) == ("c2", None, square_of("b4"))


def test_a_click_picks_up_and_the_next_sets_down(sailing):
    table = sailing()
    table.click('[data-piece="sw"]')
    assert table.live.deck.ships[0].place is None
    table.page.mouse.click(*table.point_of("a4"))
    table.look()
    assert table.spot_of("sw") == "a4"


def test_the_mouse_holds_the_helm(sailing):
    table = sailing()
    table.press("centre")
    table.wait_for("sail")
    with table.holding("down"):
        table.wait_for("peek")
        table.look(3000)
        assert table.live.table.prompt.kind == "peek"
    table.wait_for("sail")
    with table.holding("centre"):
        table.wait_for("menu")
    for _ in range(3):
        table.page.mouse.click(*table.middle("[data-switch=down]"))
    table.look()
    assert table.live.table.prompt.chosen == 3


def test_lines_and_buttons_work_the_helm(sailing):
    table = sailing()
    table.click("#lines div")
    table.wait_for("sail")
    table.page.get_by_role("button", name="Menu").click()
    table.wait_for("menu")
    table.click('#lines [data-words^="Brightness"]')
    table.look(300)
    assert table.live.table.settings.brightness == 4
    table.page.get_by_role("button", name="Hint").click()
    table.wait_for("sail")
    assert styles.HINT in table.live.table.lights.marks
    table.page.mouse.click(*table.point_of("c3"))
    table.look(800)
    table.press("sw")
    assert last_event(table) == {"sail": "c3"}
    table.wait_for("roll", "nw")
    expect(table.page.locator('#players [aria-current="true"]')).to_contain_text("Green")
    expect(table.page.locator("#recent li")).to_have_text(["Pink sails to c3. Pink takes a chest aboard."])


def test_a_closed_sheet_gives_the_keys_back_and_the_advice_follows_the_hand(sailing):
    table = sailing()
    page, keys = table.page, table.page.keyboard
    page.focus("#open-keys")
    keys.press("Enter")
    expect(page.locator("#keys")).to_be_visible()
    keys.press("Escape")
    expect(page.locator("#open-keys")).not_to_be_focused()
    keys.press("Enter")
    table.wait_for("sail")
    expect(page.locator("#advice")).to_contain_text("Shift and 1 lifts the ship", use_inner_text=True)
    table.click("h1")
    expect(page.locator("#advice")).not_to_contain_text("Shift", use_inner_text=True)


def test_the_keyboard_alone(sailing):
    table = sailing()
    keys = table.page.keyboard
    keys.press("Enter")
    table.wait_for("sail")
    keys.down("g")
    keys.down("g")  # a held key repeats
    table.wait_for("peek")
    keys.up("g")
    keys.down("Enter")
    table.wait_for("menu")
    keys.up("Enter")
    keys.press("ArrowLeft")
    table.wait_for("sail")

    for key in ("Shift+Digit1", "ArrowUp", "Escape"):
        keys.press(key)
    table.look()
    assert table.spot_of("sw") == "a1"
    for key in ("Space", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Space", "1"):
        keys.press(key)
    assert last_event(table) == {"sail": "c3"}

    for key in ("c", "r"):
        keys.press(key)
    table.look(2400)
    assert table.live.deck.ships[0].cargo is None
    keys.press("l")
    table.wait_for("roll", "nw")
    assert table.live.deck.ships[0].cargo


def test_a_click_on_the_workbench_leaves_the_keys_to_the_game(sailing):
    table = sailing()
    table.click("#open-bench")
    keys = table.page.keyboard
    table.page.get_by_label("Drift").click()
    table.page.get_by_label("Which sensor").focus()
    for key in ("ArrowDown", "ArrowUp", "1"):
        keys.press(key)
    table.wait_for("sail")
    expect(table.page.get_by_label("Which sensor")).to_have_value("e5")

    for key in ("Shift+Tab", "Tab", "ArrowDown"):
        keys.press(key)
    expect(table.page.get_by_label("Which sensor")).to_have_value("f5")
    keys.down("g")
    table.wait_for("peek")


def test_arrows_steer_as_they_point_from_any_seat(served, visit):
    save_game(
        served.folder, [{"roll": 2}, {"sail": "a3"}, {"roll": 1}, {"sail": "a10"}, {"doom": "monster3"}]
    )
    table = visit()
    table.press("nw")
    table.wait_for("monster")
    table.look(800)  # a press any sooner would be a double press
    table.page.keyboard.press("ArrowUp")
    x, y = table.middle("#helm")
    table.page.mouse.click(x + 65, y)
    table.press("nw")
    assert last_event(table) == {"monster": "g7"}


def test_touch_on_a_tablet(sailing):
    table = sailing(TABLET)
    screen = table.context.new_cdp_session(table.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    @contextmanager
    def finger_on(selector):
        touch("touchStart", table.middle(selector))
        yield
        touch("touchEnd")

    table.page.tap("[data-switch=centre]")
    table.wait_for("sail")
    with finger_on("[data-switch=down]"):
        expect(table.page.locator("[data-switch=down]")).to_have_class("down")
        table.wait_for("peek")
    expect(table.page.locator("[data-switch=down]")).not_to_have_class("down")
    table.wait_for("sail")
    with finger_on('[data-piece="sw"]'):
        for square in ("a2", "b3", "c3"):
            touch("touchMove", table.point_of(square))
    expect(table.page.locator('[data-piece="sw"]')).to_have_attribute("data-spot", "c3")
    table.page.tap("[data-switch=sw]")
    assert last_event(table) == {"sail": "c3"}


def test_leaving_the_window_lets_go(sailing):
    table = sailing()
    table.page.keyboard.down("g")
    table.click('[data-piece="sw"]')
    assert table.live.deck.pressed
    table.page.evaluate("dispatchEvent(new Event('blur'))")
    table.look()
    assert (table.live.deck.pressed, table.live.deck.ships[0].square) == (0, 0)
