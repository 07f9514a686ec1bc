"""What a player with stored games is offered."""

from playwright.sync_api import expect

from scoring.lines import End, Leftover
from tests.browser.support.library import list_games, press, press_tucked, record, sent, store
from tests.support import classic

FINISHED = classic(9, 5, End(None, (Leftover(), Leftover())))


def typed(app):
    return [field.input_value() for field in app.page.locator("[data-name]:visible").all()]


def test_a_first_visit_is_offered_nothing_and_fetches_nothing_for_it(app):
    app.page.wait_for_load_state("networkidle")
    assert "/library/" not in sent(app)
    app.do("new-game").page.wait_for_load_state("networkidle")
    expect(app.page.locator(".offer:visible, .earlier-players:visible")).to_have_count(0)


def test_a_running_game_is_offered_before_a_later_finished_one_and_nothing_moves(app):
    store(app, a=record(classic(12), ["North", "South"], 1), b=record(FINISHED, ["Blue", "Red"], 2))
    controls = app.page.locator('.welcome .primary, [data-square="H8"]').all()
    before = [each.bounding_box() for each in controls]
    app.keys("A").shows("North and South")
    assert [each.bounding_box() for each in controls] == before
    assert press(app, "Resume North and South").totals == [12, 0]


def test_deleting_the_running_game_leaves_the_offer_of_a_rematch(app):
    store(app, a=record(classic(12), ["North", "South"], 2), b=record(FINISHED, ["Blue", "Red"], 1))
    press_tucked(app, "Delete", list_games(app).first).do("close")
    press(app, "Rematch for Blue and Red")
    assert app.play(20).shows("Red").totals == [0, 20]


def test_earlier_players_fill_the_empty_fields_and_are_kept_like_typed_names(app):
    store(
        app, a=record(FINISHED, ["North", "<i>South"], 2), b=record(FINISHED, ["north", "Blue"], 1)
    )
    chips = app.do("new-game").page.locator(".earlier-players button")
    expect(chips).to_have_text(["North", "<i>South", "Blue"])
    press(press(app, "Blue"), "North")
    assert typed(app) == ["Blue", "North"]
    expect(chips.nth(1)).to_be_disabled()
    press(press(app, "Blue"), "<i>South")
    expect(app.reload().page.locator('[data-name="1"]')).to_have_value("<i>South")
    expect(chips.nth(2)).to_be_disabled()
    assert typed(app) == ["<i>South", "North"]


def test_a_finished_game_that_is_looked_at_leads_back_to_the_running_one(app):
    store(app, a=record(classic(12), ["North", "South"], 2), b=record(FINISHED, ["Blue", "Red"], 1))
    list_games(app)
    press(app, "View").shows("Blue wins")
    assert press(app, "Back to your game").totals == [12, 0]
