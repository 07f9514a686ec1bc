import pytest

from tests.browser.support.real_games import enter_game, recorded_sheet
from tests.support import expected_games, needs_games


@needs_games
@pytest.mark.parametrize("name", ["001.gcg", "073.gcg", "096.gcg"])
@pytest.mark.parametrize("latency", [0, 300])
def test_a_real_game_shows_every_recorded_score_and_settles_from_the_unseen_tiles(
    app, name, latency
):
    expected = expected_games("agrees")[name]
    app.delay_requests(latency)
    shown = enter_game(app, recorded_sheet(name), double_taps=latency > 0)
    assert shown == expected["computed"]
    assert app.totals == expected["totals"]
