import pytest

from tests.sheets.player import Player
from tests.support import classic


@pytest.fixture
def after_train():
    return Player(classic("D8 across TRAIN"))


def faces(player):
    return [tile.face for _, tile in player.tap("add").sheet.lines[-1].move.tiles]


def test_the_board_scores_with_no_sheet_and_writes_the_sum_out():
    player = Player().enter("D8 across TRAIN")
    assert player.hook("move-total") == "12"
    assert "D8 across" in player.text
    assert "(1 × 2 + 1 + 1 + 1 + 1) × 2 = 12" in player.text


def test_the_bonus_is_written_out_last():
    assert (
        "× 2 = 24 Bonus all seven tiles = 50 Total 74" in Player().enter("E8 across PLAYERS").text
    )


def test_a_refusal_names_the_rule_and_shows_no_total(after_train):
    after_train.enter("A1 across CAT")
    assert after_train.hook("refusal") == "The move must touch a tile already on the board."
    assert after_train.hook("move-total") is None
    assert after_train.tap("add").totals == [12, 0]
    assert after_train.html.count("data-refusal") == 1


def test_a_tap_guesses_the_direction_and_a_second_turns_it(after_train):
    assert after_train.tap("square", "G7").hook("direction") == "down"
    assert after_train.tap("square", "G7").hook("direction") == "across"


def test_a_tap_on_a_new_tile_makes_it_a_blank_and_back():
    player = Player().enter("D8 across TRAIN")
    assert player.tap("square", "D8").hook("move-total") == "8"
    assert player.tap("square", "D8").hook("move-total") == "12"


def test_typed_letters_move_with_the_start():
    player = Player().enter("D7 across TRAIN")
    assert player.tap("square", "D8").hook("move-total") == "12"


def test_bt_steps_over_the_i(after_train):
    after_train.enter("G7 down BT")
    assert (after_train.hook("move-total"), after_train.hook("reading")) == ("9", None)


def test_bit_shows_both_readings_and_the_choice_is_remembered(after_train):
    after_train.enter("G7 down BIT")
    assert after_train.html.count("data-reading") == 2
    assert after_train.tap("reading", "rack").hook("move-total") == "10"
    assert after_train.tap("reading", "word").hook("move-total") == "9"
    assert after_train.stored["settings"] == {"reading": "word"}
    assert faces(after_train) == ["B", "T"]


def test_a_whole_word_too_long_for_a_rack_needs_no_choice(after_train):
    after_train.enter("D8 down TROUBLES")
    assert (after_train.hook("move-total"), after_train.hook("reading")) == ("72", None)


@pytest.mark.parametrize(
    ("edition", "typed", "tiles"),
    [
        ("es", "che", "CH E"),
        ("es", "perro", "P E RR O"),
        ("ca", "quel·la", "QU E L·L A"),
        ("fr", "œé", "O E E"),
        ("tr", "iı", "İ I"),
    ],
)
def test_letters_fold_and_join_as_they_are_typed(edition, typed, tiles):
    assert faces(Player(classic(edition=edition)).enter(f"H8 across {typed}")) == tiles.split()


def test_letters_on_either_side_of_a_tile_do_not_join():
    player = Player(classic("H8 across AS", edition="es")).enter("H7 down RRO")
    assert faces(player) == ["R", "R", "O"]


@pytest.mark.parametrize(("edition", "keys", "tiles"), [("es", "CHE", 2), ("cy", "NGA", 3)])
def test_keys_join_unless_the_pair_may_be_two_tiles(edition, keys, tiles):
    player = Player(classic(edition=edition)).tap("square", "H8")
    for key in keys:
        player.tap("key", key)
    assert len(faces(player)) == tiles


def test_a_letter_that_the_set_lacks_asks_for_a_blank():
    player = Player(classic(edition="it")).enter("H8 across AJ")
    assert player.hook("refusal") == "This set has no J tile: it can only be played as a blank."
    assert player.tap("blank").hook("move-total") == "2"


def test_a_letter_of_another_alphabet_is_named():
    assert Player().enter("H8 across Aж").hook("refusal") == "This edition has no letter “Ж”."


def test_clearing_the_board_lifts_only_unscored_tiles(after_train):
    after_train.enter("I7 down ASK").tap("place")
    assert (after_train.totals, after_train.html.count("tile unscored")) == ([12, 0], 3)
    after_train.tap("lift")
    assert after_train.totals == [12, 0]
    assert 'aria-label="I7, double letter"' in after_train.html
    assert 'aria-label="D8, T"' in after_train.html


def test_literaki_has_no_board_view_and_says_why():
    player = Player(classic(edition="pl-literaki")).tap("board")
    assert player.state["flags"]["mode"] == "words"
    assert "its own board" in player.notice


def test_lettered_rows_rename_squares_but_store_the_same_game(after_train):
    after_train.tap("lettered-rows").enter("I7 down ASK")
    assert "9G down" in after_train.text
    assert after_train.tap("add").sheet == classic("D8 across TRAIN", "I7 down ASK")
