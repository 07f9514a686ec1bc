from playwright.sync_api import expect

THROBS = "/move/1/en/T-H.dl-ROB-S.tw/S.tw-TRAINER.old/98c0"
CHURRO = "/move/1/es/CH.dw-URRO/A%C3%91.old-O/2170"
EDIT = '[data-action="edit-move"]'


def games(app):
    stored = app.page.evaluate("({ ...localStorage })")
    return {key: text for key, text in stored.items() if key.startswith("scorekeeper:game:")}


def test_editing_shared_moves_takes_one_board_and_leaves_the_running_game(app):
    before = games(app.start().play("D8 across TRAIN").enter("I7 down ASK"))
    for link, crossing, total in [(THROBS, "STRAINER", "69"), (CHURRO, "AÑO", "40")]:
        app.open(link)
        for each in app.page.locator(f".crossword, .sums, {EDIT}").all():
            expect(each).to_be_in_viewport(ratio=1)
        app.touch(EDIT)
        expect(app.page.locator('[data-word="1"]')).to_have_value(crossing)
        expect(app.page.locator("[data-move-total]")).to_have_text(total)
        assert app.page.url == f"{app.url}/"
        assert before.items() < games(app).items()
        assert len(games(app)) == len(before) + 1
    assert app.reload().move_total == 40


def test_a_damaged_move_gets_a_message_and_changes_nothing(app):
    before = games(app.start().play("D8 across TRAIN"))
    app.open("/#move=1/en/Q.dw-UIR-K.tl/08").shows("cut short or altered")
    assert (games(app), app.totals) == (before, [12, 0])
