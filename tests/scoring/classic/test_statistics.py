from decimal import Decimal

from scoring.classic import fold
from scoring.classic.statistics import average, best_move, performances, running_totals
from scoring.lines import Adjust, Cause, End, Leftover, Pass, Play, Withdrawn
from tests.support import classic, grid_move


def test_the_average_counts_passes_but_not_penalties_or_racks():
    sheet = classic(12, 30, Pass(), Adjust(1, -10), 5, 8, End(2, (Leftover(4), Leftover())))
    first, second = performances(fold(sheet)).values()
    assert (first.turns, first.points, first.average) == (3, 20, Decimal("6.7"))
    assert (second.turns, second.points, second.average) == (2, 35, Decimal("17.5"))


def test_an_average_rounds_half_up():
    assert average(1, 4) == Decimal("0.3")


def test_a_player_with_no_turn_has_no_average_and_no_best_move():
    second = performances(fold(classic(12)))[2]
    assert (second.average, second.best) == (None, None)


def test_the_best_move_is_the_earliest_of_the_highest_plays():
    game = fold(classic(Adjust(1, 200, Cause.CARRIED_OVER), 12, 30, 30))
    assert best_move(game.entries).index == 2


def test_the_best_move_counts_as_the_table_agreed():
    game = fold(classic(Play(grid_move("D8 across TRAIN"), agreed=10), 11))
    assert best_move(game.entries).seat == 2


def test_a_bingo_that_was_taken_back_or_given_as_points_is_not_counted():
    sheet = classic(Withdrawn(grid_move("D8 across PLAYERS")), "D8 across PLAYERS", 80)
    assert [len(each.bingos) for each in performances(fold(sheet)).values()] == [0, 1]


def test_running_totals_start_from_what_was_carried_over_and_end_with_the_racks():
    carried = Adjust(2, 100, Cause.CARRIED_OVER)
    sheet = classic(carried, 12, 30, 8, End(1, (Leftover(), Leftover(4))))
    assert running_totals(fold(sheet)) == {1: [0, 12, 20, 24], 2: [100, 130, 130, 126]}
