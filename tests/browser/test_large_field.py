"""A club's duplicate: a pasted list of names, a pile of slips, and the paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import DESKTOP, PHONE
from tests.browser.support.printing import holding, open_panel
from tests.browser.test_printing import page_counts
from tests.support.duplicate_games import club_night

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_a_pasted_field_is_scored_from_the_keyboard_with_the_next_in_sight(new_app, device):
    app = new_app(**device).open().do("new-game")
    expect(app.page.locator('[name="solos"]')).to_be_disabled()
    first = app.page.locator('[data-name="1"]')
    first.evaluate(PASTE, "North\n" * 65)
    app.shows("at most 64 players")
    first.evaluate(PASTE, "".join(f"{seat}. Table <{seat}>\r\n\r\n" for seat in range(1, 41)))
    app.do("start").do("points")
    for points in range(10, 39):
        app.page.keyboard.type(f"{points}\n")
    app.page.keyboard.type("50")
    app.tap('[data-value="penalty"]')
    assert app.totals == [*range(10, 39), 45, *[0] * 10]
    expect(app.page.locator(".totals [aria-current]")).to_be_in_viewport(ratio=0.9)
    assert app.text(".totals [aria-current] > bdi") == "Table <31>"


@pytest.mark.parametrize(("players", "pages"), [(20, 4), (64, 9)])
def test_a_large_field_with_rulings_fits_its_pages(app, players, pages):
    names = [f"North-by-north-west {seat}" for seat in range(players)]
    open_panel(holding(app, club_night(players, rounds=28), names))
    assert page_counts(app) == [pages, pages]
