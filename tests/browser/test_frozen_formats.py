"""What version 1 stored and shared. Every release must open these files, so never edit them."""

import json

import pytest

from scoring.lines import Adjust, End, Exchange, Lift, Pass, Place, Play, Withdrawn
from sheets.formats.document import read_sheet, write_sheet
from tests.browser.support.library import list_games, open_panel, press, restore, store, stored
from tests.support import FROZEN

KINDS = ("practice", "classic", "duplicate")
CLASSIC_TOTALS = [111, -23, 50]


def frozen(kind):
    return (FROZEN / f"{kind}.json").read_text(encoding="utf-8")


def sheet_of(text):
    return read_sheet(json.loads(text)["sheet"])


def open_frozen(app, kind):
    list_games(store(app, game=frozen(kind)))
    return press(app, "View" if kind == "classic" else "Resume")


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_of_a_stored_sheet_is_lost_in_reading(kind):
    assert write_sheet(sheet_of(frozen(kind))) == json.loads(frozen(kind))["sheet"]


def test_a_practice_board_opens(app):
    assert open_frozen(app, "practice").tiles == {"H8": "CH", "I8": "I", "J8": "C", "K8": "O"}


def test_a_classic_game_with_every_kind_of_line_opens_with_its_names_and_undo(app):
    kinds = {type(line) for line in sheet_of(frozen("classic")).lines}
    assert kinds == {Play, Pass, Exchange, Withdrawn, Adjust, Place, Lift, End}
    assert open_frozen(app, "classic").shows("Οδός <b>").totals == CLASSIC_TOTALS
    assert app.do("undo").totals == CLASSIC_TOTALS
    assert app.do("reopen").totals == [97, 7, 55]
    assert app.do("undo").totals == CLASSIC_TOTALS


def test_a_duplicate_game_opens(app):
    open_frozen(app, "duplicate").shows("Blue")
    assert (app.totals, app.text("[data-tops-total]")) == ([19, 12], "38")


def test_a_backup_opens(app):
    counts = restore(open_panel(app, "games", "backup"), (FROZEN / "backup.json").read_bytes())
    assert counts == {"added": 3}
    games = [json.loads(text) for _, text in sorted(stored(app).items())]
    assert games == [json.loads(frozen(kind)) for kind in KINDS]


def test_a_game_link_opens(new_app):
    app = new_app().open((FROZEN / "game-link.txt").read_text().strip())
    app.page.wait_for_url(f"{app.url}/")
    assert app.settle().totals == CLASSIC_TOTALS
    assert [sheet_of(text) for text in stored(app).values()] == [sheet_of(frozen("classic"))]
