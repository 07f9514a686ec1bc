"""A phone on the club's page, and its dialog for prints, the season and tsh files."""

from playwright.sync_api import expect

from sheets.formats.event_document import write_event
from tests.browser.support.library import in_module, press, saved_file

DIALOG = "#paper"


def add_night(app, event, names, **more):
    """Store a night, and return its id."""
    night = [write_event(event), names, {"date": "2026-03-14", **more}]
    return in_module(app, "nights", "(nights, night) => nights.add(...night)", night)


def open_night(app, event, names, **more):
    night = add_night(app, event, names, **more)
    in_module(app, "place", "(place, id) => place.openNight(id)", night)
    return app.settle()


def open_paper(app, panel):
    if panel == "tsh-save":
        app.tap('#night [data-panel="settings"]').settle().tap('#panel [data-paper="print"]')
    return app.tap(f'[data-paper="{panel}"]')


def close_paper(app):
    return app.tap(f"{DIALOG} .close")


def choose_tsh(app, data, name="A.t"):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    app.page.set_input_files(f'{DIALOG} [type="file"]', file)
    return app


def open_tsh(app, data):
    press(choose_tsh(open_paper(app, "tsh-open"), data), "Open as a night")
    expect(app.page.locator(DIALOG)).to_be_hidden()
    return app.settle()


def saved_tsh(app):
    data = saved_file(open_paper(app, "tsh-save"), "Save the file")
    close_paper(app)
    return data


def saved_csv(app):
    return saved_file(app, "Save CSV").decode("utf-8-sig").splitlines()
