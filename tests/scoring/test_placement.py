import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.board import Board, Placed
from scoring.classic import fold
from scoring.editions import EDITIONS, ENGLISH
from scoring.errors import IllegalError, Reason
from scoring.lines import Play
from scoring.moves import GridMove
from scoring.placement import score_placement
from scoring.squares import PREMIUMS, Premium, Square, find_square
from scoring.tiles import Tile
from tests.support import board_of, classic, grid_move
from tests.support.strategies import grid_games

TRAIN = ["D8 across TRAIN"]
TRAINER = ["B8 across TRAINER"]
CONQUEST = [*TRAINER, "E7 across HOB", "A3 down THROBS", "C9 down EACTION", "G9 down GINNERS"]


def score(played, move, edition="en"):
    board = board_of(*played, edition=edition)
    return score_placement(
        board, grid_move(move, board, EDITIONS[edition]).tiles, EDITIONS[edition]
    )


def scattered(*names):
    return [Placed(find_square(name), Tile("A")) for name in names]


@pytest.mark.parametrize(
    ("played", "move", "words", "total"),
    [
        ([], "D8 across TRAIN", {"TRAIN": 12}, 12),
        ([], "D8 across tRAIN", {"TRAIN": 8}, 8),
        ([], "E8 across PLAYERS", {"PLAYERS": 24}, 74),
        ([], "D8 across PLAYERS", {"PLAYERS": 30}, 80),
        (TRAIN, "I7 down ASK", {"ASK": 13, "TRAINS": 6}, 19),
        (TRAIN, "I7 down AsK", {"ASK": 12, "TRAINS": 5}, 17),
        (TRAIN, "G7 down BT", {"BIT": 9}, 9),
        (TRAIN, "I8 across S", {"TRAINS": 6}, 6),
        (TRAIN, "I8 down S", {"TRAINS": 6}, 6),
        (TRAIN, "D9 down ROUBLE", {"TROUBLE": 18}, 18),
        ([*TRAIN, "E9 down HO"], "F10 down XU", {"XU": 25, "OX": 25}, 50),
        (TRAINER, "A8 across SS", {"STRAINERS": 27}, 27),
        (TRAINER, "E7 across HOB", {"HOB": 11, "HI": 5, "ON": 2, "BE": 7}, 25),
        (TRAINER, "A3 down THROBS", {"THROBS": 45, "STRAINER": 24}, 69),
        (CONQUEST, "A15 across COQUET", {"CONQUEST": 261}, 261),
        ([], "F8 across HORN", {"HORN": 14}, 14),
        (["F8 across HORN"], "H6 down FAM", {"FARM": 9}, 9),
        (["F8 across HORN", "H6 down FAM"], "F10 across PASTE", {"PASTE": 15, "FARMS": 10}, 25),
    ],
)
def test_the_worked_examples_score_as_written(played, move, words, total):
    result = score(played, move)
    assert [(word.text, word.points) for word in result.words] == list(words.items())
    assert result.total == total


def test_spanish_ch_fills_one_square():
    [word] = score([], "H8 across CHE", "es").words
    assert (word.faces, word.points) == (("CH", "E"), 12)


def test_french_tiles_have_french_values():
    assert score([], "H8 across FA", "fr").total == 10
    assert score([], "H8 across KA", "fr").total == 22


def test_a_blank_is_worth_nothing_but_still_doubles_the_word():
    assert score([], "H8 across aX").total == 16


def test_three_triple_word_squares_multiply_by_27():
    old = Board().with_tiles(scattered(*(f"{column}1" for column in "BCDEFGIJKLMN")))
    assert score_placement(old, scattered("A1", "H1", "O1"), ENGLISH).total == 15 * 27


def test_two_double_word_squares_multiply_by_4():
    old = Board().with_tiles(scattered(*(f"{column}5" for column in "FGHIJ")))
    assert score_placement(old, scattered("E5", "K5"), ENGLISH).total == 7 * 4


def test_the_board_has_its_61_premium_squares():
    counts = [list(PREMIUMS.values()).count(premium) for premium in Premium]
    assert counts == [164, 24, 12, 17, 8]


@pytest.mark.parametrize(
    ("played", "move", "edition", "reason"),
    [
        ([], "A1 across CAT", "en", Reason.OPENING_OFF_CENTRE),
        ([], "H8 across A", "en", Reason.OPENING_OF_ONE_TILE),
        (TRAIN, "A1 across CAT", "en", Reason.TOUCHES_NOTHING),
        (TRAIN, "I9 across A", "en", Reason.TOUCHES_NOTHING),
        (TRAIN, "N8 across CAT", "en", Reason.OFF_THE_BOARD),
        ([], "D8 across TRAINERS", "en", Reason.TOO_MANY_TILES),
        ([], "H8 across JA", "it", Reason.BLANK_ONLY),
        ([], "H8 across TAK", "pl-literaki", Reason.NO_STANDARD_BOARD),
    ],
)
def test_each_broken_rule_has_its_own_reason(played, move, edition, reason):
    with pytest.raises(IllegalError) as refusal:
        score(played, move, edition)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("placed", "reason", "subject"),
    [
        (scattered("D9", "E10"), Reason.NOT_IN_LINE, ""),
        (scattered("D9", "D11"), Reason.GAP, "D10"),
        (scattered("D8", "D9"), Reason.SQUARE_TAKEN, "D8"),
        (scattered("D9", "D9"), Reason.SQUARE_TAKEN, "D9"),
        ([Placed(find_square("D9"), Tile("Ж"))], Reason.NO_SUCH_LETTER, "Ж"),
        ([], Reason.NO_TILES, ""),
    ],
)
def test_tiles_that_no_keyboard_could_lay_are_refused_too(placed, reason, subject):
    with pytest.raises(IllegalError) as refusal:
        score_placement(board_of(*TRAIN), placed, ENGLISH)
    assert (refusal.value.reason, refusal.value.subject) == (reason, subject)


def test_a_letter_that_the_set_lacks_can_be_a_blank():
    assert score([], "H8 across jA", "it").total == 2


@given(st.data())
def test_a_transposed_game_scores_the_same(data):
    sheet = data.draw(grid_games())
    mirrored = [
        Play(GridMove(tuple(Placed(Square(*at[::-1]), tile) for at, tile in line.move.tiles)))
        for line in sheet.lines
    ]
    entries = fold(sheet).entries
    assert all(entry.verdict.score for entry in entries)
    transposed = fold(classic(*mirrored, edition=sheet.setup.edition.id)).entries
    assert [entry.points for entry in transposed] == [entry.points for entry in entries]
