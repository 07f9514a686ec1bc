import re

import pytest

from tests.support import classic
from tests.support.player import Player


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
    assert len(after_train.all("[data-refusal]")) == 1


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
    assert len(after_train.all("[data-reading]")) == 2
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
        ("ca", "qewynyquu", "QU E L·L NY NY QU U"),
        ("es", "1u3o", "CH U RR O"),
        ("en", "a1x", "A X"),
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
    assert (after_train.totals, len(after_train.all("[data-square].unscored"))) == ([12, 0], 3)
    after_train.tap("lift")
    assert after_train.totals == [12, 0]
    assert after_train.square("I7") == "I7, double letter"
    assert after_train.square("D8") == "D8, T"


def test_literaki_has_no_board_view_and_says_why():
    player = Player(classic(edition="pl-literaki")).tap("board")
    assert player.state["flags"]["mode"] == "words"
    assert "its own board" in player.notice


def test_lettered_rows_rename_squares_but_store_the_same_game(after_train):
    after_train.tap("lettered-rows").enter("I7 down ASK")
    assert "9G down" in after_train.text
    assert after_train.tap("add").sheet == classic("D8 across TRAIN", "I7 down ASK")


def typed(player, letters):
    return player.post(*({"action": "type", "value": letter} for letter in letters))


def place(player):
    """Where the line under the board says that the word lies."""
    return player.texts("#direction")[0]


TRAIN, TRAINER = ["D8 across TRAIN"], ["B8 across TRAINER"]


@pytest.mark.parametrize(
    ("played", "move", "total"),
    [
        ([], "D8 across TRAIN", 12),
        ([], "E8 across PLAYERS", 74),
        (TRAIN, "I7 down ASK", 19),
        (TRAIN, "G7 down BT", 9),
        (TRAIN, "G7 down BIT", 9),
        (TRAIN, "D8 down TROUBLE", 18),
        (["F8 across HORN"], "H6 down FARM", 9),
        (TRAIN, "I8 down S", 6),
        (TRAIN, "D9 down ROUBLE", 18),
        ([*TRAIN, "E9 down HO"], "F10 down XU", 50),
        (TRAINER, "A8 across SS", 27),
        (TRAINER, "E7 across HOB", 25),
        (TRAINER, "A3 down THROBS", 69),
        (["F8 across HORN"], "H6 down FAM", 9),
        (["F8 across HORN", "H6 down FAM"], "F10 across PASTE", 25),
    ],
)
def test_the_worked_examples_need_no_direction_tap(played, move, total):
    start, _, letters = move.split()
    player = typed(Player(classic(*played)).tap("square", start), letters)
    assert player.hook("move-total") == str(total)


def test_letters_turn_a_guess_and_the_button_turns_from_what_is_shown(after_train):
    assert after_train.tap("square", "E7").hook("direction") == "down"
    assert typed(after_train, "OHO").hook("direction") == "across"
    assert after_train.tap("direction").hook("direction") == "down"
    assert typed(after_train, "S").hook("direction") == "down"


def test_a_direction_chosen_before_the_square_is_kept():
    assert Player().tap("direction").tap("square", "D8").hook("direction") == "down"


def test_the_list_settles_bit_but_the_players_choice_wins(after_train):
    assert after_train.enter("G7 down BIT").hook("move-total") == "9"
    assert faces(after_train.tap("reading", "rack")) == ["B", "I", "T"]


def test_a_missing_club_list_never_blocks_a_move(after_train, settings, tmp_path):
    settings.WORD_LISTS = {"en": str(tmp_path / "gone.txt")}
    assert after_train.enter("I7 down ASK").tap("add").totals == [12, 19]
    assert typed(after_train, "TROUBLE").hook("move-total")


def test_a_word_alone_lies_at_its_likeliest_place_and_add_takes_it(after_train):
    assert "Here? TRAINER" in typed(after_train, "TRAINER").text
    after_train.tap("discard")
    assert typed(after_train, "RETRAINING").hook("move-total") == "11"
    assert after_train.tap("add").sheet == classic("D8 across TRAIN", "B8 across REING")


def test_another_place_is_one_tap_away(after_train):
    first = place(typed(after_train, "ASK"))
    assert place(after_train.tap("next-spot")) != first
    assert place(after_train.tap("next-spot", "-1")) == first


def test_more_places_go_through_every_place_and_come_round():
    player, seen = typed(Player(), "TRAIN"), []
    for _ in range(10):
        seen.append(place(player))
        player.tap("next-spot")
    assert len(set(seen)) == len(seen) == 10
    assert place(player) == seen[0]


def test_a_blank_leaves_a_word_alone_where_it_lies():
    player = typed(Player(), "QUIRK")
    assert (place(player), player.hook("move-total")) == ("D8 across", "56")
    player.tap("square", "H8")
    assert (place(player), player.hook("move-total")) == ("D8 across", "46")


def test_a_tap_on_another_square_gives_a_word_alone_its_start(after_train):
    typed(after_train, "ROUBLE").tap("square", "D9")
    assert (after_train.hook("move-total"), "D9 down" in after_train.text) == ("18", True)


def test_the_direction_button_takes_a_word_alone_the_other_way():
    player = typed(Player(), "QUIRK").tap("direction")
    assert (place(player), player.hook("move-total")) == ("H4 down", "56")


def test_a_word_with_no_place_asks_for_its_square(after_train):
    typed(after_train, "BOOKBOOKS")
    assert "BOOKBOOKS Type the whole word, or tap the square" in after_train.text
    assert after_train.hook("move-total") is None


def test_a_word_alone_names_a_letter_that_the_set_lacks():
    player = typed(Player(classic(edition="it")), "AJ")
    assert player.hook("refusal") == "This set has no J tile: it can only be played as a blank."
    assert player.tap("blank").hook("move-total") == "2"


def test_erasing_a_word_alone_forgets_its_place():
    player = typed(Player(), "AT").tap("spot", "H7 down").tap("erase").tap("erase")
    assert player.stored["draft"] == {}


def test_a_tap_on_the_start_of_a_word_typed_alone_confirms_it_and_only_the_next_makes_a_blank():
    player = Player().tap("type", "TRAIN").tap("spot", "D8 across")
    assert player.tap("square", "D8").hook("move-total") == "12"
    assert player.tap("square", "D8").hook("move-total") == "8"


def test_offered_places_are_named_as_french_boards_name_them():
    player = Player(classic("H8 across AX")).tap("lettered-rows")
    player.tap("type", "AXE").tap("direction")
    assert player.hook("direction") == "down"
    assert re.fullmatch(r"\d+[A-O] down", place(player))


@pytest.mark.parametrize("typed", ["házsor", "ház|sor"])
def test_a_letter_does_not_join_one_that_is_on_the_board_already(typed):
    player = Player(classic("H8 across HÁZ", edition="hu")).enter(f"H8 across {typed}")
    assert faces(player) == ["S", "O", "R"]


def test_a_bar_keeps_two_typed_letters_apart():
    assert faces(Player(classic(edition="hu")).enter("H8 across z|szs")) == ["Z", "SZ", "S"]
