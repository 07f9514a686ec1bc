from scoring.published.reading import read_game
from tests.browser.support.library import in_module
from tests.support.published_games import ROWS, WRITINGS, points_in, real_games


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


PAGES = [
    "Won by North Northerly\n{rows}Ranking\n1 NORTH Northerly 4A 912\n2 SOUTH Southerly 5B 88",
    "NORTHERN\n\n{rows}\n1\tNORTH\tSam\tN4\t912\t95%\n# South",
    "{rows}North Northerly 912",
]


def test_the_rounds_that_are_sent_read_as_the_whole_text_does_and_name_nobody(app):
    halves = [ROWS.replace(cut, "") for cut in ("\t34", "\t12I\t34", "\tEXCITÉ\t12I\t34")]
    pages = [page.format(rows=ROWS.replace("52", "52 South")) for page in PAGES]
    texts = [*WRITINGS, *pages, *halves]
    sending = "(rows, texts) => texts.map(rows.onlyRounds)"
    sent = in_module(app, "widgets/published-rows", sending, texts)
    great = "AEKOWYZ YAK H7 42\nEHIKSWY WHISKEYS A1 392"
    assert in_module(app, "widgets/published-rows", sending, [great]) == [great]
    assert not [each for each in sent if "north" in each.lower() or "south" in each.lower()]
    whole = [read_game(ROWS).fits[0].rounds]
    for text in sent[: -len(halves)]:
        assert [fit.rounds for fit in read_game(text).fits] == whole, text
    assert sent[-1].endswith("\nXXX+XXXX\n")
    for text in sent[-len(halves) :]:
        assert [fault.line for fault in read_game(text).faults] == [3]


def test_a_pasted_page_outlasts_a_reload_and_its_names_are_in_no_request(app):
    page = PAGES[0].format(rows=ROWS)
    app.do("new-game").choose("kind", "duplicate").reveal("published", "#published").fill(page)
    app.shows("Lines 1, 5, 6, 7 are not rounds").do("close").reload().do("new-game")
    assert app.shows("3 rounds, 128 points").page.input_value("#published") == page
    app.do("start").shows("AEKOWYZ")
    posted = " ".join(each.post_data or "" for each in app.requests)
    assert ("EXCIT" in posted, "therly" in posted) == (True, False)
