"""Entering a recorded game through the page, as fast as a thumb can."""

from scoring import gcg
from scoring.lines import End, Exchange, Pass, Play
from tests.support import GAMES


def recorded_sheet(name):
    return gcg.read_bytes((GAMES / name).read_bytes()).sheet


def type_move(app, placed):
    """Tap the start and the tiles without waiting, then put right whatever was guessed wrong."""
    first, last = placed[0].square, placed[-1].square
    app.touch(app.square(first.name))
    for _, tile in placed:
        app.touch(f'[data-key="{tile.face}"]')
        if tile.blank:
            app.touch('[data-action="blank"]')
    direction = app.settle().page.get_attribute("[data-direction]", "data-direction")
    if first != last and direction != ("across" if first.row == last.row else "down"):
        app.do("direction")
    if app.page.locator('[data-reading="rack"][aria-pressed="false"]').count():
        app.tap('[data-reading="rack"]')


def enter_game(app, sheet, *, double_taps=False):
    """Enter every line. Returns the score that was shown for each play."""
    shown = []
    app.start(edition=sheet.setup.edition.id, rules="wespa", first=sheet.setup.first)
    for line in sheet.lines:
        match line:
            case Play(move):
                type_move(app, move.tiles)
                shown.append(app.move_total)
                add = app.page.locator('[data-action="add"]')
                add.dblclick() if double_taps else app.touch(add)
            case Pass():
                app.again("pass")
            case Exchange():
                app.again("exchange")
            case End():
                app.do("end").do("finish")
            case _:
                raise NotImplementedError(line)
    app.settle()
    return shown
