"""Playing with no pointer, and what a screen reader is given to say."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import DESKTOP

FOCUS_IS_MARKED = """() => {
  const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
  return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
}"""
# As a screen reader does: a change is spoken only inside a live region that was there already.
LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
    const speak = () => heard.push(region.innerText.replace(/\\s+/g, " ").trim());
    new MutationObserver(speak).observe(region, { childList: true, subtree: true });
  }
}"""


@pytest.fixture
def app(new_app):
    return new_app(**DESKTOP).open()


def press(app, *keys):
    for key in keys:
        app.page.keyboard.press(key)
        app.settle()


def tab_to(app, selector):
    """Every stop on the way must show that it has the focus."""
    for _ in range(60):
        if app.page.locator(f"{selector}:focus").count():
            return
        press(app, "Tab")
        assert not app.page.locator(":focus").count() or app.page.evaluate(FOCUS_IS_MARKED)
    pytest.fail(f"Tab never reaches {selector}")


def use(app, *actions):
    for action in actions:
        scope = "dialog[open] " if app.page.locator("dialog[open]").count() else ""
        opener = f'{scope}[data-reveals~="{action}"]:visible'
        if app.page.locator(opener).count():
            tab_to(app, opener)
            press(app, "Enter")
        tab_to(app, f'[data-action="{action}"]')
        press(app, "Enter")


def heard(app):
    return " ".join(app.page.evaluate("heard.splice(0)"))


def test_a_whole_game_is_played_by_keyboard_alone(app):
    use(app, "new-game")
    tab_to(app, '[data-name="1"]')
    press(app, *"North", "Enter", "Enter")
    expect(app.page.locator("#grid")).to_be_focused()
    press(app, *["ArrowLeft"] * 5)
    press(app, *"train", "Enter")
    use(app, "words")
    expect(app.page.locator('[data-word="0"]')).to_be_focused()
    press(app, *"quirk", "Enter")
    use(app, "points")
    press(app, *"23", "Enter")
    use(app, "exchange", "menu", "end")
    tab_to(app, '[name="went_out"]')
    press(app, "Space")
    tab_to(app, '[data-rack="2"]')
    press(app, *"qi", "Enter")
    assert app.totals == [46, 7]
    expect(app.page.get_by_role("heading", name="North wins")).to_be_focused()


def test_a_button_that_is_swapped_keeps_the_focus(app):
    app.start(kind="duplicate", players=2)
    tab_to(app, '[data-action="draw"]')
    press(app, "Enter")
    assert app.page.locator(".play :focus").count() == 1
    tab_to(app, '[data-action="cell"]')
    press(app, "Enter", *"24", "Enter", "Enter", "Enter")
    assert app.text("[data-tops-total]") == "24"
    expect(app.page.locator("#edit-round-1")).to_be_focused()


def test_a_panel_takes_the_focus_and_gives_it_back(app):
    use(app, "menu", "games", "backup")
    assert app.page.locator("#dialog :focus").count() == 1
    press(app, "Escape")
    expect(app.page.locator('[data-action="menu"]')).to_be_focused()


def test_a_screen_reader_hears_squares_refusals_and_scores_and_little_else(app):
    app.start(["North", "Blue"]).play("D8 across TRAIN").page.evaluate(LISTEN)
    app.tap(app.square("A1"))
    press(app, "ArrowDown", "ArrowRight")
    square = app.page.locator("#" + app.page.get_attribute("#grid", "aria-activedescendant"))
    expect(square).to_have_accessible_name("B2, double word")
    press(app, *"as")
    heard(app)
    press(app, "k")
    assert heard(app) == f"B2 across {app.text('[data-refusal]')}"
    press(app, "Escape")
    app.aim("I7", "down").keys("AS")
    heard(app)
    press(app, "k")
    assert heard(app) == "I7 down ASK 13 TRAINS 6 1 × 2 + 1 + 5 × 2 = 13 19"
    press(app, "Enter")
    assert heard(app).strip().endswith("North to play Blue: ASK +19 Blue has 19.")


@pytest.mark.parametrize(
    ("edition", "typed", "total"), [("ca", "cel.la", 28), ("hu", "köz|ség", 36), ("es", "1e", 12)]
)
def test_the_signs_for_long_tiles_reach_the_board(app, edition, typed, total):
    app.choose("edition", edition).aim("H8", "across")
    for key in typed:
        app.page.locator("#grid").dispatch_event("keydown", {"key": key, "bubbles": True})
    assert app.settle().move_total == total
