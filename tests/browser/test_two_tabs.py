"""Two tabs of one game, each with a copy of localStorage that learns late what the other wrote."""

import json

import pytest

from tests.browser.support.driver import App
from tests.browser.support.library import stored

ADD = """(points) => {
  const field = document.querySelector("[data-points]");
  field.value = points;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("[data-action=add]").click();
}"""
# A blocked tab hears nothing from the other, and so writes over what that has stored meanwhile.
ADD_AFTER_BEING_BLOCKED = f"""(points) => void setTimeout(() => {{
  const request = new XMLHttpRequest();
  request.open("GET", "/health/", false);
  request.send();
  ({ADD})(points);
}})"""


@pytest.fixture
def tabs(app):
    app.start().do("points")
    other = App(app.page.context.new_page(), app.url).open()
    yield app, other
    assert other.errors == []


def scores(tabs):
    for tab in tabs * 2:
        tab.settle()
    [game] = stored(tabs[0]).values()
    return [line["move"]["points"] for line in json.loads(game)["sheet"]["lines"]]


def test_a_score_that_the_other_tab_wrote_over_is_put_back_in_its_place(tabs):
    one, other = tabs
    held = []
    other.page.route("**/health/", lambda route: held.append(route))
    with other.page.expect_request("**/health/"):
        other.page.evaluate(ADD_AFTER_BEING_BLOCKED, 30)
    one.page.evaluate(ADD, 12)
    one.settle()
    # An answer waits only so long for a tap to be put back, which a busy machine may exceed.
    answers = []
    other.page.route("**/tap/", lambda route: answers.append(route))
    with other.page.expect_request("**/tap/"):
        held[0].continue_()
    one.page.wait_for_selector('[data-total="2"]:not(:text-is("0"))')
    other.page.route("**/tap/", lambda route: route.continue_())
    for answer in answers:
        answer.continue_()
    assert scores(tabs) == [12, 30]


def test_two_tabs_adding_in_turn_with_no_pause_keep_every_score(tabs):
    for points in range(20):
        tabs[points % 2].page.evaluate(ADD, points)
    assert scores(tabs) == list(range(20))
