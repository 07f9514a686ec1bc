"""An organiser's hands on the club's page."""

from django.utils.translation import gettext as _


def start_night(app, names, title=""):
    """From the list of nights."""
    press(app, _("New night")).page.fill("[name=names]", names)
    app.page.fill("#new [name=title]", title)
    return press(app, _("Start the night"))


def press(app, name):
    """Press a button from the keyboard, so that two in one place are no double tap."""
    app.page.get_by_role("button", name=name).filter(visible=True).last.press("Enter")
    return app.settle()


def type_results(app, *scores):
    """Each number and Enter, from the first empty table on, without waiting for an answer."""
    app.page.locator(".club-table:not([data-has-result]) [data-score]").first.focus()
    app.page.keyboard.type("".join(f"{score}\n" for score in scores))
    return app


def stored_night(app):
    return app.page.evaluate("JSON.parse(localStorage[`scorekeeper:night:${history.state.night}`])")


def stored_scores(app, number=1):
    return [
        game.get("scores") for game in stored_night(app)["event"]["rounds"][number - 1]["games"]
    ]
