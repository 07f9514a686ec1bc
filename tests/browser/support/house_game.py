"""A game with every house rule, at a table that changes."""

NAMES = ["North", "Blue", "Green"]
TOTALS = [8 + 34 + 35, 40 + 19, 8]
"""A blank in TRAIN, then THROWING and the bonus; a head start, then ASK; a latecomer."""


def play_with_every_rule(app):
    app.do("new-game").choose("rack_size", 8).choose("bonus", 35).choose("turn_seconds", 300)
    for rule in ("head_starts", "swap_blanks", "ignore_leftovers", "tie_break", "six_scoreless"):
        app.check(rule)
    app.fill('[name="head-start-2"]', "40")
    app.fill('[data-name="1"]', NAMES[0]).fill('[data-name="2"]', NAMES[1]).do("start")
    app.play("D8 across tRAIN").tap(app.square("D8")).do("swap-blank").play("I7 down ASK")
    app.do("names").tap("[data-add-player]").fill('[data-name="3"]', NAMES[2])
    app.choose("join-3", "lowest").do("rename")
    return app.play("D9 down HROWING")
