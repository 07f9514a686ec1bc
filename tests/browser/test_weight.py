"""Bytes on the wire, headers included."""

from tests.browser.support.real_games import enter_game, recorded_sheet
from tests.support import needs_games


def wire_size(request):
    sizes = request.sizes()
    return sizes["responseBodySize"] + sizes["responseHeadersSize"]


def test_the_first_load_is_at_most_60_kb_and_all_our_own(app):
    app.page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(app.url) for request in app.requests)
    assert 20_000 < sum(map(wire_size, app.requests)) <= 60_000


def test_a_second_visit_fetches_no_static_file(app):
    app.page.goto("about:blank")
    loaded = app.open().page.evaluate(
        "performance.getEntriesByType('resource').map(each => [each.name, each.transferSize])"
    )
    static = [size for name, size in loaded if "/static/" in name]
    assert len(static) > 5
    assert not any(static)


@needs_games
def test_no_reply_to_a_tap_of_a_real_game_is_over_3_kb(app):
    sheet = recorded_sheet("001.gcg")
    enter_game(app, sheet)
    posts = [each for each in app.requests if each.method == "POST"]
    turns = [each for each in posts if any(f'"{a}"' in each.post_data for a in ("key", "add"))]
    assert len(turns) > len(sheet.lines)
    assert max(each.sizes()["responseBodySize"] for each in turns) <= 3000
