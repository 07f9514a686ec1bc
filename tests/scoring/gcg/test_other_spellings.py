"""Files whose positions or long tiles are written another way."""

import pytest

from scoring import gcg
from scoring.gcg.notation import Notation
from tests.support import board_of, classic, grid_move

PLAYERS = "#player1 n North\n#player2 s South\n"
LETTERED = ">n: HNOR H6 HORN +14 14\n>s: AFM 8F FA.M +9 9\n"


def read(text):
    return gcg.read(PLAYERS + text)


def tiles(record):
    return [[tile.face for _, tile in line.move.tiles] for line in record.sheet.lines]


@pytest.mark.parametrize(
    "header",
    ["#orientation lettered-rows", "#Orientation:  LETTERED-ROWS", "#orientation=lettered-rows"],
)
def test_lettered_rows_are_obeyed(header):
    record = read(f"{header}\n{LETTERED}")
    played = classic("F8 across HORN", "H6 down FAM")
    assert [line.move for line in record.sheet.lines] == [line.move for line in played.lines]
    assert (record.computed, record.problems, record.lettered_rows) == ((14, 9), (), True)


def test_a_play_is_spelt_back_with_lettered_rows():
    board = board_of("F8 across HORN")
    notation = Notation(classic().setup.edition, lettered_rows=True)
    assert notation.spell_play(grid_move("H6 down FAM", board), board) == "8F FA.M"


@pytest.mark.parametrize(
    ("header", "fault"),
    [
        ("#orientation upside-down", gcg.Fault.UNKNOWN_HEADER),
        ("#game-board round", gcg.Fault.UNKNOWN_HEADER),
    ],
)
def test_a_header_that_cannot_be_obeyed_is_flagged_and_the_game_kept(header, fault):
    record = read(f"{header}\n>n: HNOR 8F HORN +14 14\n")
    assert [(each.line, each.reason) for each in record.problems] == [(3, fault)]
    assert record.computed == (14,)


@pytest.mark.parametrize("header", ["#lexicon DISC2\n", ""])
def test_catalan_q_y_and_w_are_long_tiles_and_letters_then_never_join(header):
    record = read(f"{header}>n: ENQUY 8H QE +18 18\n>s: ACW I7 C.WA +26 26\n")
    assert (tiles(record), record.problems) == ([["QU", "E"], ["C", "L·L", "A"]], ())
    assert record.sheet.lines[0].rack == ("E", "N", "QU", "U", "NY")


def test_spanish_digits_are_long_tiles_also_in_an_exchange():
    record = read(">n: 3ACHO 8H CA3O +26 26\n>s: 12A -12 +0 0\n>n: AEH -2 +0 26\n")
    play, named, counted = record.sheet.lines
    assert (record.sheet.setup.edition.id, record.problems) == ("es", ())
    assert (play.rack, named.tiles, counted.tiles) == (("RR", *"ACHO"), ("CH", "LL"), 2)


def test_an_exchange_of_three_does_not_make_a_spanish_file_one_of_digits():
    record = read("#lexicon FISE\n>n: 8H CARRO +26 26\n>s: -3 +0 0\n")
    assert (record.computed, record.problems) == ((26,), ())


@pytest.mark.parametrize("header", ["#tile-set spanish", "#lexicon FISE\n#tile-set wooden"])
def test_a_tile_set_is_obeyed_where_it_names_one(header):
    record = read(f"{header}\n>n: 8H CASA +12 12\n")
    assert (record.sheet.setup.edition.id, record.problems) == ("es", ())


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("#lexicon DISC2\n>n: AEIQUST 8H QE +18 18", 18),
        ("#lexicon DISC2\n>n: AEQWY 8H QUE +18 18", 18),
        ("#lexicon FISE\n>n: 1AE 8H CHE +12 12", 12),
    ],
)
def test_the_plays_say_whether_a_file_has_stand_ins(text, points):
    assert read(text).computed == (points,)
