import pytest

from scoring import gcg
from scoring.lines import Adjust, Cause, End, Leftover, Pass, Play, Withdrawn
from scoring.sheet import Kind, Setup, Sheet
from tests.support import classic, grid_move
from tests.support.player import Player
from tests.support.printed_games import EVERY_KIND

TRAIN, ASK, ROUBLE = MOVES = ("D8 across TRAIN", "I7 down ASK", "D9 down ROUBLE")
ENDED = End(1, (Leftover(), Leftover(("Q",))))


def at(index, *lines, **setup):
    return Player(classic(*lines, **setup)).tap("review", str(index))


def retype(player, move):
    player.post(*[{"action": "erase"}] * 8)
    return player.enter(move).tap("add")


def test_a_line_shows_its_board_its_sum_and_the_totals_then():
    player = at(1, *MOVES)
    assert "1 × 2 + 1 + 5 × 2 = 13" in player.text
    assert (player.totals, player.hook("move-total")) == ([12, 19], "19")
    assert player.square("I9") == "I9, K"
    assert player.square("D9") != "D9, R"


def test_stepping_through_every_kind_of_line_changes_nothing_and_ends_in_the_present():
    player = Player(EVERY_KIND).tap("review", "0").tap("earlier")
    for _ in EVERY_KIND.lines:
        assert player.state["flags"]["stage"] == "review"
        player.tap("later")
    assert (player.state["flags"]["stage"], player.sheet) == ("ended", EVERY_KIND)


@pytest.mark.parametrize("way_back", ["present", "discard", "later"])
def test_a_half_typed_move_outlasts_a_look_at_the_past(way_back):
    player = Player(classic(TRAIN, 30)).enter("I7 down AS")
    before = player.stored["draft"]
    player.tap("review", "0").tap("later").tap(way_back)
    assert player.stored["draft"] == before


def test_a_half_typed_move_outlasts_a_correction_and_its_undoing():
    player = Player(classic(TRAIN)).enter(ASK).tap("review", "0")
    assert retype(player, "D8 across BRAIN").tap("save-correction").hook("move-total") == "21"
    assert player.tap("review", "0").tap("undo").hook("move-total") == "19"


def test_the_preview_names_the_later_scores_that_change_and_saves_nothing():
    player = retype(at(0, TRAIN, ASK), "D8 across BRAIN")
    assert "Round 1 ASK Player 2 +19 → +21" in player.text
    assert player.tap("close").sheet == classic(TRAIN, ASK)


def test_a_forgotten_blank_is_one_tap_on_its_tile():
    player = at(0, TRAIN, ASK).tap("square", "D8").tap("add").tap("save-correction")
    assert player.totals == [8, 18]


def test_a_move_that_would_fall_is_named_and_flagged():
    player = retype(at(0, *MOVES), "E8 across RAIN")
    assert "TROUBLE, by Player 1 in round 2, would no longer stand. The move must" in player.text
    assert player.tap("save-correction").totals == [8, 18]
    assert "ROUBLE 0 8 cannot stand" in player.text


def test_a_move_that_would_fall_can_be_kept_as_its_points():
    player = retype(at(0, *MOVES), "E8 across RAIN").tap("keep-points", "2")
    assert player.tap("save-correction").totals == [26, 18]
    assert "ROUBLE +18 26 cannot stand" in player.text


def test_a_move_whose_square_is_taken_is_shown_where_it_was_put():
    player = retype(at(0, TRAIN, ASK), "D8 across TRAINS").tap("save-correction")
    player.tap("review", "1")
    assert "There is already a tile on I8." in player.text
    assert player.hook("move-total") is None
    assert player.square("I9") == "I9, K"
    assert player.tap("agreed").tap("agree", agreed="19").tap("save-correction").totals == [14, 19]


def test_a_move_that_cannot_stand_is_not_saved():
    player = retype(at(1, TRAIN, ASK), "A1 across ASK")
    assert player.notice == "The move must touch a tile already on the board."
    assert player.tap("save-correction").sheet == classic(TRAIN, ASK)


def test_saving_an_unchanged_line_says_so():
    assert at(0, 12).tap("add").notice == "That is what the sheet says already."


def test_a_missed_pass_shows_whose_turns_change_hands():
    player = at(1, 10, 20, 30).tap("insert", "pass")
    assert "Player 2 +20 → Player 1 +20" in player.text
    assert player.tap("save-correction").totals == [30, 30]


def test_a_deletion_can_leave_later_turns_with_their_players():
    player = at(1, 10, 20, 30).tap("delete-line").tap("keep-seats")
    assert "No later score changes." in player.text
    assert player.tap("save-correction").totals == [40, 0]


def test_a_missed_move_goes_in_before_the_line():
    player = at(1, TRAIN, ROUBLE).tap("insert-move").enter(ASK).tap("add").tap("save-correction")
    assert player.sheet == classic(*MOVES)


def test_points_typed_for_a_move_on_the_board_leave_its_tiles_down():
    player = at(0, TRAIN, ASK).tap("points").tap("type-points", "10").tap("add")
    assert player.tap("save-correction").sheet == classic(Play(grid_move(TRAIN), 10), ASK)


@pytest.mark.parametrize(
    ("typed", "taps", "agreed"), [(12, [], None), (10, [], 10), (10, ["keep-count"], None)]
)
def test_points_given_their_tiles_count_as_the_table_chooses(typed, taps, agreed):
    player = at(0, typed).tap("board").enter(TRAIN).tap("add")
    assert ("Count the table’s" in player.text) == (typed != 12)
    player.post(*({"action": action} for action in [*taps, "save-correction"]))
    assert player.sheet.lines == (Play(grid_move(TRAIN), agreed),)


def test_a_score_can_be_agreed_as_the_move_is_added():
    player = Player(classic()).enter(TRAIN).tap("agreed").tap("agree", agreed="10")
    assert player.totals == [10, 0]
    assert "TRAIN +10 10 we make it 12" in player.text


def test_an_agreed_score_outlasts_an_export():
    exported = gcg.write(classic(Play(grid_move(TRAIN), agreed=10))).text
    assert "TRAIN +10 10 we make it 12" in Player(gcg.read(exported).sheet).post().text


def test_the_ending_shows_its_racks_even_in_a_game_of_points():
    player = Player(classic(12, 19, ENDED)).tap("points").tap("review", "2")
    assert "Q" in player.texts("#deck small")
    assert player.tap("present").state["flags"]["mode"] == "points"


def test_a_score_can_be_agreed_for_the_last_play_and_dropped_again():
    player = Player(classic(TRAIN, Pass())).tap("agreed").tap("agree", agreed="0")
    assert player.tap("save-correction").sheet.lines[0].agreed == 0
    player.tap("agreed").tap("agree", "ours").tap("save-correction")
    assert player.sheet == classic(TRAIN, Pass())


def test_an_agreed_score_that_is_no_number_is_refused_and_the_move_kept():
    player = Player(classic()).enter(TRAIN).tap("agreed").tap("agree", agreed="ten")
    assert (player.notice, player.hook("move-total")) == ("“ten” is not a whole number.", "12")


def test_a_word_taken_back_can_be_made_to_count():
    player = at(0, TRAIN).tap("take-back").tap("save-correction")
    assert player.sheet.lines == (Withdrawn(grid_move(TRAIN)),)
    assert player.tap("review", "0").tap("count").tap("save-correction").sheet == classic(TRAIN)


def test_a_corrected_total_is_still_a_carried_over_one():
    player = at(0, Adjust(1, 120, Cause.CARRIED_OVER), 9).tap("add")
    assert player.attributes('[name="amount"]', "value") == ["120"]
    player.tap("adjust", seat="2", amount="102", way="give").tap("save-correction")
    assert player.sheet.lines[0] == Adjust(2, 102, Cause.CARRIED_OVER)


def test_a_missed_penalty_takes_no_line_away():
    player = at(0, Adjust(1, -5)).tap("penalty").tap("adjust", seat="2", amount="10", way="take")
    assert player.tap("save-correction").sheet.lines == (Adjust(2, -10), Adjust(1, -5))


def test_a_finished_game_keeps_its_ending_through_a_correction():
    player = at(1, 12, 91, ENDED).tap("type-points", "19").tap("add").tap("save-correction")
    assert (player.totals, player.state["flags"]["stage"]) == ([22, 9], "ended")
    assert "Went out +10 22 Tiles left −10 9 = Final 22" in player.text


def test_a_rack_at_the_end_can_be_corrected_or_the_ending_deleted():
    player = at(2, 12, 19, ENDED).tap("add").fill("edit-end", "rack-2", "E").tap("finish")
    assert (player.totals, player.state["flags"]["stage"]) == ([13, 18], "ended")
    player.tap("review", "2").tap("delete-line").tap("save-correction")
    assert player.sheet == classic(12, 19)


@pytest.mark.parametrize(
    "action", ["add", "pass", "exchange", "take-back", "challenge-off", "place", "lift", "adjust"]
)
def test_no_action_writes_to_the_sheet_while_the_board_is_wound_back(action):
    player = at(0, TRAIN, ASK).tap("square", "D8").tap(action, seat="1", amount="5")
    assert (player.sheet, player.state["flags"]["panel"]) == (classic(TRAIN, ASK), "correction")


def test_undo_first_drops_a_change_that_is_not_saved():
    player = at(0, TRAIN, ASK).tap("square", "D8").tap("undo")
    assert (player.hook("move-total"), player.sheet) == ("12", classic(TRAIN, ASK))


@pytest.mark.parametrize("value", ["2", "-1", "x", ""])
def test_a_line_that_is_not_there_is_refused(value):
    player = Player(classic(1, 2)).tap("review", value)
    assert (bool(player.notice), player.state["flags"]["stage"]) == (True, "play")


def test_who_started_is_previewed_and_undone_apart_from_the_names():
    player = Player(classic(10, 20)).tap("names").tap("rename", roster="1", first="2")
    assert "Player 1 +10 → Player 2 +10" in player.text
    assert player.tap("save-correction").totals == [20, 10]
    assert (player.tap("undo").totals, player.stored["roster"]) == ([10, 20], 1)
    assert player.tap("undo").stored["roster"] == 0


def test_a_duplicate_game_can_change_its_names():
    player = Player(Sheet(Setup(Kind.DUPLICATE, players=5))).tap("names")
    assert len(player.all("[data-seat]:not([hidden]) [data-name]")) == 5
    assert player.tap("rename", roster="1").stored["roster"] == 1


def test_a_game_is_joined_from_totals_and_unscored_tiles():
    totals = {"total-1": "120", "total-2": " 98 "}
    player = Player(classic()).tap("join").tap("carry-over", "tiles", turn="2", **totals)
    assert player.enter(TRAIN).tap("add").totals == [120, 98]
    assert "Unscored tiles: TRAIN" in player.text
    assert player.tap("laid").enter(ASK).tap("add").totals == [120, 117]


def test_a_game_that_has_begun_cannot_be_joined():
    player = Player(classic(12)).tap("carry-over", turn="1")
    assert player.notice == "A game can be joined only before its first turn is written."


def test_the_summary_has_the_chart_the_best_move_the_bingos_and_the_averages():
    player = Player(classic("D8 across PLAYERS", 9, Pass(), 12, ENDED)).post()
    assert "Player 1 40.0 80 1 Player 2 10.5 12 0" in player.text
    assert "Best word: PLAYERS 80 by Player 1 in round 1" in player.text
    # From 0 to 100 on a height of 150: 0, 80, 80 and 90.
    assert "38,160 127,40 215,40 304,25" in player.attributes("#summary polyline", "points")


@pytest.mark.parametrize("lines", [(), (-9999, 9999), (Adjust(1, 5),)])
def test_the_chart_copes_with_any_finished_game(lines):
    assert len(Player(classic(*lines, End())).post().all("#summary polyline")) == 4


def test_a_running_game_has_no_summary():
    assert Player(classic(12)).post().all("polyline") == []


@pytest.mark.parametrize(
    ("lines", "erased", "typed", "word"),
    [
        (["H8 across QAT", "H9 down UIT"], 3, "QUIT", "QUIT"),
        ([TRAIN, "G7 down BT"], 2, "BIT", "BIT"),
        ([TRAIN, "G7 down BT"], 1, "IT", "BIT"),
    ],
)
def test_a_correction_reads_letters_as_live_play_does(lines, erased, typed, word):
    player = at(1, *lines).tap("add").post(*[{"action": "erase"}] * erased).tap("type", typed)
    assert player.texts(".sums dt")[0] == word
    assert int(player.hook("move-total")) == Player(classic(*lines)).post().totals[1]


def test_a_move_with_two_readings_is_shown_as_it_was_played():
    assert at(1, TRAIN, "G7 down BIT").texts(".sums dt")[0] == "BIIT"


def test_points_are_marked_for_replacing_until_they_are_typed_on():
    player = at(0, 10)
    assert player.all("[data-loaded]")
    assert not player.tap("type-points", "10").all("[data-loaded]")
    assert not Player(classic(10)).tap("points").tap("type-points", "10").all("[data-loaded]")


@pytest.mark.parametrize("edit", ["take-back", "delete-line", "pass", "place"])
def test_taking_away_the_play_that_went_out_reopens_the_game_and_keeps_the_racks(edit):
    player = at(2, *MOVES, ENDED).tap(edit)
    assert "The game reopens" in player.text
    assert player.tap("save-correction").sheet.end is None
    assert player.totals == [12, 19]
    assert player.tap("end").state["inputs"]["rack-2"] == "Q"
    assert player.tap("undo").sheet.end == ENDED


def test_taking_back_any_other_play_leaves_the_ending():
    assert at(1, *MOVES, ENDED).tap("take-back").tap("save-correction").sheet.end == ENDED


def test_the_points_for_a_challenge_are_named_when_their_play_goes():
    lines = (TRAIN, Adjust(1, 5, Cause.CHALLENGE), ASK)
    assert "Player 1 keeps the 5 for the challenge" in at(0, *lines).tap("take-back").text
    assert "keeps the" not in at(2, *lines).tap("take-back").text
