def rack(app):
    return app.text("#round-rack").split()[-1]


def in_view(app, selector):
    box = app.page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= app.page.viewport_size["height"]


def test_the_first_load_fetches_no_word_list(app):
    app.page.wait_for_load_state("networkidle")
    bodies = [request.response().body() for request in app.requests]
    # The smallest list is 600 KB when packed.
    assert 0 < sum(map(len, bodies)) < 400_000
    assert not [each.url for each in app.requests if each.url.endswith((".bin", ".txt"))]


def test_a_word_alone_is_placed_moved_and_added(app):
    app.start().play("D8 across TRAIN").keys("ASK")
    assert app.move_total == 17
    assert app.shows("Here?").tap("#spot-after").move_total == 19
    assert app.do("add").totals == [12, 19]


def test_a_typed_rack_keeps_its_field_and_gives_a_draft(app):
    app.do("find").page.keyboard.type("quirk", delay=40)
    assert app.settle().page.input_value("#finder-rack:focus") == "quirk"
    assert app.tap(app.page.locator('[data-action="draft-found"]').first).move_total == 56


def test_a_solo_game_runs_from_the_first_draw_to_the_ranking(app, new_app):
    app.start(kind="duplicate", players=1).do("draw")
    first = rack(app)
    assert rack(app.reload()) == first
    assert rack(new_app().open().start(kind="duplicate", players=1).do("draw")) != first
    assert in_view(app, "#round-rack")
    assert in_view(app, '[data-action="add"]')
    app.do("find").tap(app.page.locator('[data-action="draft-found"]').first)
    opening = app.move_total
    app.do("add").do("find-top")
    assert int(app.text("[data-tops-total]")) == opening
    app.do("next-round").do("points")
    while app.page.get_attribute("body", "data-stage") != "ended":
        app.tap('[data-pad="2"]').do("add").do("find-top").tap("#latest button")
    assert len(app.tiles) > 80
    assert opening + 20 < app.totals[0] < int(app.text("[data-tops-total]"))
    assert app.page.locator("#result .result").is_visible()
