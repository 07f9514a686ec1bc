import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import App
from tests.browser.support.library import list_games, press
from tools.server import Server

TRAIN = ['[data-square="D8"]', *(f'[data-key="{face}"]' for face in "TRAIN"), "[data-action=add]"]


def hold_taps(app):
    """Taps get no answer until the page is unrouted."""
    app.page.route("**/tap/", lambda route: None)


def stored_games(app):
    stored = app.page.evaluate("({...localStorage})")
    return {key: text for key, text in stored.items() if key.startswith("scorekeeper:game:")}


def test_the_server_is_killed_in_mid_game_and_comes_back(new_app):
    with Server() as server:
        app = new_app(server.url).open().start()
        server.kill()
        for target in TRAIN:
            app.touch(target)
        app.shows("Your taps are kept")
        server.start()
        assert app.settle().totals == [12, 0]
        assert app.page.is_hidden("#alert-connection")


@pytest.mark.parametrize("instead", [None, {"status": 502}, {"body": "<h1>Hotel Wi-Fi</h1>"}])
def test_a_dropped_reply_to_add_adds_the_move_once(app, instead):
    app.start().enter("D8 across TRAIN")

    def drop(route):
        route.fetch()
        route.fulfill(**instead) if instead else route.abort()

    app.page.route("**/tap/", drop, times=1)
    assert app.do("add").totals == [12, 0]
    app.shows("Player 2 to play")


def test_a_reload_with_taps_unsent_sends_them(app):
    app.start()
    hold_taps(app)
    for target in TRAIN:
        app.touch(target)
    app.page.goto("about:blank")
    app.page.unroute_all(behavior="ignoreErrors")
    assert app.open().totals == [12, 0]


def test_a_key_shows_its_letter_before_any_answer(app):
    app.tap(app.square("D8"))
    hold_taps(app)
    app.touch('[data-key="T"]')
    app.touch('[data-key="R"]')
    assert [app.square(name).get_attribute("data-echo") for name in ("D8", "E8")] == ["T", "R"]


def test_a_double_tap_passes_once(app):
    app.start().reveal("pass", "[data-action=pass]").dblclick()
    app.settle().shows("Player 2 to play")
    app.again("pass").shows("Player 1 to play")


def test_a_double_tap_in_the_menu_does_not_reach_the_board_beneath(app):
    app.start().reveal("exchange", "[data-action=exchange]").dblclick()
    app.settle().shows("Player 2 to play")


def test_a_double_tap_on_the_menu_button_presses_nothing_in_the_menu(app):
    app.start().page.dblclick("[data-action=menu]")
    assert app.settle().page.is_visible("#menu")
    assert app.page.locator("#menu [aria-checked=true]").count() == 0


def test_points_typed_ahead_of_slow_answers_are_separate_turns(app):
    app.start().do("points").delay_requests(300)
    for digits in ("12", "9", "30"):
        for digit in digits:
            app.touch(f'[data-pad="{digit}"]')
        app.touch("[data-action=add]")
    assert app.settle().totals == [42, 9]


def test_two_tabs_hold_one_game_and_neither_overwrites_the_other(app):
    app.start().play("D8 across TRAIN")
    other = App(app.page.context.new_page(), app.url).open()
    hold_taps(app)
    app.touch(app.reveal("pass", "[data-action=pass]"))
    other.play("I7 down ASK")
    app.page.unroute_all(behavior="ignoreErrors")
    app.settle().page.wait_for_selector('[data-total="1"]:text-is("31")')
    assert app.totals == other.totals == app.reload().totals == [31, 0]
    [game] = stored_games(app).values()
    assert [line["line"] for line in json.loads(game)["sheet"]["lines"]] == ["play", "pass", "play"]


FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
BLOCKED = """Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('', 'SecurityError'); } })"""


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_there_is_a_warning_and_play_goes_on(new_app, script):
    app = new_app()
    app.page.add_init_script(script)
    app.open().start().shows("storage is full or blocked")
    assert app.play("D8 across TRAIN").totals == [12, 0]
    with app.page.expect_download() as download:
        app.touch("#download-backup")
    assert "D8:T" in Path(download.value.path()).read_text()


def fill_storage(app, spare):
    """An old game grows until the browser has room for only so many more characters."""
    app.page.evaluate(
        """(spare) => {
          const store = (size) => localStorage.setItem("scorekeeper:game:old", "x".repeat(size));
          let size = 0;
          for (let step = 2 ** 23; step >= 1; step /= 2) {
            try { store(size + step); size += step; } catch {}
          }
          store(size - spare);
        }""",
        spare,
    )


def test_a_mark_that_covers_nothing_stays_until_the_game_is_saved_again(app):
    fill_storage(app.start().aim("D8", "across"), spare=0)
    app.keys("TRAIN").touch("#alert-storage [data-dismiss]")
    mark = app.do("add").page.locator("#alert-unsaved")
    expect(mark).to_be_in_viewport(ratio=1)
    box, total = mark.bounding_box(), app.page.locator('[data-total="1"]').bounding_box()
    assert box["y"] + box["height"] <= total["y"]
    app.tap(mark).shows("storage is full or blocked").touch("#alert-storage [data-dismiss]")
    press(app, "Delete", list_games(app).filter(has_text="damaged"))
    expect(mark).to_be_hidden()
    assert app.reload().totals == [12, 0]


def test_storage_that_is_nearly_full_brings_one_warning(app):
    fill_storage(app.start(), spare=50_000)
    app.play(12).shows("nearly full")
    assert app.reload().play(30, 5).totals == [17, 30]
    assert app.page.locator("[id^=alert-]:visible").count() == 0


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: text.replace("D8:T", "Z99:T"), "line 1 cannot be read"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "newer version"),
        (lambda text: text.replace('{"version":1,"setup', '{"version":9,"setup'), "newer version"),
    ],
    ids=["cut", "bad line", "newer record", "newer sheet"],
)
def test_a_game_that_cannot_be_read_is_kept_and_offered_as_a_file(app, damage, said):
    [(key, text)] = stored_games(app.start().play("D8 across TRAIN")).items()
    app.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damage(text)])
    app.reload().shows(said)
    with app.page.expect_download() as download:
        app.touch("#download-unreadable")
    assert Path(download.value.path()).read_text() == damage(text)
    app.touch("#alert-unreadable [data-dismiss]")
    assert app.start().play("H8 across AX").totals == [18, 0]
    assert stored_games(app)[key] == damage(text)
