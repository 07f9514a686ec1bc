import pytest

from scoring.duplicate import fold
from scoring.duplicate.bag import draw_playable_rack
from scoring.editions import EDITIONS
from scoring.errors import Reason
from scoring.finder import find_moves
from scoring.formulas import FORMULAS
from scoring.lines import Draw, Top
from scoring.moves import GridMove
from scoring.placement import main_word
from scoring.published.faults import Cause
from scoring.published.reading import played_out, read_game
from scoring.sheet import Kind, Setup, Sheet
from scoring.squares import LETTERS, Direction
from sheets.state.word_lists import lexicon_at_hand
from tests.support.published_games import ROWS, WRITINGS, points_in, real_games


def only_fit(text):
    reading = read_game(text)
    assert not reading.faults
    [fit] = reading.fits
    return fit


def french_fit(text):
    return next(each for each in read_game(text).fits if each.edition.id == "fr")


def causes(faults):
    return [(each.line, getattr(each.cause, "reason", each.cause)) for each in faults]


def blanks(fit):
    return [at.name for _, top in fit.rounds for at, tile in top.tiles if tile.blank]


def test_the_points_tell_the_tiles_and_the_formula():
    reading = read_game(ROWS)
    [fit] = reading.fits
    assert (fit.edition.id, fit.formula.id, fit.lettered_rows) == ("fr", "normal", True)
    assert (reading.total, blanks(fit), reading.doubts, reading.skipped) == (128, ["K9"], [], [])
    assert fit.rounds[1].rack == tuple("EOWZTI?")


@pytest.mark.parametrize("text", WRITINGS)
def test_rows_read_alike_however_they_are_written(text):
    assert only_fit(text).rounds == only_fit(ROWS).rounds
    assert not read_game(text).doubts


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("42", "24", [(1, Cause.OTHER_POINTS)]),
        ("H7", "A1", [(1, Reason.OPENING_OFF_CENTRE)]),
        ("12I", "12M", [(3, Reason.OFF_THE_BOARD)]),
        ("12I", "11I", [(3, Cause.OTHER_LETTER_THERE)]),
        ("12I", "12J", [(3, Cause.PART_OF_A_WORD)]),
        ("12I", "1A", [(3, Reason.TOUCHES_NOTHING)]),
        ("12I", "12Q", [(3, Cause.NOT_A_ROW)]),
        ("I9", "I?", [(2, Cause.NOT_A_ROW)]),
        ("\t34", "", [(3, Cause.NOT_A_ROW)]),
        ("\t12I\t34", "", [(3, Cause.NOT_A_ROW)]),
        ("\tEXCITÉ\t12I\t34", "", [(3, Cause.NOT_A_ROW)]),
        ("\tH7\t42", "", [(1, Cause.NOT_A_ROW)]),
        ("EXCITÉ\t12I", "YAK\tH7", [(3, Cause.NOTHING_NEW)]),
        ("EEXC", "EEXB", [(3, Cause.BEYOND_THE_RACK)]),
        ("EEXC", "EEXCS", [(3, Cause.RACK_TOO_LONG)]),
        ("ITW+EEXC", "", [(3, Cause.NO_RACK)]),
        ("ITW+EEXC", "#NAME?", [(3, Reason.NO_SUCH_LETTER)]),
        ("ZO(N)E", "Z(O)NE", [(2, Cause.BEYOND_THE_RACK)]),
    ],
)
def test_a_row_that_does_not_fit_is_named_with_its_cause(old, new, named):
    reading = read_game(ROWS.replace(old, new))
    assert (causes(reading.faults), reading.fits) == (named, ())


def test_every_row_with_other_points_is_named_with_the_true_ones():
    faults = read_game(ROWS.replace("42", "24").replace("34", "43")).faults
    assert [(each.line, each.given, each.expected) for each in faults] == [(1, 24, 42), (3, 43, 34)]


def test_a_slip_in_the_points_casts_no_doubt_on_the_totals():
    reading = read_game("AEKOWYZ YAK H7 42 42\nEOWZTI? ZONE I9 52 94\nITWEEXC EXCITE 12I 3 128")
    assert (causes(reading.faults), reading.doubts) == ([(3, Cause.OTHER_POINTS)], [])


def test_more_rows_than_a_game_has_are_refused_unscored():
    assert causes(read_game(ROWS * 21).faults) == [(61, Cause.TOO_MANY_ROUNDS)]


def test_a_number_or_a_running_total_that_skips_is_pointed_out():
    reading = read_game(
        "1 AEKOWYZ YAK H7 42 42\n2 EOWZTI? ZONE I9 52 94\n4 ITWEEXC EXCITE 12I 34 150"
    )
    assert causes(reading.doubts) == [(3, Cause.OTHER_NUMBER), (3, Cause.OTHER_TOTAL)]
    assert not read_game(ROWS.replace("\n", "\t7\n")).doubts


def test_rows_that_several_tile_sets_score_alike_give_them_all():
    assert {"en", "fr"} < {each.edition.id for each in read_game("AEJNOTU JAUNE H4 40").fits}


@pytest.mark.parametrize(("points", "square"), [(10, "H8"), (11, "J8")])
def test_a_later_top_settles_which_of_two_letters_was_the_blank(points, square):
    opening = "AKY?BCD KAYA H7 42\n"
    assert causes(french_fit(opening).doubts) == [(1, Cause.EITHER_BLANK)]
    fit = french_fit(f"{opening}BCD+WEEE WA 8G {points}")
    assert (blanks(fit), fit.doubts) == ([square], ())


def drawn_game(formula, seed):
    edition = EDITIONS["fr"]
    sheet, lexicon = (
        Sheet(Setup(Kind.DUPLICATE, edition, 1, formula=formula)),
        lexicon_at_hand(edition),
    )
    for number in range(1, 13):
        game = fold(sheet)
        kept = game.round(number - 1).left_over
        rack = draw_playable_rack(game.board, kept, number, seed, edition, lexicon, formula=formula)
        [best] = find_moves(game.board, rack, lexicon, 1, lambda: True, formula.move_rules).moves
        sheet = sheet.with_lines(Draw(number, rack), Top(number, GridMove(best.tiles)))
    return fold(sheet)


def unmarked_row(played):
    [start, *_], direction = main_word(played.board, played.top.move.tiles)
    row, column = LETTERS[start.row], start.column + 1
    position = f"{row}{column}" if direction is Direction.ACROSS else f"{column}{row}"
    word = played.top.verdict.score.words[0].text
    return f"{''.join(played.rack)} {word} {position} {played.top.points}"


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_game_that_we_draw_is_read_back_with_no_blank_marked(formula):
    game = drawn_game(FORMULAS[formula], seed=3)
    fits = read_game("\n".join(map(unmarked_row, game.rounds))).fits
    [fit] = [each for each in fits if (each.edition.id, each.formula.id) == ("fr", formula)]
    again = fold(played_out(fit.setup))
    assert [each.top.points for each in again.rounds] == [each.top.points for each in game.rounds]
    assert [each.rack for each in again.rounds] == [each.rack for each in game.rounds]


@real_games
def test_a_real_game_gives_every_top(path, formula, total):
    fit = only_fit(path.read_text(encoding="utf-8"))
    game = fold(played_out(fit.setup))
    assert (fit.edition.id, fit.formula.id, game.tops_total) == ("fr", formula, total)
    assert [each.top.points for each in game.rounds] == points_in(path)
