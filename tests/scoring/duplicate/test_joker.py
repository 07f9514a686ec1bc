"""The joker game. The English set has one Q, one Z, one K and two Vs."""

import pytest

from scoring.board import Board
from scoring.duplicate import board_in_round, corrected, fold
from scoring.duplicate.bag import draw_rack
from scoring.duplicate.draw_check import Flaw, check_draw
from scoring.duplicate.joker import Fate, replaceable
from scoring.editions import ENGLISH
from scoring.formulas import JOKER
from scoring.lines import Draw, Lift, Place, Top
from scoring.moves import PointsMove, TypedMove
from scoring.squares import SQUARES
from scoring.tiles import Tile
from scoring.tracking import track
from scoring.words import MarkedTile
from tests.support import grid_move
from tests.support.duplicate_games import duplicate

QUIRK, QI = "D8 across qUIRK", "D9 down I"
FULL_SET = track(duplicate()).unseen


def joker(*tops):
    return duplicate(*([top] for top in tops), formula="joker")


def points(sheet):
    return [each.top.points for each in fold(sheet).rounds]


def fates(sheet):
    return [each.blank and each.blank.fate for each in fold(sheet).rounds]


def blanks_down(sheet):
    board = fold(sheet).board
    assert board == board_in_round(sheet, 99)
    return {at.name for at, tile in board.tiles.items() if tile.blank}


def typed(word):
    return TypedMove((tuple(MarkedTile(Tile(c.upper(), c.islower())) for c in word),))


def test_the_blank_scores_nothing_and_its_letter_has_its_value_from_the_next_round():
    sheet = duplicate([QUIRK, QUIRK], [QI, QI], players=1, formula="joker")
    assert (points(sheet), fold(sheet).standings[0].total) == ([16, 11], 27)
    assert (fates(sheet), blanks_down(sheet)) == ([Fate.REPLACED, None], set())
    assert points(duplicate([QUIRK], [QI])) == [16, 1]


def test_the_tracker_counts_the_letter_and_keeps_both_blanks_out_of_the_bag():
    tracking = track(joker(QUIRK))
    assert (tracking.left["Q"], tracking.left["?"], tracking.bag) == (0, 2, 98 - 5 - 6)


def test_a_blank_stays_when_the_bag_lacks_its_letter_and_then_the_second_does():
    sheet = joker(QUIRK, "F7 down q", "G7 across I", "H9 down k")
    assert fates(sheet) == [Fate.REPLACED, Fate.STAYS, None, Fate.LAST_STAYS]
    assert blanks_down(sheet) == {"F7", "H9"}
    assert points(sheet)[2] == 2 + 3
    assert (track(sheet).left["?"], track(sheet).bag) == (0, 100 - 8 - 7)


def test_a_third_blank_is_one_too_many_and_takes_no_letter():
    sheet = joker(QUIRK, "F7 down q", "H9 down k", "E9 down s")
    assert (track(sheet).overplayed, track(sheet).left["S"]) == ({"?": 3}, 4)


@pytest.mark.parametrize(
    ("top", "rack", "fate"),
    [
        ("H8 across ZAz", "", Fate.STAYS),
        ("H8 across vAV", "", Fate.REPLACED),
        ("H8 across vAV", "VVAEIT?", Fate.STAYS),
        ("H8 across vAT", "VAEIOT?", Fate.REPLACED),
        ("H8 across zA", "ZAEIOT?", Fate.STAYS),
        ("H8 across zA", "", Fate.REPLACED),
    ],
)
def test_a_letter_in_the_same_move_or_on_the_leave_is_not_in_the_bag(top, rack, fate):
    sheet = joker(top).with_lines(Draw(1, tuple(rack)))
    assert fates(sheet) == [fate]
    assert len(blanks_down(sheet)) == 2 - track(sheet).left["?"] == (fate is Fate.STAYS)


def test_correcting_an_earlier_top_settles_the_later_blanks_afresh():
    sheet = joker(QUIRK, "F7 down q", "G7 across I")
    sheet = corrected(sheet, Top(1, grid_move("D8 across SHIRK")))
    assert (fates(sheet), points(sheet)[2]) == ([None, Fate.REPLACED, None], 12 + 3)


def test_points_typed_over_a_top_leave_the_real_letter_down():
    sheet = corrected(joker(QUIRK, QI, "F7 down q"), Top(1, PointsMove(20)))
    assert (points(sheet)[:2], blanks_down(sheet)) == ([20, 11], {"F7"})
    assert corrected(sheet, Top(1, PointsMove(16))).lines[-1] == Top(1, grid_move(QUIRK))


def test_a_typed_top_takes_its_letter_from_the_bag_too():
    sheet = joker().with_lines(Top(1, typed("qUIRK")), Top(2, typed("qI")))
    assert (points(sheet), fates(sheet)) == ([8, 1], [Fate.REPLACED, Fate.STAYS])
    assert (track(sheet).left["Q"], track(sheet).left["?"]) == (0, 1)


@pytest.mark.parametrize("copied", [QUIRK, "D8 across QUIRK"])
def test_a_typed_top_that_is_put_down_takes_its_letter_once(copied):
    sheet = joker().with_lines(Top(1, typed("qUIRK")), Place(grid_move(copied).tiles))
    assert fold(sheet).board.tiles[SQUARES["D8"]] == Tile("Q")
    assert (track(sheet).overplayed, len(track(sheet).unseen)) == ({}, 95)


def test_a_board_that_is_copied_keeps_its_blank_in_whatever_order():
    words = [Place(grid_move(each).tiles) for each in ("H8 across zA", "H9 across ZA")]
    assert blanks_down(joker().with_lines(*words)) == {"H8"}
    assert blanks_down(joker().with_lines(*words[::-1])) == {"H8"}
    assert blanks_down(joker().with_lines(words[1], Lift(), words[0])) == set()


def test_only_a_letter_in_the_bag_is_replaceable():
    board, setup = fold(joker(QUIRK)).board, joker().setup
    assert set(ENGLISH.counts) - replaceable(board, tuple("ZVAEIT?"), setup) == set("QKZ")
    assert not replaceable(Board(), tuple("ZVAEIT?"), duplicate().setup)


@pytest.mark.parametrize("blanks", [2, 1, 0])
def test_each_drawn_rack_has_one_blank_while_there_is_one(blanks):
    unseen = FULL_SET[: 98 + blanks]
    for seed in range(50):
        kept = ("E", "?", "T") if seed % 2 else ()
        rack = draw_rack(unseen, kept, 16, seed, ENGLISH, JOKER)
        assert (len(rack), rack.count("?")) == (7, min(blanks, 1))
        assert not kept or rack[:2] == ("E", "T")


@pytest.mark.parametrize(("unseen", "rack"), [("V??", "V?"), ("??", ""), ("VV", "")])
def test_the_spare_blank_does_not_keep_the_game_going(unseen, rack):
    assert draw_rack(tuple(unseen), (), 20, 1, ENGLISH, JOKER) == tuple(rack)


@pytest.mark.parametrize(
    ("tops", "rack", "flaw"),
    [
        ((), "AERSTI?", None),
        ((), "AERSTI", None),
        ((), "AERSTIN", Flaw.NO_JOKER),
        ((), "AERST??", Flaw.TWO_JOKERS),
        ((QUIRK, "F7 down q"), "AERSTIN", Flaw.NO_JOKER),
        ((QUIRK, "F7 down q", "H9 down k"), "AERSTIN", None),
        ((QUIRK, "F7 down q", "H9 down k"), "AERSTI?", Flaw.BEYOND_THE_BAG),
        ((QUIRK,), "AERSTQ?", Flaw.BEYOND_THE_BAG),
    ],
)
def test_a_noted_rack_is_checked_for_its_blank(tops, rack, flaw):
    sheet = joker(*tops).with_lines(Draw(len(tops) + 1, tuple(rack)))
    objection = check_draw(sheet, fold(sheet).rounds[-1])
    assert (objection and objection.flaw) == flaw
