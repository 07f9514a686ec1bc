"""A phone that holds a given game, and its print panel."""

from playwright.sync_api import expect

from sheets.formats.document import write_sheet

PRINT = "[data-print]"


def holding(app, sheet, names=()):
    app.page.evaluate(
        """async ([sheet, names]) => {
          const base = document.querySelector('script[src$="main.js"]').src;
          const records = await import(new URL("store/records.js", base));
          records.save("printed", { ...records.blankRecord(), sheet, rosters: [names] });
          records.rememberOpened("printed");
        }""",
        [write_sheet(sheet), list(names)],
    )
    return app.reload()


def open_panel(app):
    app.do("print")
    expect(app.page.locator(PRINT)).to_be_visible()
    expect(app.page.locator(PRINT)).to_be_enabled()
    app.page.wait_for_function(
        "() => [...document.querySelectorAll('#printout link')].every(link => link.sheet)"
    )
    return app
