"""Six long names on a phone."""

import pytest
from playwright.sync_api import expect

from scoring.house_rules import HouseRules
from tests.browser.support.library import list_games
from tests.browser.support.printing import holding
from tests.support import classic
from tests.support.six_players import SIX_NAMES, six_finished, six_players

_CUT = """(all) => all.filter((each) => {
  const [text, cell] = [document.createRange(), each.parentElement.getBoundingClientRect()];
  text.selectNodeContents(each);
  const { left, right } = text.getBoundingClientRect();
  return left < Math.max(0, cell.left) || right > Math.min(innerWidth, cell.right);
}).map((each) => each.textContent)"""


@pytest.fixture(params=[(390, 664), (320, 568)], ids=["390", "320"])
def app(request, new_app):
    width, height = request.param
    return new_app(viewport={"width": width, "height": height}).open()


def board_width(app):
    return app.page.locator("#grid").bounding_box()["width"]


def test_every_total_is_in_sight_beside_a_turns_time_and_the_board_keeps_its_size(app):
    of_two = board_width(holding(app, classic("D8 across TRAIN")))
    holding(app, six_players(house=HouseRules(turn_seconds=600)), SIX_NAMES).shows("10:00")
    assert app.totals == [159, 172, 112, 101, 49, 148]
    assert app.page.locator(".totals :is(strong, small), [data-time]").evaluate_all(_CUT) == []
    assert app.page.locator(".totals .away small").all_inner_texts() == ["left", "away"]
    assert board_width(app) >= of_two - 8


def test_each_time_on_the_chess_clock_lies_under_its_total(app):
    holding(app, six_players(clock_minutes=25), SIX_NAMES).shows("25:00")
    for seat in range(1, 7):
        total = app.page.locator(f'li:has([data-total="{seat}"])').bounding_box()
        time = app.page.locator(f'[data-time="{seat}"]').bounding_box()
        assert total["x"] <= time["x"] < time["x"] + time["width"] <= total["x"] + total["width"]


def test_the_result_has_all_six_and_rematch_in_sight_and_a_line_for_each(app):
    holding(app, six_finished(), SIX_NAMES)
    expect(app.page.locator(".wins > span")).to_have_count(6)
    for selector in (".podium li:last-child", '[data-action="rematch"]'):
        expect(app.page.locator(selector)).to_be_in_viewport(ratio=1)
    assert app.text(".podium li:last-child [data-left]") == "left"
    strokes = app.page.locator(".chart polyline").evaluate_all(
        "all => all.map(each => getComputedStyle(each).stroke)"
    )
    assert len(set(strokes)) == 6
    expect(list_games(app).locator(".scores b")).to_have_count(6)
