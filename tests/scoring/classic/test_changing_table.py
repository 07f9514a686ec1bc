"""Turns, rounds, places and rematches where players come, go and change places."""

from dataclasses import replace
from random import Random

import pytest

from scoring.classic import fold
from scoring.classic.statistics import earned, performances
from scoring.errors import IllegalError, Reason
from scoring.house_rules import HouseRules
from scoring.lines import Adjust, Cause, End, Leftover, Movement, Order, Pass, Presence, Turn
from scoring.rematch import rematch
from scoring.reseating import has_a_free_seat, lowest_total, reseated, with_latecomer
from scoring.seating import Seating, seating_of
from scoring.tracking import track
from tests.support import classic
from tests.support.duplicate_games import duplicate
from tests.support.six_players import six_finished


def joins(seat, points=0):
    return Presence(seat, Movement.JOINS, points)


def sits_out(seat):
    return Presence(seat, Movement.SITS_OUT)


def comes_back(seat):
    return Presence(seat, Movement.COMES_BACK)


def leaves(seat):
    return Presence(seat, Movement.LEAVES)


def rounds(game):
    """Who played in each round, as in "123 13"."""
    played = {}
    for each in game.entries:
        if isinstance(each.line, Turn):
            played[each.round] = played.get(each.round, "") + str(each.seat)
    assert list(played) == list(range(1, len(played) + 1))
    return " ".join(played.values())


@pytest.mark.parametrize(
    ("lines", "setup", "played", "turn"),
    [
        ([9, joins(3), 9, 9, 9], {"latecomers": 1}, "123 1", 2),
        ([9, 9, joins(3), 9, 9, 9], {"latecomers": 1}, "12 123", 1),
        ([9, joins(3), 9, 9, 9], {"latecomers": 1, "first": 2}, "213 2", 1),
        ([9, sits_out(2), 9, 9, 9], {}, "13 13", 1),
        ([9, sits_out(1), 9, 9, 9, 9], {}, "123 23", 2),
        ([9, sits_out(2), 9, comes_back(2), 9, 9], {}, "13 12", 3),
        ([9, sits_out(2), comes_back(2), 9], {}, "13", 1),
        ([9, sits_out(2), sits_out(3), 9, 9], {}, "1 1 1", 1),
        ([9, 9, leaves(3), 9, 9], {}, "12 12", 1),
        ([leaves(1), 9, 9, 9], {}, "23 2", 3),
        ([9, 9, 9, Order((1, 3, 2)), 9, 9, 9], {}, "123 132", 1),
        ([9, 9, 9, Order((3, 2, 1), turn=3), 9, 9, 9], {}, "123 321", 3),
        ([9, Order((1, 3, 2), turn=3), 9, 9, 9], {}, "132 1", 3),
        ([9, Order((2, 1)), joins(3), 9, 9, 9], {"latecomers": 1}, "1 213", 2),
    ],
)
def test_turns_and_rounds_follow_the_table(lines, setup, played, turn):
    game = fold(classic(*lines, players=3, **setup))
    assert (rounds(game), game.turn) == (played, turn)


def test_a_latecomers_points_are_in_the_total_but_in_no_average():
    game = fold(classic(30, joins(3, 25), 40, 12, players=3, latecomers=1))
    assert (game.totals[3], earned(game, 3), performances(game)[3].average) == (37, 12, 12)


@pytest.mark.parametrize(("change", "lowest", "bag"), [(sits_out, 5, 79), (leaves, 20, 86)])
def test_only_one_who_leaves_gives_up_their_tiles_and_their_place(change, lowest, bag):
    sheet = classic(30, 5, 20, change(2), players=3)
    assert (lowest_total(fold(sheet)), track(sheet).bag) == (lowest, bag)


@pytest.mark.parametrize(
    ("change", "totals", "places"),
    [(sits_out, [42, 80, 18], [2, 1, 3]), (leaves, [32, 90, 18], [1, 3, 2])],
)
def test_one_who_left_has_no_rack_at_the_end_and_ranks_last(change, totals, places):
    sheet = classic(30, 90, 20, change(2), players=3)
    game = fold(sheet.with_lines(End(1, (Leftover(), Leftover(("Q",)), Leftover(("D",))))))
    assert [game.totals[seat] for seat in (1, 2, 3)] == totals
    assert [game.places[seat] for seat in (1, 2, 3)] == places
    assert fold(sheet).places == game.places


@pytest.mark.parametrize(
    ("lines", "six_scoreless", "may_end"),
    [
        ([sits_out(3), *[Pass()] * 4], False, True),
        ([sits_out(3), *[Pass()] * 3], False, False),
        ([*[Pass()] * 4, leaves(1)], False, False),
        ([*[Pass()] * 4, leaves(1), Pass(), Pass()], True, True),
    ],
)
def test_the_passes_that_end_a_game_are_of_those_who_play(lines, six_scoreless, may_end):
    sheet = classic(*lines, players=3, house=HouseRules(six_scoreless=six_scoreless))
    assert fold(sheet).may_end == may_end


@pytest.mark.parametrize(
    ("sheet", "wanted", "reason"),
    [
        (classic(9), Seating((1, 2), left=frozenset({2})), Reason.TOO_FEW_STAY),
        (classic(9), Seating((1, 2), sitting_out=frozenset({1, 2})), Reason.NOBODY_PLAYING),
        (classic(9, rules="wespa"), Seating((2, 1)), Reason.TABLE_IS_FIXED),
        (classic(9, End()), Seating((2, 1)), Reason.TABLE_IS_FIXED),
        (duplicate(), Seating((2, 1)), Reason.TABLE_IS_FIXED),
    ],
)
def test_a_table_that_makes_no_game_is_refused(sheet, wanted, reason):
    with pytest.raises(IllegalError) as refused:
        reseated(sheet, wanted)
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    "sheet",
    [classic(players=6), classic(rules="wespa"), classic(9, End()), duplicate(players=64)],
    ids=["six", "tournament", "finished", "sixty-four"],
)
def test_nobody_joins_without_a_free_seat(sheet):
    assert not has_a_free_seat(sheet)
    with pytest.raises(IllegalError):
        with_latecomer(sheet)


@pytest.mark.parametrize(
    ("lines", "first", "seats", "starter"),
    [
        ([], 1, [1, 2, 3], 2),
        ([], 3, [1, 2, 3], 1),
        ([sits_out(2)], 1, [1, 2, 3], 2),
        ([leaves(2)], 1, [1, 3], 3),
        ([leaves(1)], 1, [2, 3], 2),
        ([Order((3, 2, 1))], 1, [1, 3, 2], 3),
    ],
)
def test_a_rematch_seats_those_who_stayed_as_they_sat(lines, first, seats, starter):
    again = rematch(classic(9, *lines, End(), players=3, first=first))
    assert again.seats == seats
    assert again.sheet == classic(players=len(seats), first=seats.index(starter) + 1)


def test_in_a_rematch_a_head_start_follows_its_player_and_a_latecomer_starts_from_0():
    again = rematch(six_finished())
    assert again.seats == [1, 4, 5, 6, 2]
    assert again.sheet.lines == (Adjust(5, 40, Cause.HEAD_START),)
    assert again.sheet.setup == replace(six_finished().setup, players=5, first=2, latecomers=0)


@pytest.mark.parametrize("seed", range(5))
def test_any_change_gives_the_table_that_was_asked_for_and_moves_no_earlier_turn(seed):
    chance, sheet = Random(seed), classic(players=3, first=2)
    for _ in range(25):
        before = fold(sheet)
        if has_a_free_seat(sheet) and chance.random() < 0.2:
            sheet = with_latecomer(sheet, chance.choice([0, 15]))
        seats = chance.sample(sheet.setup.seats, sheet.setup.players)
        away = [seat for seat in seats[2:] if chance.random() < 0.5]
        chance.shuffle(seats)
        wanted = Seating(tuple(seats), frozenset(away[::2]), frozenset(away[1::2]))
        turn = chance.choice([None, *wanted.playing])
        sheet = reseated(sheet, wanted, turn)
        game = fold(sheet)
        assert game.seating == seating_of(sheet) == wanted
        assert game.turn in ([turn] if turn else wanted.playing)
        assert game.entries[: len(before.entries)] == before.entries
        assert reseated(sheet, wanted, turn) == sheet
        sheet = sheet.with_lines(*[Pass()] * chance.randint(1, 3))
    assert all(len(set(each)) == len(each) for each in rounds(fold(sheet)).split())
