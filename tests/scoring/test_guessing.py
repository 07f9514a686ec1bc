import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.board import Board, Placed
from scoring.editions import EDITIONS, ENGLISH
from scoring.errors import IllegalError, Reason
from scoring.guessing.readings import Reading, interpret
from scoring.guessing.start_square import guess_direction
from scoring.guessing.whole_word import find_spots
from scoring.lexicon import bundled_lexicon, read_lexicon
from scoring.placement import score_placement
from scoring.squares import PREMIUMS, Direction, Square, find_square
from scoring.tiles import Tile
from tests.support import board_of

ACROSS, DOWN = Direction
TRAIN = board_of("D8 across TRAIN")
LISTED = bundled_lexicon(ENGLISH)


def tiles(text):
    return [Tile(letter.upper(), letter.islower()) for letter in text]


def typed(start, direction, text, board=TRAIN, **options):
    return interpret(board, find_square(start), tiles(text), direction, ENGLISH, **options)


def main_word(interpretation):
    return interpretation.layout.score.words[0].text


def places(spots):
    return [f"{spot.start.name} {spot.direction.value}" for spot in spots]


@pytest.mark.parametrize(
    ("start", "direction"),
    [("H8", ACROSS), ("D8", ACROSS), ("H4", DOWN), ("H9", ACROSS), ("O2", ACROSS)],
)
def test_an_opening_is_across_unless_it_starts_above_the_star(start, direction):
    assert guess_direction(Board(), find_square(start)) is direction


@pytest.mark.parametrize(
    ("start", "direction"), [("G7", DOWN), ("D8", DOWN), ("I8", DOWN), ("G3", DOWN), ("O1", DOWN)]
)
def test_the_guess_crosses_a_word_and_has_room(start, direction):
    assert guess_direction(TRAIN, find_square(start)) is direction
    mirrored = board_of("H4 down TRAIN")
    row, column = find_square(start)
    assert guess_direction(mirrored, Square(column, row)) is direction.turned


def test_rack_tiles_have_one_reading():
    meant = typed("G7", DOWN, "BT", preferred=Reading.WORD)
    assert list(meant.layouts) == [meant.default] == [Reading.RACK]
    assert (main_word(meant), meant.layout.score.total) == ("BIT", 9)


@pytest.mark.parametrize(
    ("words", "preferred", "made"),
    [
        (None, None, "BIIT"),
        (None, Reading.WORD, "BIT"),
        ("bit", Reading.RACK, "BIT"),
        ("biit", Reading.WORD, "BIIT"),
        ("bit\nbiit", Reading.WORD, "BIT"),
        ("bit\nbiit", None, "BIIT"),
        ("zoo", Reading.WORD, "BIT"),
    ],
)
def test_the_list_settles_the_reading_then_the_preference_then_the_rack(words, preferred, made):
    lexicon = read_lexicon(words, ENGLISH) if words else None
    meant = typed("G7", DOWN, "BIT", preferred=preferred, lexicon=lexicon)
    assert list(meant.layouts) == [Reading.RACK, Reading.WORD]
    assert main_word(meant) == made


def test_a_reading_that_cannot_stand_is_not_offered():
    meant = typed("D8", ACROSS, "TRAINERS")
    assert list(meant.layouts) == [Reading.WORD]
    assert main_word(meant) == "TRAINERS"


def test_letters_that_cannot_stand_come_with_the_rule():
    layout = typed("A1", ACROSS, "CAT", guessed=True, lexicon=LISTED).layout
    assert (len(layout.laid), layout.score) == (3, None)
    assert layout.problem.reason is Reason.TOUCHES_NOTHING


def test_letters_turn_a_guessed_direction_but_never_a_chosen_one():
    assert typed("G7", ACROSS, "BT", guessed=True, lexicon=LISTED).direction is DOWN
    assert typed("G7", ACROSS, "BT", lexicon=LISTED).direction is ACROSS


def test_a_word_that_fits_both_ways_takes_the_one_that_scores_more():
    lexicon = read_lexicon("ax\naax\naa\nxi", ENGLISH)
    assert typed("F7", DOWN, "AX", guessed=True, lexicon=lexicon).direction is ACROSS
    assert typed("F7", ACROSS, "AX", guessed=True, lexicon=lexicon).direction is ACROSS


@pytest.mark.parametrize("text", ["B", "QZ", "SPRT"])
def test_a_guess_stays_when_the_other_way_is_no_better(text):
    assert typed("G7", DOWN, text, guessed=True, lexicon=LISTED).direction is DOWN


def test_without_a_list_a_guess_turns_only_when_it_cannot_stand():
    assert typed("G7", ACROSS, "BT", guessed=True).direction is ACROSS
    assert typed("H6", ACROSS, "CAT", Board(), guessed=True).direction is DOWN


@given(
    st.sampled_from([square.name for square in PREMIUMS if 4 < square.row < 10]),
    st.sampled_from(Direction),
    st.text("TRAINSe", max_size=9),
    st.sampled_from([None, LISTED]),
)
def test_a_turned_move_can_stand_and_every_score_is_the_scorers(start, direction, text, lexicon):
    meant = typed(start, direction, text, guessed=True, lexicon=lexicon)
    assert meant.direction is direction or meant.layout.score
    for laid, score, problem in meant.layouts.values():
        assert problem or score == score_placement(TRAIN, tuple(laid.values()), ENGLISH)


def test_an_opening_word_is_offered_across_and_at_its_best_first():
    spots = find_spots(Board(), tiles("QUIET"), ENGLISH)
    assert (places(spots)[0], spots[0].score.total, len(spots)) == ("D8 across", 48, 10)


@pytest.mark.parametrize("lexicon", [None, LISTED])
def test_a_lengthened_word_has_its_one_place(lexicon):
    first = find_spots(TRAIN, tiles("STRAINERS"), ENGLISH, lexicon)[0]
    assert (places([first]), list(first.laid)) == (["C8 across"], [0, 6, 7, 8])


def test_the_list_ranks_places_and_refuses_none():
    spots = find_spots(TRAIN, tiles("ZQXS"), ENGLISH, LISTED)
    assert sorted(places(spots)) == sorted(places(find_spots(TRAIN, tiles("ZQXS"), ENGLISH)))
    assert spots[0].score.words[1].text in {"STRAIN", "TRAINS"}


def test_a_tile_that_has_run_out_is_taken_to_be_the_one_on_the_board():
    (first, *_) = find_spots(board_of("G8 across ZA"), tiles("ZOOS"), ENGLISH, LISTED)
    assert places([first]) == ["G8 down"]


def test_a_typed_blank_scores_0_and_never_falls_on_an_ordinary_tile():
    assert "G7 down" in places(find_spots(TRAIN, tiles("BIT"), ENGLISH))
    assert "G7 down" not in places(find_spots(TRAIN, tiles("BiT"), ENGLISH))
    assert find_spots(Board(), tiles("qI"), ENGLISH)[0].score.total == 2


def test_a_letter_with_no_tile_is_named():
    with pytest.raises(IllegalError) as refusal:
        find_spots(Board(), tiles("KIWI"), EDITIONS["it"])
    assert (refusal.value.reason, refusal.value.subject) == (Reason.BLANK_ONLY, "K")


@given(st.text("TRAIN", max_size=5), st.sampled_from([None, LISTED]))
@settings(max_examples=15)
def test_every_place_where_a_word_can_stand_is_offered_once(text, lexicon):
    board = TRAIN.with_unscored([Placed(find_square("A14"), Tile("A"))])
    expected = set()
    for start in PREMIUMS if len(text) > 1 else ():
        for way in Direction:
            squares = [start.step(way, at) for at in range(len(text))]
            for laid, score, _ in typed(start.name, way, text, board).layouts.values():
                after = board.with_tiles(laid.values()).tiles
                ends = {start.step(way, -1), start.step(way, len(text))}
                spelt = [after.get(square) for square in squares] == tiles(text)
                if score and spelt and ends.isdisjoint(after):
                    expected.add(tuple(laid.values()))
    spots = find_spots(board, tiles(text), ENGLISH, lexicon)
    assert sorted(tuple(spot.laid.values()) for spot in spots) == sorted(expected)
