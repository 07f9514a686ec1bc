from tests.support.published_games import ROWS, points_in, real_games


@real_games
def test_a_real_game_is_pasted_and_gives_every_top(app, path, formula, total):
    app.do("new-game").choose("kind", "duplicate").choose("players", 1)
    app.reveal("published", "#published").fill(path.read_text(encoding="utf-8"))
    assert formula in app.settle().text("[data-understood]").lower()
    app.do("start")
    for points in points_in(path):
        app.do("find-top").again("find-top")
        assert app.text(".tops small") == f"+{points}"
        assert not app.page.locator(".status .warning").count()
        app.do("next-round")
    app.page.wait_for_selector("#result-heading")
    assert app.page.locator("[data-tops-total]").first.text_content() == str(total)


def test_a_slip_is_found_and_mended_and_reloads_lose_nothing(new_app):
    app = new_app()
    app.page.goto(f"{app.url.rstrip('/')}/club/")
    app.page.get_by_role("link", name="A published game").click()
    app.fill("#published", ROWS.replace("52", "25")).reload()
    app.shows("ZO(N)E scores 52, not 25")
    app.tap("[data-line-number]").page.keyboard.insert_text(ROWS.splitlines()[1])
    app.settle().fill('[data-name="1"]', "North").do("start").play(42, 20)
    app.reload().do("next-round").shows("EOWZTI?")
    assert (app.text("[data-tops-total]"), app.totals) == ("42", [42, 20])
    app.shows("North")
