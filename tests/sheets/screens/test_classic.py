import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.lines import Pass
from scoring.sheet import Kind
from sheets.formats import limits
from tests.support import classic
from tests.support.player import Player
from tests.support.strategies import grid_games


def ended(sheet, went_out, **fields):
    player = Player(sheet).tap("end").fill("edit-end", "went_out", went_out)
    for name, text in fields.items():
        player.fill("edit-end", name.replace("_", "-"), text)
    return player.tap("finish")


def test_the_defaults_start_a_two_player_home_game():
    assert Player().tap("start").sheet == classic()


def test_tournament_rules_are_refused_for_three():
    assert "two players" in Player().tap("start", players="3", rules="wespa").notice


def test_a_move_tried_before_the_game_comes_along():
    assert Player().enter("D8 across TRAIN").tap("start").tap("add").totals == [12, 0]


@pytest.mark.parametrize(("fields", "lines"), [({}, 0), ({"keep_tiles": "on"}, 1)])
def test_practice_tiles_stay_only_if_asked(fields, lines):
    player = Player().enter("D8 across TRAIN").tap("place").tap("start", **fields)
    assert len(player.sheet.lines) == lines


def test_starting_a_game_is_answered_alone_so_that_the_last_is_stored_whole():
    player = Player(classic()).post({"action": "pass"}, {"action": "start"}, {"action": "pass"})
    assert (player.state["done"], player.sheet) == (1, classic(Pass()))
    player.post({"action": "start"}, {"action": "pass"})
    assert (player.state["done"], player.state["fresh"]) == (1, {"keepLast": True})


def test_the_edition_is_fixed_until_the_sheet_is_cleared():
    player = Player(classic(12))
    assert "stays fixed" in player.tap("edition", "fr").notice
    setup = player.tap("clear").tap("edition", "fr").sheet.setup
    assert (setup.kind, setup.edition.id) == (Kind.PRACTICE, "fr")
    assert player.tap("undo").tap("undo").sheet == classic(12)


@pytest.mark.parametrize(
    ("typed", "points"), [("12", 12), (" +012 ", 12), ("−5", -5), ("１２", 12), ("1,000", 1000)]
)
def test_points_are_read_as_people_type_them(typed, points):
    player = Player(classic()).tap("points").tap("type-points", typed).tap("add")
    assert (player.totals, player.state["inputs"]["points"]) == ([points, 0], "")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Type the points"), ("1.5", "“1.5” is not"), ("10000", "9,999"), ("9" * 99, "9,999")],
)
def test_bad_points_are_refused_and_stay_in_the_field(typed, cause):
    player = Player(classic()).tap("points").tap("type-points", typed).tap("add")
    assert cause in player.notice
    assert (player.sheet.lines, player.state["inputs"]["points"]) == ((), typed)


@pytest.mark.parametrize(("value", "totals"), [("take", [12, -10]), ("give", [12, 10])])
def test_a_penalty_goes_to_any_player_and_uses_no_turn(value, totals):
    player = Player(classic("D8 across TRAIN")).tap("adjust", value, seat="2", amount="10")
    assert player.totals == totals
    assert "Player 2 to play" in player.text


def test_a_word_taken_back_uses_the_turn_and_leaves_no_tile():
    player = Player(classic()).enter("D8 across TRAIN").tap("take-back")
    assert (player.totals, player.square("D8") == "D8, T") == ([0, 0], False)
    assert "Player 2 to play Player 1: TRAIN taken back" in player.text


def test_undoing_a_pass_made_by_a_slip_brings_the_typed_move_back():
    player = Player(classic()).enter("D8 across TRAIN").tap("pass")
    assert player.hook("move-total") is None
    assert player.tap("undo").tap("add").totals == [12, 0]
    assert player.tap("undo").hook("move-total") is None


def test_the_run_of_passes_brings_a_note_but_play_goes_on():
    player = Player(classic(*[Pass()] * 3)).tap("pass")
    assert "Everyone has passed twice" in player.text
    assert player.enter("D8 across TRAIN").tap("add").totals == [12, 0]


def test_mixing_points_and_the_board_says_that_the_board_is_incomplete():
    assert "The board is incomplete" in Player(classic(12)).post().text


@pytest.mark.parametrize("rack", ["XA", " x a ", "9", "-9"])
def test_a_rack_is_letters_or_a_value(rack):
    assert ended(classic(404, 406), "1", rack_2=rack).totals == [413, 397]


def test_the_result_is_itemised_with_the_overtime():
    player = ended(classic(404, 406, rules="wespa"), "1", rack_2="XA", overtime_1="1:01")
    assert "2nd Player 1 404 went out +18 −20 402" in player.text
    assert "Player 2 wins" in player.text


def test_the_tie_break_is_named():
    player = ended(classic(291, 309, tie_break=True), "1", rack_2="XA")
    assert "Player 2 wins" in player.text
    assert "The tie-break decides" in player.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rack_2": "X3"}, "no letter “3”"),
        ({"rack_2": "ABCDEFGH"}, "at most seven"),
        ({"rack_1": "A"}, "went out has no tiles"),
        ({"overtime_1": "1:75"}, "minutes and seconds"),
    ],
)
def test_a_bad_ending_is_refused_and_the_form_stays(fields, cause):
    player = ended(classic(1, 2), "1", **fields)
    assert cause in player.notice
    assert (player.sheet.end, player.state["flags"]["panel"]) == (None, "end")


def test_one_empty_rack_asks_whether_its_player_went_out():
    player = Player(classic(1, 2, 3, players=3)).tap("end").fill("edit-end", "rack-1", "Q")
    assert "go out?" not in player.text
    assert "Did Player 2 go out?" in player.fill("edit-end", "rack-3", "4").text
    assert "go out?" not in player.fill("edit-end", "went_out", "2").text


def test_taps_that_are_easily_misread_say_what_they_did():
    def remark(player):
        return " ".join(detail for name, detail in player.state["events"] if name == "remark")

    player = Player(classic("D8 across TRAIN"))
    assert "choose Challenge" in remark(player.tap("take-back"))
    assert "K is now a blank" in remark(player.enter("I7 down ASK").tap("blank"))
    assert "is undone" in dict(player.tap("undo").state["events"])["undone"]
    assert remark(player.tap("discard").tap("undo")) == ""


def test_an_ended_game_takes_no_more_lines_until_undo_reopens_it():
    player = ended(classic(1, 2), "nobody")
    assert "The game has ended." in player.tap("pass").notice
    assert player.tap("undo").tap("pass").sheet == classic(1, 2, Pass())


def test_a_full_sheet_refuses_another_line():
    full = classic().with_lines(*[Pass()] * limits.LINES)
    player = Player(full).tap("pass")
    assert (player.notice, player.sheet) == ("A sheet holds at most 2,000 lines.", full)


CHANGES = ["pass", "exchange", "take-back", "challenge-off", "clear", "finish", "adjust"]


@given(grid_games(), st.lists(st.sampled_from(CHANGES), min_size=1, max_size=3))
def test_undo_restores_each_state_before_and_redo_each_after(sheet, actions):
    player = Player(sheet)
    states = [sheet]
    for action in actions:
        if player.tap(action, seat="1", amount="5").sheet != states[-1]:
            states.append(player.sheet)
    for before in reversed(states[:-1]):
        assert player.tap("undo").sheet == before
    for after in states[1:]:
        assert player.tap("redo").sheet == after
