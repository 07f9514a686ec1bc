"""Solos, warnings, penalties, zeros and absences, and the compact form of a large field."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from scoring.duplicate import corrected, fold
from scoring.duplicate.rulings import Extras
from scoring.duplicate.slips import missed_rounds, packed, unpacked
from scoring.formulas import SEVEN_OF_EIGHT
from scoring.lines import Decision, Ruling, Score, Scores
from scoring.moves import PointsMove
from scoring.reseating import with_latecomer
from tests.support.duplicate_games import duplicate, with_solos
from tests.support.recount import duplicate_totals

WARNING, PENALTY, ZERO, ABSENT = Decision


def club(*rounds):
    return with_solos(duplicate(*rounds, players=3))


def totals(sheet):
    return [each.total for each in fold(sheet).standings]


def test_a_solo_earns_ten_and_is_a_top_found_and_no_slip():
    game = fold(club((30, 30, 20, 20)))
    first = game.standings[0]
    assert (first.moves, first.total, first.distance, first.tops_found) == (30, 40, 10, 1)
    assert first.percentage == Decimal("133.3")
    assert not game.round(1).is_slip(1)


@pytest.mark.parametrize(
    ("scores", "solo"),
    [((25, 20, 20), 1), ((25, 25, 20), None), ((25, 20, None), None), ((0, -1, -1), None)],
)
def test_a_solo_takes_the_one_best_score_of_a_complete_round_top_or_not(scores, solo):
    assert fold(club((30, *scores))).round(1).solo == solo


def test_a_game_stored_without_solos_keeps_its_totals_however_large():
    assert totals(duplicate((30, 30, *[20] * 19), players=20)) == [30, *[20] * 19]


def test_a_solo_is_judged_before_a_penalty_but_after_a_zero():
    sheet = club((30, 30, 28, 20))
    assert totals(sheet.with_lines(Ruling(1, 1, PENALTY))) == [35, 28, 20]
    assert totals(sheet.with_lines(Ruling(1, 1, ZERO))) == [0, 38, 20]


@pytest.mark.parametrize(("points", "extras"), [(5, Extras(penalties=1)), (4, Extras(zeros=1))])
def test_a_penalty_on_a_move_worth_four_or_less_is_a_zero(points, extras):
    own = fold(duplicate((30, points, 9)).with_lines(Ruling(1, 1, PENALTY))).standings[0]
    assert (own.total, own.extras) == (0, extras)


def test_a_zero_is_neither_a_top_found_nor_a_slip():
    played = fold(duplicate((30, 30, 90)).with_lines(Ruling(1, 1, ZERO), Ruling(1, 2, ZERO)))
    assert (played.standings[0].tops_found, played.round(1).is_slip(2)) == (0, False)


def test_warnings_cost_five_each_once_the_formulas_free_ones_are_used():
    warnings = (Ruling(number, 1, WARNING) for number in range(1, 7))
    sheet = duplicate(*[(20, 10, 10)] * 6).with_lines(*warnings)
    assert totals(sheet) == [45, 60]
    assert totals(replace(sheet, setup=replace(sheet.setup, formula=SEVEN_OF_EIGHT))) == [55, 60]


def test_only_a_warning_for_conduct_comes_on_top_of_another_ruling():
    sheet = duplicate((20, 10, 10)).with_lines(
        Ruling(1, 1, WARNING), Ruling(1, 1, PENALTY), Ruling(1, 2, PENALTY, conduct=True)
    )
    noted = [each.extras for each in fold(sheet).standings]
    assert noted == [Extras(penalties=1), Extras(warnings=1, penalties=1)]


def test_an_absence_lasts_until_the_players_first_score_and_holds_up_no_solo():
    rounds = (30, 30, 20), (30, 20, 30), (30, 9, 9, 9), (30, 30, 20)
    game = fold(club(*rounds).with_lines(Ruling(1, 3, ABSENT)))
    assert [(3 in each.absent, each.solo) for each in game.rounds] == [
        (True, 1),
        (True, 2),
        (False, None),
        (False, None),
    ]


@pytest.mark.parametrize("begun", [(), ((30, 9),)])
def test_a_latecomer_takes_no_solo_away_and_is_awaited_from_the_round_in_hand(begun):
    sheet = club((30, 30, 20, 20), *begun)
    game = fold(with_latecomer(sheet).with_lines(*missed_rounds(sheet, sheet.setup.players + 1)))
    assert (game.round(1).solo, game.round(1).absent, game.round(2).absent) == (1, {4}, set())


def test_a_packed_moves_own_score_typed_back_restores_the_move():
    sheet = packed(club((12, "D8 across TRAIN", 9, 9), (20, 9)))
    typed = corrected(sheet, Score(1, 1, PointsMove(3)), Score(1, 1, PointsMove(12)))
    assert isinstance(sheet.lines[1], Scores)
    assert fold(typed) == fold(sheet)


@pytest.mark.parametrize("seed", range(20))
def test_packing_changes_no_cell_and_the_totals_agree_with_a_recount(seed):
    chance, sheet = Random(seed), club()
    compact = sheet
    for _ in range(80):
        cell = chance.randint(1, 7), chance.randint(1, 3)
        move = chance.choice([None, *map(PointsMove, (0, 4, 5, 20, 21, 22))])
        ruling = Ruling(*cell, chance.choice([None, WARNING, *Decision]), chance.random() < 0.3)
        line = ruling if chance.random() < 0.3 else Score(*cell, move)
        sheet, compact = sheet.with_lines(line), packed(compact.with_lines(line))
    assert fold(compact) == fold(sheet)
    assert len(list(unpacked(compact.lines))) == len(sheet.lines) > len(compact.lines)
    assert totals(compact) == duplicate_totals(sheet)[0][:-1]
