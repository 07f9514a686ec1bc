"""A double tap does what one tap does, except where taps are meant to repeat."""

from tests.browser.support.library import list_games, stored
from tests.browser.support.thumb import centre, double_tap, tap_spot

AS_SOME_IPHONES = """addEventListener("click", (event) => {
  Object.defineProperties(event, { pointerType: { value: "mouse" }, detail: { value: 1 } });
}, true)"""


def test_the_button_that_takes_the_first_ones_place_is_not_pressed(app):
    app.start(kind="duplicate", players=2).page.evaluate(AS_SOME_IPHONES)
    assert double_tap(app, '[data-action="draw"]').text("[data-tops-total]") == "0"
    assert double_tap(app, '[data-action="find-top"]').text("[data-tops-total]") != "0"
    assert "Round 1" in app.text("#round-rack")


def test_separate_clicks_of_a_mouse_on_one_spot_all_count(app):
    spot = centre(app.start(kind="duplicate", players=2), '[data-action="draw"]')
    for _ in range(2):
        app.page.mouse.click(*spot)
        app.settle()
    assert app.text("[data-tops-total]") != "0"


def test_a_button_that_waits_for_its_answer_is_not_pressed_again(app):
    app.start().join().tap('[data-value="tiles"]').delay_requests(300)
    double_tap(app, '[data-action="laid"]', answered=False).shows("Player 1 to play")
    assert app.page.is_hidden("[data-refusal]")


def test_a_double_tap_neither_confirms_nor_deletes_again(app):
    app.start().enter("H8 across AX").do("place").play(12).do("board").tap("#choose-way")
    assert double_tap(app, '[data-action="lift"]').tiles == {"H8": "A", "I8": "X"}
    app.page.keyboard.press("Escape")
    app.reveal("clear", '[data-action="clear"]')
    assert double_tap(app, '[data-action="clear"]').totals == [12, 0]
    app.tap(list_games(app).locator('[data-do="more"]'))
    assert not stored(double_tap(app, '[data-do="delete"]'))
    assert stored(double_tap(app, '[data-do="undelete"]'))


def test_undo_repeats_at_a_third_of_a_second_but_not_in_a_double_tap(app):
    app.start().play(1, 2, 4, 8, 16, 32)
    assert double_tap(app, '[data-action="undo"]', gap_ms=200).totals == [21, 10]
    assert tap_spot(app, '[data-action="undo"]', 4, gap_ms=333).totals == [1, 0]


def test_keys_digits_and_steppers_repeat_at_once(app):
    app.start(kind="duplicate", players=1).aim("H8", "across")
    assert tap_spot(app, '[data-key="L"]', 3).tiles == {"H8": "L", "I8": "L", "J8": "L"}
    assert double_tap(app, '[data-action="erase"]').tiles == {"H8": "L"}
    app.do("points")
    for _ in range(2):
        assert double_tap(app, '[data-pad="2"]').move_total == 22
        double_tap(app.do("add"), '[data-action="next-round"]')
    assert "Round 3" in app.text("#round-rack")
    assert "Round 1" in double_tap(app, "#round-before").text("#round-rack")
