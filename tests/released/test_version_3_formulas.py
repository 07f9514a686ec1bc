"""What the formulas of duplicate stored and shared. Never edit these files."""

import json

import pytest

from scoring.duplicate import fold
from scoring.rules import RULES
from sheets.formats.document import read_sheet, write_sheet
from tests.support import FROZEN

STORED = json.loads((FROZEN.with_name("v3") / "formulas.json").read_bytes())


@pytest.mark.parametrize(
    ("formula", "tops", "totals"),
    [("joker", 28, [28, 12]), ("7-of-8", 66, [0, 12]), ("7-and-8", 93, [66, 12])],
)
def test_a_stored_game_keeps_its_scores_and_is_written_back_as_it_was(formula, tops, totals):
    document = STORED["sheets"][formula]
    sheet = read_sheet(document)
    game = fold(sheet)
    assert (game.tops_total, [each.total for each in game.standings]) == (tops, totals)
    assert write_sheet(sheet) == document
    # By this an earlier release refuses the set-up in an undo step, which has no version.
    assert write_sheet(sheet)["setup"]["rules"] not in {*RULES, "house"}


def test_a_move_link_keeps_its_score(client):
    assert "TRAINERS scores 93" in client.get(STORED["move_link"]).text
