import json

import pytest

from scorekeeper.cli import main
from tests.support import GAMES, needs_games

TOPS = json.loads((GAMES / "tops.json").read_text(encoding="utf-8")) if GAMES.is_dir() else []

GAME = """#player1 North North
#player2 South South
>North: AINRTXY 8D TRAIN +12 12
>South: BTQZAEE G7 B.T +9 9
>South: BTQZAEE -- -9 0
>North: SXYAEIO 8D .....S +6 18
"""


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(GAME)
    return path


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


def test_words_come_by_length_and_points_with_a_blank_in_small_letters(run):
    assert run("words", "qi?")[1].startswith("QIn 11\nQIs 11\nQI 11\naI 1\n")


def test_words_follow_the_edition(run):
    assert run("words", "ocho", "--edition", "es")[1].startswith("OCHO 7\n")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["AB3"], 2, "no letter “3”"),
        (["ABC", "--edition", "de"], 2, "no word list"),
        (["VVV"], 1, "no word in the Letterpress list"),
    ],
)
def test_words_says_why_it_has_none(run, arguments, status, cause):
    given, out, error = run("words", *arguments)
    assert (given, out) == (status, "")
    assert cause in error


def test_the_top_is_given_in_gcg_notation(run, game):
    assert run("top", game, "ZQ", "--after", 1)[:2] == (0, "G7 Q. 21\n")
    assert json.loads(run("top", game, "?", "--json")[1])["score"] == 6


def test_a_withdrawn_play_is_counted_and_leaves_no_tile(run, game):
    after = [run("top", game, "BEST", "--after", count) for count in (1, 2, 3)]
    assert after[0] == after[1] != after[2]


def test_a_rack_with_no_move_has_no_top(run, game):
    status, out, _ = run("top", game, "VV", "--after", 0, "--json")
    assert (status, json.loads(out)) == (1, {"score": 0, "position": None, "word": None})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ABCDEFGH"], "at most seven tiles"),
        (["A1"], "no letter “1”"),
        (["AT", "--after", 4], "0 to 3, not 4"),
        (["AT", "--after", -1], "0 to 3, not -1"),
    ],
)
def test_top_refuses_bad_input_by_its_cause(run, game, arguments, cause):
    status, out, error = run("top", game, *arguments)
    assert (status, out) == (2, "")
    assert cause in error


def test_a_missing_game_is_named(run, tmp_path):
    status, _, error = run("top", tmp_path / "lost.gcg", "AT")
    assert status == 2
    assert "lost.gcg" in error


def test_a_damaged_game_is_used_only_up_to_a_play_that_was_read(run, game):
    game.write_text(GAME + ">South: what\n")
    assert "Line 7" in run("top", game, "AT")[2]
    assert run("top", game, "AT", "--after", 2)[0] == 0


@needs_games
@pytest.mark.parametrize("position", TOPS, ids=lambda position: position["game"])
def test_the_top_of_a_real_position_is_found(run, position):
    arguments = GAMES / position["game"], position["rack"], "--after", position["after_plays"]
    assert json.loads(run("top", *arguments, "--json")[1])["score"] == position["top"]
