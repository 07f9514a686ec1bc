"""Only a view's own refusal is believed, and it costs only the tap that it refused."""

from django.conf import settings
from playwright.sync_api import expect

from sheets.formats.game_link import write_fragment
from tests.browser.support.library import list_games, record, store, stored
from tests.support import classic

# The second is Django's reply to a wrong host name, to which our middleware adds its header.
STRANGERS = [
    {"status": 413, "body": "Request Entity Too Large"},
    {"status": 400, "headers": {"Release": settings.RELEASE}, "body": "Bad Request (400)"},
    {"status": 422, "json": {"error": "Blocked"}},
    {"status": 200, "json": {"error": "Log in first"}},
]


def answer_first(app, address, *replies):
    for reply in replies:
        app.page.route(address, lambda route, _, reply=reply: route.fulfill(**reply), times=1)


def open_stored(app, text):
    store(app, game=text).page.evaluate("localStorage['scorekeeper:current'] = 'game'")
    return app.reload()


def test_a_strangers_refusal_drops_no_tap_and_sets_no_game_aside(app):
    app.start().play(12).fill("[data-points]", "30")
    answer_first(app, "**/tap/", *STRANGERS[:3])
    assert app.do("add").totals == [12, 30]
    assert app.page.locator(".alert:visible").count() == 0


def test_a_strangers_reply_marks_no_listed_game_as_damaged(app):
    store(app, game=record(classic(12)))
    answer_first(app, "**/games/describe/", *STRANGERS[1:])
    expect(list_games(app)).to_contain_text(["Resume"])


def test_a_strangers_refusal_does_not_use_up_a_game_link(new_app):
    app = new_app()
    answer_first(app, "**/games/link/read/", STRANGERS[0])
    app.open(f"/#{write_fragment(classic(40))}")
    expect(app.page.locator('[data-total="1"]')).to_have_text("40")


def test_a_game_that_no_proxy_would_pass_does_not_hold_up_the_list(app):
    def proxy(route):
        too_large = len(route.request.post_data) > 1_000_000
        route.fulfill(**STRANGERS[0]) if too_large else route.continue_()

    store(app, huge=record(classic(1), draft={"view": "x" * 1_000_000}))
    app.page.route("**/games/describe/", proxy)
    expect(list_games(app)).to_contain_text(["Download it"])


def test_only_the_refused_tap_is_dropped(app):
    def turn(points):
        return [{"action": "type-points", "value": points}, {"action": "add"}]

    too_large = {"action": "type-points", "value": "9" * 600_000}
    taps = [{"action": "points"}, *turn("12"), too_large, *turn("30")]
    assert open_stored(app, record(classic(), taps=taps)).totals == [12, 30]
    app.shows("too much to send")


def test_a_game_that_is_refused_by_itself_keeps_its_taps_and_leaves_a_way_on(app):
    text = record(classic(12), draft={"view": "x" * 600_000}, taps=[{"action": "pass"}])
    open_stored(app, text).shows("It is kept as it is").touch("#alert-unreadable [data-dismiss]")
    assert app.start().play(5).totals == [5, 0]
    assert stored(app)["game"] == text
