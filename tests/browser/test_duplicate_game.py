import csv
import io

import pytest

from tests.support import needs_games
from tests.support.duplicate_games import JOKER_GAMES, club_game, joker_game


def on_the_pad(app, points, action):
    for digit in str(points):
        app.touch(f'[data-pad="{digit}"]')
    return app.do(action)


def test_the_example_is_typed_on_the_number_pad_and_survives_a_reload(app):
    app.start(kind="duplicate", players=2).do("points")
    for top, *scores in [(24, 24, 20), (36, 30, 36), (18, 18, 9)]:
        on_the_pad(app, top, "set-top")
        for points in scores:
            on_the_pad(app, points, "add")
        app.tap('.status [data-value="next-round"]')
    app.reload().do("sheet")
    assert (app.text("[data-tops-total]"), app.totals) == ("78", [72, 65])
    standings = " ".join(app.text("#standings").split())
    assert standings == "Total 78 72 65 Distance −6 −13 Of the tops 92.3% 83.3% Tops found 2 1"


def enter_the_tops(app, rounds, **setup):
    """Yields each round's number once its top is set."""
    app.start(kind="duplicate", players=1, edition="fr", **setup).do("lettered-rows")
    app.tap("#menu [data-dismiss]")
    for number, played in enumerate(rounds, 1):
        app.do("rack").fill('[name="rack"]', played.rack).do("note-rack")
        app.aim(played.start, played.direction)
        assert app.text("[data-direction]").split() == [played.position, played.direction]
        app.page.keyboard.type("".join(f"{c}?" if c.islower() else c for c in played.word))
        if app.settle().page.locator('[data-reading="word"]').count():
            app.tap('[data-reading="word"]')
        assert app.move_total == played.points, played
        app.do("set-top")
        assert not app.page.locator(".status .warning").count(), played
        yield number
        app.do("next-round")


@needs_games
def test_a_real_club_game_gives_every_top_and_958(app):
    assert list(enter_the_tops(app, club_game()))
    assert app.text("[data-tops-total]") == "958"


@pytest.mark.skipif(not JOKER_GAMES.is_dir(), reason="../shared/joker is not here")
@pytest.mark.parametrize("name", ["2021-06-25.tsv", "2023-11-10.tsv"])
def test_a_real_joker_game_gives_every_top_and_says_which_blanks_stay(app, name):
    rounds, expected = joker_game(name)
    entered = enter_the_tops(app, rounds, formula="joker")
    stays = [number for number in entered if "blank stays" in app.text("#latest")]
    assert stays == expected["blank_stays_on_moves"]
    assert app.text("[data-tops-total]") == str(expected["total"])


def test_a_tapped_cell_is_typed_over_and_enter_goes_on_to_the_next(app):
    app.start(kind="duplicate", players=3).play(91, 9)
    app.on_the_sheet('.rounds [data-value="1 1"]').page.keyboard.type("19\n8\n7\n")
    assert app.settle().totals == [19, 8, 7]


def test_the_ranking_is_copied_and_downloaded_with_names_as_text(new_app):
    app = new_app(permissions=["clipboard-read", "clipboard-write"]).open()
    names = ["=1+1", 'Zoé, "<b>"']
    app.start(names, kind="duplicate", players=2).play(24, 20)
    on_the_pad(app, 24, "set-top").do("end").do("finish").tap('[data-copy="result-text"]')
    app.shows("Copied")
    assert app.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "1. =1+1 24 (0, 100.0%, 1 top)",
        '2. Zoé, "<b>" 20 (−4, 83.3%, 0 tops)',
        "Tops: 24",
    ]
    with app.page.expect_download() as download:
        app.touch('[data-module="widgets/csv"]')
    text = download.value.path().read_text(encoding="utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["1", "'=1+1", "24", "0", "100.0", "1"],
        ["2", names[1], "20", "-4", "83.3", "0"],
    ]
    app.do("new-game").do("start")
    assert app.page.locator(".totals li > [data-player]").all_inner_texts() == names
    assert (app.text("[data-tops-total]"), app.totals) == ("0", [0, 0])


@pytest.mark.parametrize(("players", "scrolls"), [(1, False), (4, False), (24, True)])
def test_only_a_large_table_scrolls_and_its_first_columns_stay(new_app, players, scrolls):
    app = new_app(viewport={"width": 320, "height": 568}).open()
    app.start(kind="duplicate", players=players).do("sheet")
    top = app.page.locator('.rounds [data-value="1 0"]')
    before = top.bounding_box()["x"]
    scrolled = app.page.locator('[data-page="sheet"]').evaluate(
        "e => (e.scrollLeft = 5000, e.scrollLeft)"
    )
    assert (scrolled > 0, top.bounding_box()["x"]) == (scrolls, pytest.approx(before, abs=1))
    assert app.page.evaluate("document.documentElement.scrollWidth") == 320
