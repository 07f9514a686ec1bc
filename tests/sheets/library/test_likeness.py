from itertools import combinations

import pytest

from scoring import gcg
from scoring.lines import End, Leftover
from sheets.library.likeness import traits
from tests.support import GAMES, classic, needs_games
from tests.support.whole_games import whole_game

END = End(2, (Leftover(("Q",)), Leftover()))


def shared(one, other, source):
    return len({*traits(one)[source]} & {*traits(other)[source]})


@pytest.mark.parametrize(
    "sheet",
    [whole_game("english")[0], classic("F8 across HORN", 9, END), classic(30, 25, END)],
    ids=["board", "mixed", "points"],
)
def test_a_game_and_its_export_have_the_same_traits(sheet):
    assert traits(gcg.read(gcg.write(sheet).text).sheet)["gcg"] == traits(sheet)["gcg"] != []


def test_the_same_scores_in_another_order_are_another_game():
    assert shared(classic(10, 20, 30, 40), classic(30, 20, 10, 40), "link") == 0


def test_a_missed_turn_put_in_leaves_the_later_ones_alike():
    assert shared(classic(10, 20, 30, 40, 50), classic(10, 7, 20, 30, 40, 50), "link") == 4


@needs_games
def test_the_only_real_games_that_are_alike_are_two_records_of_one_game():
    games = {
        path.stem: set(traits(gcg.read_bytes(path.read_bytes()).sheet)["gcg"])
        for path in sorted(GAMES.glob("*.gcg"))
    }
    alike = [pair for pair in combinations(games, 2) if len(games[pair[0]] & games[pair[1]]) > 1]
    assert alike == [("057", "160")]
