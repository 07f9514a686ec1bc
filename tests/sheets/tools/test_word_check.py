import pytest

from scoring.lines import Pass, Withdrawn
from tests.support import classic
from tests.support.player import Player


@pytest.fixture
def after_train():
    return Player(classic("D8 across TRAIN"))


def test_nothing_is_marked_until_the_check_is_ticked(after_train):
    assert "AXE In our list" not in after_train.enter("I7 down AXE").html
    assert "Collins" not in after_train.text


def test_each_word_is_marked_and_the_move_scores_all_the_same(after_train):
    after_train.tap("word-check").enter("I7 down AXE")
    assert "AXE In our list" in after_train.text
    assert "TRAINX Not in our list" in after_train.text
    assert len(after_train.all('[aria-label="Not in our list"]')) == 1
    assert "Letterpress, an open list. It is not Collins" in after_train.text
    assert after_train.tap("add").totals == [12, 25]


def test_typed_words_are_marked_too():
    player = Player().tap("word-check").tap("words").fill("type-word", "word-0", "quirkz")
    assert "QUIRKZ Not in our list" in player.text


def test_a_clubs_list_is_named_and_used(after_train, settings, tmp_path):
    (tmp_path / "Club.txt").write_text("trainx\n")
    settings.WORD_LISTS = {"en": str(tmp_path / "Club.txt")}
    after_train.tap("word-check").enter("I7 down AXE")
    assert "AXE Not in our list" in after_train.text
    assert "TRAINX In our list" in after_train.text
    assert "own, Club." in after_train.text
    assert "Collins" not in after_train.text


def test_an_edition_with_no_list_says_so_and_marks_nothing():
    player = Player(classic(edition="de")).tap("word-check").enter("H8 across JA")
    assert "this edition has no list" in player.text
    assert "There is no word list for the German edition." in player.text
    assert "AXE In our list" not in player.html


def test_a_missing_club_file_is_named(after_train, settings, tmp_path):
    settings.WORD_LISTS = {"en": str(tmp_path / "gone.txt")}
    assert "“gone.txt” was not found. No word is checked." in after_train.tap("word-check").text


@pytest.mark.parametrize("added", [True, False])
def test_a_won_challenge_hides_the_bad_word_and_takes_the_play_off(after_train, added):
    after_train.enter("I7 down AXE")
    if added:
        after_train.tap("add")
    assert (
        "AXE, TRAINX Not in our list (Letterpress)"
        in after_train.tap("challenge").tap("check-challenge").text
    )
    assert after_train.html.count("n our list") == 1
    after_train.tap("challenge-won")
    assert isinstance(after_train.sheet.lines[-1], Withdrawn)
    assert (after_train.totals, after_train.state["flags"]["panel"]) == ([12, 0], "")
    assert "Player 1 to play" in after_train.text


@pytest.mark.parametrize("added", [True, False])
def test_a_lost_challenge_leads_to_the_challengers_penalty(after_train, added):
    after_train.enter("I7 down ASK")
    if added:
        after_train.tap("add")
    assert "In our list (Letterpress)" in after_train.tap("challenge").tap("check-challenge").text
    assert after_train.tap("challenge-lost").state["flags"]["panel"] == "penalty"
    assert after_train.attributes('[name="seat"][checked]', "value") == ["1"]
    assert after_train.totals == [12, 19]


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        ([], "Enter or add the challenged play first."),
        (["D8 across TRAIN", Pass()], "Enter or add the challenged play first."),
        ([24], "so it has no words to check."),
    ],
)
def test_a_challenge_with_nothing_to_check_says_why(lines, sentence):
    assert sentence in Player(classic(*lines)).tap("challenge").text


def test_the_list_says_nothing_until_it_is_asked_about_this_play(after_train):
    assert "our list" not in after_train.tap("challenge").text
    assert "our list" not in after_train.tap("check-challenge").tap("close").tap("challenge").text
    assert after_train.tap("challenge-won").totals == [0, 0]
