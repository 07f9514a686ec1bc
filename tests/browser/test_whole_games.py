"""Whole games, tap by tap. On a slow line, every Add is also tapped twice."""

import pytest

from tests.browser.support.whole_games import enter_duplicate_game, enter_game
from tests.support import needs_games
from tests.support.whole_games import whole_game

SLOW_MS = 300


def real(*names):
    return [pytest.param(name, marks=needs_games) for name in names]


def assert_shows_every_score_and_the_totals(app, game, **how):
    assert enter_game(app, game.sheet, **how) == game.scores
    assert app.totals == game.totals


@pytest.mark.parametrize("name", ["english", "spanish", *real("001.gcg", "073.gcg", "096.gcg")])
def test_a_game_shows_every_score_and_its_totals_and_no_reply_is_over_3_kb(app, name):
    game = whole_game(name)
    assert_shows_every_score_and_the_totals(app, game)
    posts = [each for each in app.requests if each.method == "POST"]
    turns = [each for each in posts if any(f'"{a}"' in each.post_data for a in ("key", "add"))]
    assert len(turns) > len(game.sheet.lines)
    assert max(each.sizes()["responseBodySize"] for each in turns) <= 3000


@pytest.mark.parametrize("name", ["english", *real("001.gcg", "073.gcg", "096.gcg")])
def test_a_slow_line_and_double_taps_change_no_score(app, name):
    app.delay_requests(SLOW_MS)
    assert_shows_every_score_and_the_totals(app, whole_game(name), double_taps=True)


def test_a_duplicate_game_shows_every_top_and_the_totals(app):
    sheet, tops, totals = whole_game("french-duplicate")
    assert enter_duplicate_game(app, sheet) == tops
    assert (app.text("[data-tops-total]"), app.totals) == (str(sum(tops)), totals)
