"""A phone that holds a given game, and its print panel."""

from playwright.sync_api import expect

from sheets.formats.document import write_sheet
from tools.stored_game import show_game

PRINT = "[data-print]"


def holding(app, sheet, names=()):
    show_game(app.page, write_sheet(sheet), names)
    return app


def open_panel(app):
    app.do("print")
    expect(app.page.locator(PRINT)).to_be_visible()
    expect(app.page.locator(PRINT)).to_be_enabled()
    app.page.wait_for_function(
        "() => [...document.querySelectorAll('#printout link')].every(link => link.sheet)"
    )
    return app
