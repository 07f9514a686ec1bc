from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.duplicate import board_in_round, corrected, fold
from scoring.lines import Draw, End, Place, Score, Top
from scoring.moves import PointsMove
from scoring.sheet import Sheet
from tests.support import grid_move
from tests.support.duplicate_games import duplicate

TRAIN, ASK = "D8 across TRAIN", "I7 down ASK"


def figures(sheet):
    return [
        (each.total, each.distance, each.percentage and str(each.percentage), each.tops_found)
        for each in fold(sheet).standings
    ]


def tops(sheet):
    return [each.top and each.top.points for each in fold(sheet).rounds]


def test_three_rounds_give_totals_distances_percentages_and_tops_found():
    sheet = duplicate((24, 24, 20), (36, 30, 36), (18, 18, 9))
    assert fold(sheet).tops_total == 78
    assert figures(sheet) == [(72, -6, "92.3", 2), (65, -13, "83.3", 1)]


def test_a_percentage_rounds_half_up():
    assert fold(duplicate((400, 393), players=1)).standings[0].percentage == Decimal("98.3")


def test_a_round_without_a_top_counts_only_in_the_total():
    assert figures(duplicate((20, 10), (None, 30), players=1)) == [(40, -10, "50.0", 0)]


@pytest.mark.parametrize("top", [None, 0])
def test_there_is_no_percentage_until_the_tops_have_points(top):
    assert fold(duplicate((top, 5), players=1)).standings[0].percentage is None


def test_an_empty_cell_is_not_a_zero():
    assert [each.tops_found for each in fold(duplicate((0, 0, None))).standings] == [1, 0]


def test_a_score_above_the_top_is_a_slip_and_still_counts():
    game = fold(duplicate((20, 21, 20)))
    assert [game.round(1).is_slip(seat) for seat in (1, 2)] == [True, False]
    assert game.standings[0].total == 21


def test_equal_totals_share_a_place():
    game = fold(duplicate((30, 20, 10, 20), players=3))
    assert [each.place for each in game.standings] == [1, 3, 1]


def test_only_the_top_goes_on_the_board():
    game = fold(duplicate((TRAIN, "H8 down RAT"), players=1))
    assert game.round(1).scores[1].points == 6
    assert "".join(tile.face for tile in game.round(2).board.tiles.values()) == "TRAIN"


@given(st.permutations(duplicate((TRAIN, "H8 down RAT", 4), (ASK, ASK, "I8 across S")).lines))
def test_the_order_in_which_cells_were_entered_changes_nothing(lines):
    game = fold(Sheet(duplicate().setup, tuple(lines)))
    assert [each.total for each in game.standings] == [6 + 19, 4 + 6]
    assert [board_in_round(Sheet(duplicate().setup, tuple(lines)), n) for n in (1, 2)] == [
        each.board for each in game.rounds
    ]


def test_a_later_line_replaces_or_empties_its_cell():
    sheet = duplicate((20, 91, 9)).with_lines(Score(1, 1, PointsMove(19)), Score(1, 2, None))
    assert {seat: cell.points for seat, cell in fold(sheet).round(1).scores.items()} == {1: 19}


def test_a_move_whose_support_is_taken_away_is_kept_and_cannot_stand():
    game = fold(duplicate((TRAIN,), (ASK,)).with_lines(Top(1, None)))
    assert game.round(2).top.verdict.problem
    assert game.tops_total == 0


def test_unscored_tiles_carry_a_top_that_was_typed_as_points():
    sheet = duplicate((12,)).with_lines(Place(grid_move(TRAIN).tiles), Top(2, grid_move(ASK)))
    assert tops(sheet) == [12, 19]


@pytest.mark.parametrize("order", [1, -1])
def test_points_typed_over_a_top_leave_its_tiles_for_the_later_rounds(order):
    sheet = duplicate((TRAIN,), (ASK,))
    sheet = corrected(Sheet(sheet.setup, sheet.lines[::order]), Top(1, PointsMove(14)))
    assert tops(sheet) == [14, 19]
    assert not board_in_round(sheet, 1).tiles


def test_a_correction_leaves_a_finished_game_finished():
    sheet = corrected(duplicate((20, 91)).with_lines(End()), Score(1, 1, PointsMove(19)))
    assert sheet.end
    assert fold(sheet).standings[0].total == 19


@pytest.mark.parametrize(("top", "left"), [("D8 across tRAIN", "ST"), (12, ""), (None, "")])
def test_what_is_left_over_is_known_only_from_a_tops_tiles(top, left):
    sheet = duplicate((top,)).with_lines(Draw(1, tuple("STRAIN?")))
    assert fold(sheet).round(1).left_over == tuple(left)
