from scoring.classic import fold
from scoring.classic.corrections import Correction, correct, join
from scoring.errors import Reason
from scoring.lines import Adjust, Cause, End, Leftover, Pass, Place, Play
from scoring.moves import PointsMove
from tests.support import classic, grid_move

THREE_MOVES = classic("D8 across TRAIN", "I7 down ASK", "D9 down ROUBLE")
RAIN = Play(grid_move("E8 across RAIN"))


def test_only_the_later_lines_that_differ_are_listed():
    sheet = classic("D8 across TRAIN", "I7 down ASK", "G7 down BT")
    outcome = correct(sheet, Correction(0, Play(grid_move("D8 across BRAIN")), removes=True))
    assert [(each.before.points, each.after.points) for each in outcome.changes] == [(19, 21)]
    assert outcome.sheet.lines[1:] == sheet.lines[1:]


def test_a_move_that_is_left_detached_stays_on_the_sheet_and_counts_nothing():
    outcome = correct(THREE_MOVES, Correction(0, RAIN, removes=True))
    [fallen] = [each.after for each in outcome.changes if each.falls]
    assert (fallen.index, fallen.points) == (2, 0)
    assert fallen.verdict.problem.reason is Reason.TOUCHES_NOTHING
    assert outcome.sheet.lines[2] == THREE_MOVES.lines[2]


def test_a_move_kept_as_its_points_keeps_its_tiles():
    outcome = correct(THREE_MOVES, Correction(0, RAIN, removes=True, keep_points=frozenset({1, 2})))
    assert outcome.after.totals == {1: 8 + 18, 2: 18}
    assert outcome.sheet.lines[2] == Play(THREE_MOVES.lines[2].move, agreed=18)


def test_points_are_kept_for_the_right_move_when_a_deletion_moves_it_up():
    outcome = correct(THREE_MOVES, Correction(0, removes=True, keep_points=frozenset({2})))
    assert [line.agreed for line in outcome.sheet.lines] == [None, 18]


def test_a_missed_pass_hands_later_turns_on():
    outcome = correct(classic(10, 20, 30), Correction(1, Pass()))
    assert outcome.after.totals == {1: 30, 2: 30}
    assert [each.moves_seat for each in outcome.changes] == [True, True]


def test_later_turns_can_stay_with_their_players():
    sheet = classic(10, 20, Adjust(1, -5), 30, 40, players=3)
    outcome = correct(sheet, Correction(1, removes=True, keep_seats=True))
    assert (outcome.after.totals, outcome.changes) == ({1: 45, 2: 0, 3: 30}, ())


def test_a_replaced_turn_keeps_its_recorded_seat_and_rack():
    sheet = classic(Play(PointsMove(9), seat=2, rack=("A", "B")))
    assert correct(sheet, Correction(0, Pass(), removes=True)).sheet.lines == (Pass(2, ("A", "B")),)


def test_who_started_moves_the_turns_but_not_the_penalties():
    outcome = correct(classic(10, Adjust(1, -5), 20), Correction(first=2))
    assert (outcome.after.totals, outcome.after.turn) == ({1: 15, 2: 10}, 2)


def test_a_line_inserted_after_the_end_goes_before_it():
    end = End(1, (Leftover(), Leftover(3)))
    assert correct(classic(10, end), Correction(2, Pass())).sheet.lines[1:] == (Pass(), end)


def test_joining_again_replaces_the_totals_and_keeps_the_tiles():
    tiles = Place(RAIN.move.tiles)
    sheet = join(join(classic(tiles), {1: 5, 2: 7}, 1), {1: 0, 2: 120}, 2)
    assert sheet.lines == (Adjust(2, 120, Cause.CARRIED_OVER), tiles)
    assert fold(sheet).turn == 2
