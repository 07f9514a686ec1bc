from itertools import chain

import pytest

from scoring.classic import challenge_off, fold, moves_off_board
from scoring.errors import IllegalError, Reason
from scoring.lines import Adjust, End, Exchange, Leftover, Lift, Pass, Place, Play, Withdrawn
from scoring.rules import forfeits, overtime_penalty
from tests.support import board_of, classic, grid_move


def end(went_out, *racks, overtime=(0, 0, 0, 0)):
    return End(went_out, tuple(map(Leftover, map(tuple, racks), overtime)))


def totals(sheet):
    return list(fold(sheet).totals.values())


def test_three_players_typing_points_settle_at_home():
    turns = zip(
        [80, 9, 22, 14, 26, 10, 18, 27, 12, 28],
        [18, 27, 12, 39, 21, 33, 24, 16, 35, 30],
        [24, 14, 31, 0, 36, 19, 28, 22, 26, 41],
        strict=True,
    )
    assert totals(classic(*chain(*turns), end(3, "ED", "J", ""), players=3)) == [243, 247, 252]


@pytest.mark.parametrize(("rules", "final"), [("home", [413, 397]), ("wespa", [422, 406])])
def test_going_out_is_settled_by_the_rules(rules, final):
    assert totals(classic(404, 406, end(1, "", "XA"), rules=rules)) == final


@pytest.mark.parametrize("rules", ["home", "wespa"])
def test_with_nobody_out_each_loses_their_own_rack(rules):
    assert totals(classic(10, 18, *[Pass()] * 6, end(None, "Q", "ED"), rules=rules)) == [0, 15]


def test_whoever_goes_out_gains_every_other_rack():
    sheet = classic(*[100] * 4, end(1, "", "Q", "E", "AD"), players=4)
    assert totals(sheet) == [114, 90, 99, 97]


def test_a_rack_can_be_given_as_its_value():
    assert totals(classic(10, 20, End(1, (Leftover(), Leftover(9))))) == [19, 11]


def test_a_rack_of_one_blank_is_not_going_out():
    assert totals(classic(10, 20, end(None, "?", "Q"))) == [10, 10]


@pytest.mark.parametrize(("tie_break", "places"), [(False, {1: 1, 2: 1}), (True, {1: 2, 2: 1})])
def test_a_tie_is_shared_or_broken_by_the_score_before_the_racks(tie_break, places):
    game = fold(classic(291, 309, end(1, "", "XA"), tie_break=tie_break))
    assert game.totals == {1: 300, 2: 300}
    assert (game.places, game.result.tie_broken) == (places, tie_break)


def test_after_a_shared_place_one_is_skipped():
    assert fold(classic(9, 9, 5, players=3)).places == {1: 1, 2: 1, 3: 3}


@pytest.mark.parametrize(("seconds", "penalty"), [(0, 0), (1, 10), (60, 10), (61, 20), (600, 100)])
def test_overtime_costs_ten_for_each_minute_started(seconds, penalty):
    assert (overtime_penalty(seconds), forfeits(seconds)) == (penalty, False)


def test_more_than_ten_minutes_over_forfeits_and_ranks_last():
    game = fold(classic(500, 100, end(None, "", "", overtime=(601, 0)), rules="wespa"))
    assert (game.totals, game.places) == ({1: 400, 2: 100}, {1: 2, 2: 1})


def test_a_penalty_uses_no_turn():
    game = fold(classic("D8 across TRAIN", Adjust(2, -10)))
    assert (game.totals, game.turn) == ({1: 12, 2: -10}, 2)


def test_an_agreed_score_counts_and_ours_is_kept_beside_it():
    [entry] = fold(classic(Play(grid_move("D8 across TRAIN"), agreed=10))).entries
    assert (entry.points, entry.verdict.points) == (10, 12)


def test_rounds_begin_with_whoever_started():
    entries = fold(classic(1, 2, 3, 4, players=3, first=3)).entries
    assert [(each.round, each.seat) for each in entries] == [(1, 3), (1, 1), (1, 2), (2, 3)]


def test_challenging_off_lifts_the_tiles_and_leaves_the_turn():
    game = fold(challenge_off(classic("D8 across TRAIN", "I7 down ASK")))
    assert (game.totals, game.turn) == ({1: 12, 2: 0}, 1)
    assert game.board == board_of("D8 across TRAIN")


def test_only_the_play_just_added_can_be_challenged_off():
    with pytest.raises(IllegalError) as refusal:
        challenge_off(classic("D8 across TRAIN", Pass()))
    assert refusal.value.reason is Reason.NOTHING_TO_CHALLENGE


@pytest.mark.parametrize(
    ("rules", "lines", "may_end"),
    [
        ("home", [Pass()] * 3, False),
        ("home", [Pass()] * 4, True),
        ("home", [Pass(), Pass(), Exchange(), Pass(), Pass()], False),
        ("wespa", [Pass()] * 5, False),
        ("wespa", [Pass(), Exchange(), Withdrawn(), 0, Adjust(1, -5), Pass(), Pass()], True),
        ("wespa", [Pass(), Pass(), Pass(), "H8 across at", Pass(), Pass(), Pass()], False),
    ],
)
def test_a_scoreless_run_only_ever_brings_a_note(rules, lines, may_end):
    game = fold(classic(*lines, rules=rules))
    assert (game.may_end, game.result) == (may_end, None)


def test_lifting_unscored_tiles_changes_no_score_and_leaves_an_island_to_play_on():
    unscored = Place(grid_move("D8 across TRAIN").tiles)
    game = fold(classic(unscored, "I7 down ASK", Lift(), "J9 across I"))
    assert [entry.points for entry in game.entries] == [19, 6]
    assert len(game.board.tiles) == 4


def test_typed_moves_leave_the_board_short_until_tiles_are_put_down():
    assert moves_off_board(classic(12, 0, Pass())) == 1
    assert moves_off_board(classic(12, Place(grid_move("D8 across TRAIN").tiles))) == 0


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"players": 1}, Reason.PLAYER_COUNT),
        ({"players": 7}, Reason.PLAYER_COUNT),
        ({"players": 3, "rules": "wespa"}, Reason.RULES_FOR_TWO),
        ({"first": 3}, Reason.NO_SUCH_SEAT),
    ],
)
def test_a_set_up_that_makes_no_game_is_refused(setup, reason):
    with pytest.raises(IllegalError) as refusal:
        classic(**setup)
    assert refusal.value.reason is reason


def test_two_folds_of_a_sheet_are_equal_though_a_move_cannot_stand():
    sheet = classic("A1 across TRAIN")
    assert fold(sheet).entries[0].verdict.problem
    assert fold(sheet) == fold(sheet)
    assert fold(sheet).entries[0].verdict != fold(classic("H8 across A")).entries[0].verdict
