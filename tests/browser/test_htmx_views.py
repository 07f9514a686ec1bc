"""Help and the print preview, which htmx fetches once their panel is open."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("instead", [None, {"status": 502}, {"body": "<h1>Hotel Wi-Fi</h1>"}])
def test_help_says_that_it_has_no_answer_and_comes_by_itself(app, instead):
    app.page.route(
        "**/help/*", lambda route: route.fulfill(**instead) if instead else route.abort()
    )
    app.do("help").shows("Trying again")
    assert "Hotel" not in app.text("#dialog")
    app.page.unroute_all()
    app.shows("Letter values")
    expect(app.page.get_by_text("Trying again")).to_have_count(0)


def test_a_preview_that_is_out_of_date_cannot_be_printed(app):
    button = app.do("print").page.locator("[data-print]")
    expect(button).to_be_enabled()
    app.page.route("**/print/**", lambda route: route.abort())
    app.fill("#print_heading", "Thursday").shows("Trying again")
    expect(button).to_be_disabled()
    app.page.unroute_all()
    expect(app.page.locator("#print-preview")).to_contain_text("Thursday")
    expect(button).to_be_enabled()


def test_a_slow_preview_never_replaces_a_later_one(app):
    held = []
    app.do("print").page.route("**/print/*/*heading=Monday*", lambda route: held.append(route))
    with app.page.expect_request("**/print/*/*heading=Monday*") as slow:
        app.page.fill("#print_heading", "Monday")
    app.fill("#print_heading", "Thursday")
    assert (slow.value.failure, app.text("#print-preview .print-title")) == (
        "net::ERR_ABORTED",
        "Thursday",
    )
