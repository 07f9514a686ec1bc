"""From the first visit to a game, and from its result to the next."""

import pytest

from scoring.lines import End, Exchange, Leftover, Pass
from tests.support import classic
from tests.support.duplicate_games import duplicate
from tests.support.player import Player
from tests.support.typist import Typist

TRAIN, ASK = "D8 across TRAIN", "I7 down ASK"
FINISHED = classic(TRAIN, ASK, End(1, (Leftover(), Leftover(("Q",)))))


def tried_out():
    return Player().enter(TRAIN).tap("place").enter(ASK).tap("place")


def test_words_on_the_practice_board_are_offered_as_the_first_turns():
    player = tried_out().enter("D9 down ROUBLE").tap("new-game")
    assert player.texts('[name="keep_tiles"] option')[0] == "Score as the first 2 turns"
    assert player.tap("start", keep_tiles="turns").sheet == classic(TRAIN, ASK)
    assert (player.totals, player.hook("move-total")) == ([12, 19], "18")
    tops = tried_out().tap("start", kind="duplicate", keep_tiles="turns")
    assert tops.hook("tops-total") == "31"


def test_tiles_of_another_set_are_not_dropped_unasked():
    player = tried_out().tap("start", edition="fr", keep_tiles="turns")
    assert ("another set" in player.notice, player.totals) == (True, [])
    assert player.tap("start", edition="fr", keep_tiles="").sheet == classic(edition="fr")


def test_set_up_chooses_the_way_of_entry_and_remembers_what_is_folded_away():
    player = Player().tap("start", mode="points", clock="on", clock_minutes="9", tie_break="on")
    assert player.state["flags"]["mode"] == "points"
    player.tap("start", kind="duplicate").tap("new-game")
    assert player.attributes('[name="clock_minutes"]', "value") == ["9"]
    assert player.all('[name="tie_break"][checked]')


def test_joining_half_way_is_offered_at_set_up_and_scores_no_tile_twice():
    player = tried_out().tap("start-half-way", keep_tiles="turns")
    assert (player.state["flags"]["panel"], player.totals) == ("join", [0, 0])
    assert player.square("I9") == "I9, K"


def test_a_long_word_copied_on_joining_gets_a_hint():
    player = Player(classic()).tap("carry-over", "tiles", turn="1").enter("B8 across TRAINERS")
    assert "in two parts" in player.hook("refusal")


def test_the_blank_key_marks_the_next_letter_and_nothing_is_added_until_it_comes():
    player = Player(classic()).enter("D8 across TRAI").tap("key", "N").tap("blank", "next")
    assert (player.hook("move-total"), player.tap("add").sheet.lines) == (None, ())
    assert player.tap("key", "S").sheet.lines == ()
    assert player.tap("add").sheet == classic("D8 across TRAINs")


@pytest.mark.parametrize(("tap", "total"), [(("erase",), "12"), (("square", "D8"), "8")])
def test_a_blank_that_waits_can_be_taken_back_or_given_to_a_tile(tap, total):
    assert Player().enter(TRAIN).tap("blank", "next").tap(*tap).hook("move-total") == total


def test_a_move_that_fails_for_want_of_a_typed_word_offers_to_lay_it():
    player = Typist().type("TRAIN").tap("add").tap("board").enter(ASK)
    assert player.hook("refusal") == "TRAIN was typed, and is not on the board yet."
    assert player.offers("lay")
    player.tap("lay").tap("spot", "D8 across").tap("add")
    assert (player.totals, player.hook("move-total")) == ([5, 0], "19")
    assert player.tap("add").totals == [5, 19]


def test_laying_can_be_left_with_the_move_as_it_was():
    player = Player(classic(TRAIN, 9)).enter("A1 across AX")
    assert "given as points" in player.hook("refusal")
    assert player.tap("lay").tap("laid").square("B1") == "B1, X"


def test_a_turn_with_no_move_has_no_figure_and_a_total_has_a_real_minus():
    player = Player(classic(-5, Exchange(), Pass())).post()
    assert player.texts("[data-line]") == ["−5 −5", "Exchange 0", "Pass −5"]
    assert player.texts("[data-line] b, [data-total]") == ["−5", "0", "−5", "0", "−5"]


@pytest.mark.parametrize(
    ("setup", "asked"), [({}, False), ({"rules": "wespa"}, True), ({"clock_minutes": 5}, True)]
)
def test_overtime_is_asked_for_only_with_a_clock_or_tournament_rules(setup, asked):
    assert bool(Player(classic(**setup)).tap("end").all("[data-overtime]")) == asked


def test_a_rematch_is_a_new_game_in_which_the_next_player_starts():
    player = Player(FINISHED).tap("points").tap("rematch")
    assert (player.sheet, player.state["fresh"]) == (classic(first=2), {"keepLast": True})
    assert player.state["flags"]["mode"] == "points"
    assert player.tap("rematch").notice


def test_a_tie_says_who_would_win_on_the_scores_before_the_racks():
    end = End(1, (Leftover(), Leftover(("X", "A"))))
    assert "before the racks, Player 2 would win" in Player(classic(291, 309, end)).post().text
    assert "would win" not in Player(classic(5, 5, End())).post().text


def test_a_game_kept_in_points_has_no_board_to_replay():
    assert not Player(classic(5, 9, End())).post().offers("replay-first")


@pytest.mark.parametrize("sheet", [FINISHED, duplicate((TRAIN,), (ASK,)).with_lines(End())])
def test_a_stored_game_is_replayed_from_either_end_and_nothing_changes_it(sheet):
    player = Player(sheet).tap("view-game").tap("replay-first")
    assert ("TRAIN +12" in player.texts("#replay-step[data-stamp]")[0], player.square("I9")) == (
        True,
        "I9, double letter",
    )
    assert player.tap("replay-last").square("I9") == "I9, K"
    assert player.tap("replay-back").square("I9") != "I9, K"
    assert "finished" in player.tap("undo").notice
    assert player.tap("add").sheet == sheet
    assert player.tap("reopen").sheet == sheet.reopened
    assert player.square("I9") == "I9, K"


@pytest.mark.parametrize("tap", ["challenge", "challenge-lost", "challenge-won", "agreed", "agree"])
def test_a_word_that_is_being_laid_cannot_be_scored_again(tap):
    player = Typist().type("TRAIN").tap("add").tap("board").tap("lay")
    assert player.tap(tap, agreed="12").notice
    assert len(player.sheet.lines) == 1


def test_a_challenge_says_whose_move_it_is_about():
    player = Player(classic(30)).tap("points")
    assert "The move of Player 1 for 30" in player.tap("challenge").text
    player.tap("close").tap("type-points", "2").tap("challenge")
    assert "The move of Player 2 for 2, which is not added yet" in player.text


@pytest.mark.parametrize("left_at", [tried_out, lambda: Player(classic(TRAIN)).tap("earlier")])
def test_any_stored_game_opens_from_the_list(left_at):
    player = left_at().tap("games").tap("view-game")
    assert (player.notice, player.state["flags"]["panel"]) == ("", "")


@pytest.mark.parametrize(("sheet", "action"), [(None, "new-game"), (classic(*[Pass()] * 4), "end")])
def test_a_page_hook_finds_one_button(sheet, action):
    assert len(Player(sheet).post().offers(action)) == 1


def test_after_a_failed_challenge_points_are_given_to_the_player_and_never_the_challenger():
    player = Player(classic(TRAIN, players=3)).tap("challenge-lost")
    assert player.attributes('[name="seat"]', "value") == ["2", "3"]
    assert player.offers("adjust") == ["take", "reward"]
    assert player.tap("adjust", "reward", seat="2", amount="10").totals == [22, 0, 0]


def test_undo_under_a_draft_names_the_line_that_it_took():
    player = Player(classic(TRAIN, ASK)).tap("type", "BAT").tap("undo")
    assert player.state["events"] == [["undone", "The last line, ASK +19, is undone."]]


def test_once_everyone_has_scored_the_top_is_the_primary_button_and_the_best_move_is_offered():
    player = Player(duplicate((None, 9, TRAIN))).post()
    assert player.attributes("#commit .primary", "data-action") == ["set-top"]
    assert player.offers("best-as-top")
    assert (player.tap("best-as-top").hook("tops-total"), player.square("D8")) == ("12", "D8, T")
