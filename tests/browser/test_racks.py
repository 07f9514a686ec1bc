from playwright.sync_api import expect

from tests.browser.support.printing import holding
from tests.support.printed_games import with_racks


def test_only_the_drawn_tiles_are_typed_and_the_replay_shows_the_racks_best_move(app):
    holding(app, with_racks(), ["North", "South"]).do("turn-rack")
    expect(app.page.locator('#panel [name="rack"]')).to_be_focused()
    app.page.keyboard.type("akouu\n")
    app.shows("The rack is noted").reload().play("I7 down ASK").do("turn-rack")
    expect(app.page.locator('#panel [name="rack"]')).to_have_value("AKSUW+")
    app.tap("dialog[open] .close").do("end").choose("went_out", "nobody").do("finish")
    app.do("replay-last")
    assert app.text("[data-turn-rack]") == "ESAKOUU"
    app.do("replay-back").do("replay-best")
    expect(app.page.locator("[data-best-move]")).to_be_in_viewport()
    assert "SQUAWK +70" in app.text("[data-best-move]")
    assert (app.tiles["C9"], app.totals) == ("Q", [31, 0])
