"""The forms in panels: Enter, numbers that are typed over, and text that is not lost."""

from playwright.sync_api import expect

CELL = '.rounds [data-value="{}"]'


def field(app, name):
    return app.page.locator(f'#panel [name="{name}"]')


def escape(app):
    app.page.keyboard.press("Escape")
    app.page.wait_for_selector('body[data-panel=""]')
    return app.settle()


def test_enter_goes_to_the_next_field_and_submits_from_the_last(app):
    app.do("new-game").choose("players", 3).touch('[data-name="1"]')
    hints = app.page.locator("[data-name]:visible").evaluate_all("a => a.map(e => e.enterKeyHint)")
    assert hints == ["next", "next", "done"]
    app.page.keyboard.type("North\nSouth\nEast\n")
    app.settle().play(30).do("end").choose("went_out", "nobody").touch('[data-rack="1"]')
    app.page.keyboard.type("q\nk\nd\n")
    assert app.settle().shows("East").totals == [20, -5, -2]


def test_a_number_that_is_filled_in_is_typed_over(app):
    app.start().do("penalty").touch('[name="amount"]')
    app.page.keyboard.type("12\n")
    assert app.settle().totals == [-12, 0]


def test_a_row_survives_escape_and_a_reload_until_it_is_saved(app):
    app.start(kind="duplicate", players=2).play(20, 9).do("next-round")
    app.on_the_sheet(CELL.format("1 1")).page.keyboard.type("21\n8")
    escape(app).on_the_sheet(CELL.format("2 1"))
    expect(field(app, "cell-1")).to_have_value("")
    escape(app).on_the_sheet(CELL.format("1 2")).reload()
    expect(field(app, "cell-1")).to_have_value("21")
    app.page.keyboard.type("7\n")
    assert app.settle().totals == [21, 7]
    app.do("undo").on_the_sheet(CELL.format("1 1"))
    expect(field(app, "cell-1")).to_have_value("20")


def test_a_number_given_up_over_a_score_does_not_come_back_after_play_has_gone_on(app):
    app.start(kind="duplicate", players=2).play(20, 9).do("next-round")
    app.on_the_sheet(CELL.format("1 1")).page.keyboard.type("99")
    escape(app).play(5).on_the_sheet(CELL.format("1 2")).page.keyboard.type("7\n")
    assert app.settle().totals == [25, 7]


def test_kept_text_gives_way_to_a_score_that_was_entered_since(app):
    app.start(kind="duplicate", players=2).do("rack").fill('[name="rack"]', "AEIRST")
    escape(app).on_the_sheet(CELL.format("1 1")).page.keyboard.type("30\n40")
    escape(app).play(12).on_the_sheet(CELL.format("1 1"))
    expect(field(app, "cell-2")).to_have_value("40")
    expect(field(app, "cell-1")).to_have_value("12")
    expect(field(escape(app).do("rack"), "rack")).to_have_value("AEIRST")


def test_a_penalty_is_kept_with_its_player_and_only_for_that_turn(app):
    app.start().do("penalty").choose("seat", 2).fill('[name="amount"]', "17").reload()
    expect(field(app, "amount")).to_have_value("17")
    expect(app.page.locator('[name="seat"][value="2"]')).to_be_checked()
    escape(app).play(10).do("penalty")
    expect(field(app, "amount")).not_to_have_value("17")


def test_the_set_up_survives_a_reload_and_its_names_stay_in_the_browser(app):
    app.do("new-game").choose("players", 3).fill('[data-name="3"]', "Zelda")
    escape(app).reload().do("new-game")
    expect(app.page.locator('[data-name="3"]:visible')).to_have_value("Zelda")
    assert app.do("start").shows("Zelda").totals == [0, 0, 0]
    assert not any("Zelda" in (request.post_data or "") for request in app.requests)
    assert app.page.evaluate("localStorage['scorekeeper:forms']") is None
