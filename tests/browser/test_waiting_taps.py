"""Taps that wait for a slow answer, or for none."""

MAIN = '[data-word="0"]'


def without_answers(app):
    """Returns the function that lets them through again."""
    app.page.route("**/tap/", lambda route: route.abort())
    return lambda: (app.page.unroute("**/tap/"), app.settle())[1]


def typed_blind(app, *words):
    reconnect = without_answers(app.start().do("words"))
    for word in words:
        app.page.fill(MAIN, word)
        app.touch('[data-action="add"]')
    return reconnect()


def test_a_refused_move_holds_the_later_ones_until_it_is_mended(app):
    typed_blind(app, "cat", "playings", "dog").reload().shows("This move has not gone in.")
    assert (app.totals, app.page.input_value(MAIN)) == ([5, 0], "playings")
    assert app.fill(MAIN, "play").do("add").totals == [10, 9]
    assert app.page.is_hidden("#alert-held")


def test_a_refused_move_can_be_skipped_on_a_second_tap(app):
    typed_blind(app, "playings", "dog").tap('[data-waiting="skip"]')
    assert app.totals == [0, 0]
    assert app.pause().tap('[data-waiting="skip"]').totals == [5, 0]


def test_discarding_waiting_moves_asks_first(app):
    reconnect = without_answers(app.start().do("points"))
    app.page.fill("[data-points]", "5")
    app.touch('[data-action="add"]')
    app.touch('[data-waiting="discard"]')
    assert reconnect().totals == [5, 0]


def test_a_form_is_sent_once_however_long_its_answer_takes(app):
    reconnect = without_answers(app.start().do("penalty"))
    for way in ("take", "take", "give"):
        app.touch(f'[data-action="adjust"][data-value="{way}"]')
    assert len(reconnect().page.locator('[data-action="review"]').all()) == 1
