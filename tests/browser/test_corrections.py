import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import DESKTOP


def line(app, index):
    return app.page.locator(f'[data-action="review"][data-value="{index}"]').first


def to_play(app):
    return int(app.page.get_attribute(".totals [aria-current] [data-total]", "data-total"))


def test_train_corrected_to_brain_rescores_ask_and_can_be_undone_after_a_reload(app):
    app.start().play("D8 across TRAIN", "I7 down ASK").review(0)
    expect(app.page.locator(".play")).to_be_in_viewport(ratio=0.99)
    expect(app.page.locator(".looking")).to_contain_text("(1 × 2 + 1 + 1 + 1 + 1) × 2 = 12")
    assert "".join(app.tiles.values()) == "TRAIN"

    app.do("add")
    for _ in "TRAIN":
        app.do("erase")
    app.keys("BRAIN").do("add")
    expect(app.page.locator("[data-changes]")).to_contain_text("+19 → +21")
    app.do("save-correction")
    assert (app.totals, to_play(app), app.tiles["D8"]) == ([20, 21], 1, "B")
    assert app.reload().do("undo").totals == [12, 19]
    assert app.reload().do("redo").totals == [20, 21]


def test_91_corrected_to_19(app):
    app.start().play(12, 91, 9).review(1)
    expect(app.page.locator("[data-points]")).to_have_value("91")
    for key in ("erase", "erase", "1", "9"):
        app.tap(f'[data-pad="{key}"]')
    app.do("add").shows("No later score changes.").do("save-correction")
    assert (app.totals, to_play(app)) == ([21, 19], 2)


@pytest.mark.parametrize("afterwards", [False, True])
def test_train_agreed_as_10_counts_10_and_shows_12_also_after_a_reload(app, afterwards):
    app.start().enter("D8 across TRAIN")
    if afterwards:
        app.do("add")
    app.do("agreed").fill('[name="agreed"]', "10").do("agree")
    if afterwards:
        app.do("save-correction")
    assert app.reload().totals == [10, 0]
    expect(line(app, 0)).to_have_text("TRAIN +10 10 we make it 12")


def test_a_corrected_name_stays_in_the_browser_and_can_be_undone(app):
    app.start(["Nroth", "Blue"]).play(12).do("names")
    app.fill('[data-name="1"]', "<North>").do("rename").shows("<North>")
    app.reload().do("undo").shows("Nroth")
    assert app.totals == [12, 0]
    assert not [each for each in app.requests if "North" in (each.post_data or "")]


def test_a_game_can_be_stepped_through_by_keyboard_alone(new_app):
    app = new_app(**DESKTOP).open().start().play("D8 across TRAIN", "I7 down ASK")
    line(app, 1).press("Enter")
    expect(app.page.locator('[data-action="earlier"]')).to_be_focused()
    app.page.keyboard.press("Enter")
    assert app.settle().move_total == 12
    app.page.keyboard.press("Escape")
    assert (app.settle().totals, app.move_total) == ([12, 19], None)


def test_digits_typed_over_points_replace_them(app):
    app.start().play(10).review(0).reload().delay_requests(200)
    for digit in "102":
        app.touch(f'[data-pad="{digit}"]')
    assert app.settle().move_total == 102
    app.do("undo").page.focus("[data-points]")
    app.page.keyboard.type("12")
    assert app.settle().move_total == 12
    assert app.do("undo").tap('[data-pad="erase"]').tap('[data-pad="5"]').move_total == 15
