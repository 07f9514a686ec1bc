"""An arbiter's taps, and where solos and rulings show."""

import json
from pathlib import Path

import pytest

from scoring.duplicate import fold
from scoring.formulas import FORMULAS, SEVEN_AND_EIGHT
from scoring.lines import End
from scoring.sheet import Setup, Sheet
from sheets.formats import limits
from sheets.formats.document import DocumentError, read_sheet, write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from sheets.forms import SetupForm
from tests.support.duplicate_games import club_night, duplicate, with_solos
from tests.support.player import CLIENT, Player

FROZEN = json.loads((Path(__file__).parents[2] / "fixtures/v3/rulings.json").read_text())


def arbiter(*rounds):
    return Player(with_solos(duplicate(*rounds, players=3))).tap("points")


def slip(player, points, decision=None):
    player.tap("type-points", str(points))
    return player.tap("ruling", decision) if decision else player.tap("add")


def up_next(player):
    return player.attributes(".totals [aria-current] [data-total]", "data-total")


@pytest.mark.parametrize(
    ("players", "choice", "solos"),
    [(15, "", False), (16, "", True), (6, "on", True), (64, "off", False)],
)
def test_solos_go_by_the_size_of_the_field_unless_chosen(players, choice, solos):
    sheet = Player().tap("start", kind="duplicate", players=str(players), solos=choice).sheet
    assert sheet.setup.solos is solos
    assert SetupForm(SetupForm.data_for(sheet)).sheet() == sheet


def test_solos_can_be_switched_on_in_a_running_game():
    player = Player(duplicate((30, 30, 20, 20), players=3)).tap("names")
    assert player.tap("rename", solos="on").totals == [40, 20, 20]
    assert player.tap("undo").stored["sheet"]["version"] == 1


def test_a_game_at_home_has_no_word_of_rulings():
    player = Player(duplicate((30, 30, 20))).tap("cell", "1")
    assert not any(word in player.text.lower() for word in ("ruling", "solo", "warning"))
    assert player.tap("ruling", "zero").notice


def test_a_ruling_stands_in_for_add_and_is_undone_with_its_score():
    player = slip(arbiter(), 28, "penalty")
    assert (player.totals, up_next(player)) == ([23, 0, 0], ["2"])
    assert (player.tap("undo").sheet.lines, up_next(player)) == ((), ["1"])


def test_a_ruling_just_after_add_is_for_that_score_and_warnings_do_not_stack():
    player = slip(arbiter(), 28).tap("ruling", "penalty")
    assert (player.totals, up_next(player)) == ([23, 0, 0], ["2"])
    assert "has a ruling already" in player.tap("ruling", "warning").notice


def test_a_ruling_with_no_score_to_go_with_is_refused():
    assert "score first" in arbiter().tap("ruling", "warning").notice
    assert "not absent" in slip(arbiter(), 9, "absent").notice


def test_a_zero_needs_no_move_and_a_new_score_lifts_it():
    player = slip(slip(arbiter().tap("ruling", "zero"), 20), 18)
    assert (player.totals, up_next(player)) == ([0, 30, 18], [])
    assert slip(player.tap("choose", "1"), 25).totals == [35, 20, 18]


def test_a_move_that_was_given_a_zero_is_not_offered_as_the_top():
    player = slip(slip(slip(arbiter(), 90, "zero"), 20), 18)
    assert "Use the best, 20" in player.text


def test_an_absent_player_is_passed_over_and_is_no_missing_score():
    player = slip(slip(arbiter().tap("ruling", "absent"), 20), 20).tap("best-as-top")
    assert up_next(player.tap("next-round")) == ["2"]
    slip(slip(slip(player.tap("choose", "1"), 9), 9), 9)
    assert "missing" not in player.tap("end").text


def test_a_ruling_is_corrected_from_the_sheet():
    player = slip(slip(slip(arbiter(), 28, "zero"), 20), 20).tap("cell", "1 1")
    assert player.texts('[name="ruling-1"] [selected]') == ["Zero"]
    assert player.tap("save-round", **{"ruling-1": "penalty-conduct"}).totals == [33, 20, 20]
    player.tap("cell", "1 1").tap("save-round", **{"ruling-1": "absent", "cell-1": "28"})
    assert "Player 1 has a score" in player.notice


def test_a_ruling_can_still_be_lifted_once_solos_are_switched_off():
    player = slip(arbiter(), 28, "penalty").tap("names").tap("rename", solos="off")
    assert player.tap("cell", "1 1").texts('[name="ruling-1"] [selected]') == ["Penalty"]


def test_a_whole_large_round_waits_with_a_top_that_changes_later_rounds():
    sheet = duplicate(("D8 across TRAIN",), ("I7 down ASK",), players=64)
    cells = {f"cell-{seat}": "7" for seat in range(1, 65)}
    player = Player(sheet).tap("cell", "1").tap("save-round", **cells, **{"cell-0": ""})
    assert player.tap("save-correction").totals == [7] * 64


def test_the_frozen_game_shows_its_extras_apart_wherever_its_totals_stand():
    player = Player(read_sheet(FROZEN)).post()
    assert (player.stored["sheet"], player.totals) == (FROZEN, [22, 25, 28, 40])
    assert player.texts("#result-text p")[2].endswith(": moves 30, 2 warnings, 1 penalty −5")
    figures = player.texts("#result-figures tr:nth-child(2) td")
    assert " ".join(figures) == "1 40 -2 95.2 1 30 1 10 0 0 0 0 0"
    assert player.texts("#replay-step")[-1].startswith("Round 2 · Solo for Player 4")
    listed = CLIENT.post("/games/describe/", {"games": [player.stored]}, "application/json")
    assert [each["total"] for each in listed.json()["games"][0]["players"]] == [40, 28, 25, 22]
    sums = player.tap("print").texts(".print-sums tr")
    assert (sums[0], sums[1]) == ("Moves12302830", "Solos+10 (1)+10 (1)")


@pytest.mark.parametrize("moves", ["1,2,3,4,5", "1,x", "10000", "1_0", "Z9:A", 7])
def test_a_damaged_row_of_scores_is_refused(moves):
    with pytest.raises(DocumentError, match="line 1"):
        read_sheet(FROZEN | {"lines": [{"line": "scores", "round": 1, "moves": moves}]})


def test_undo_steps_back_over_the_packing_of_a_round():
    player = arbiter((30, 30, 20, 20))
    before = player.sheet
    assert len(slip(player, 9).sheet.lines) == 3
    assert (player.tap("undo").sheet, up_next(player)) == (before, ["1"])


def test_sixty_four_players_over_forty_rounds_stay_far_within_the_limits():
    player = Player(club_night(64, rounds=39))
    for points in range(10, 74, 16):
        taps = [("type-points", str(points)), ("add", "")] * 16
        player.post({"action": "points"}, *({"action": a, "value": v} for a, v in taps))
    assert len(fold(player.sheet).round(40).scores) == 64
    assert len(player.sheet.lines) < limits.LINES / 4
    assert len(json.dumps(player.stored)) < limits.REQUEST_BYTES / 8
    finished = player.sheet.with_lines(End())
    assert read_fragment(write_fragment(finished)) == finished == read_sheet(write_sheet(finished))


@pytest.mark.parametrize("formula", FORMULAS)
def test_three_warnings_are_free_and_five_in_every_other_formula(formula):
    player = Player().tap("start", kind="duplicate", players="5", formula=formula, mode="points")
    for _ in range(6):
        slip(player, 20, "warning").tap("next-round")
    assert player.totals[0] == (105 if formula == "normal" else 115)


def with_an_absentee():
    player = arbiter().tap("choose", "3").tap("ruling", "absent")
    for _ in range(3):
        slip(slip(player, 30), 20).tap("best-as-top").tap("next-round")
    assert player.totals == [120, 60, 0]
    return player


@pytest.mark.parametrize("edit", [{"cell-3": "0"}, {"ruling-3": "zero"}, {"ruling-3": "conduct"}])
def test_editing_an_absent_players_cell_leaves_the_later_solos(edit):
    player = with_an_absentee().tap("cell", "2 3").tap("save-round", **edit)
    assert fold(player.sheet).round(3).solo == 1


def test_a_slip_that_turns_up_late_leaves_the_later_solos_and_is_undone_in_one_step():
    player = with_an_absentee().tap("show-round", "1").tap("choose", "3")
    before = player.sheet
    assert slip(player, 9).totals == [120, 60, 9]
    assert player.tap("undo").sheet == before


def test_a_ruling_never_goes_to_another_player_than_the_one_tapped():
    player = slip(arbiter(), 31).tap("choose", "3").tap("ruling", "penalty")
    assert ("score first" in player.notice, player.totals) == (True, [31, 0, 0])


@pytest.mark.parametrize("second", ["warning", "penalty", "zero"])
@pytest.mark.parametrize("first", ["warning", "penalty", "zero"])
def test_a_key_alone_never_replaces_a_ruling(first, second):
    player = slip(arbiter(), 30, first).tap("choose", "1")
    before = player.sheet
    assert "has a ruling already" in player.tap("ruling", second).notice
    assert player.sheet == before


def test_a_score_typed_over_a_zero_on_the_sheet_lifts_it():
    player = slip(arbiter(), 12, "zero").tap("cell", "1 1")
    assert player.tap("save-round", **{"cell-1": "30", "ruling-1": "zero"}).totals == [30, 0, 0]


def drawn_for_five():
    return Player().tap("start", kind="duplicate", players="5").tap("draw", "1")


@pytest.mark.parametrize(("decision", "points"), [("warning", 102), ("penalty", 97)])
def test_a_doubtful_move_waits_with_its_ruling(decision, points):
    player = drawn_for_five().enter("D8 across ZQXJK").tap("ruling", decision)
    assert ("Score 0 for this move?" in player.text, player.totals[0]) == (True, 0)
    assert player.tap("rule", "count").totals[0] == points
    assert fold(player.sheet).round(1).extras[1].warnings == (decision == "warning")


def test_a_doubtful_move_that_scores_0_is_counted_among_the_zeros():
    player = drawn_for_five().enter("D8 across ZQXJK").tap("add").tap("rule", "zero")
    standing = fold(player.sheet).standings[0]
    assert (standing.total, standing.extras.zeros) == (0, 1)


@pytest.mark.parametrize(
    ("tap", "choice", "points"),
    [(("add",), "best", 48), (("add",), "given", 30), (("ruling", "penalty"), "best", 43)],
)
def test_an_arbiter_is_offered_the_best_score_of_a_first_word(tap, choice, points):
    player = Player().tap("start", kind="duplicate", players="5").enter("H8 down QUITE").tap(*tap)
    assert "scores 48 at D8 across" in player.text
    assert player.tap("pay-first-move", choice).totals[0] == points
    assert player.enter("D8 across QUITE").tap("add").totals[1] == 48


def test_a_first_word_at_home_counts_where_it_is_put():
    player = Player().tap("start", kind="duplicate", players="2").enter("H8 across QUITE")
    assert player.tap("add").totals == [30, 0]


def test_a_new_game_after_one_without_solos_goes_by_the_size_of_the_field():
    player = Player(duplicate((30, 30), players=16)).tap("new-game")
    assert player.all('[name="solos"]')
    assert not player.all('[name="solos"] [selected]')


def test_a_new_game_can_be_set_up_from_the_board_of_a_formulas_move():
    assert Player(Sheet(Setup(formula=SEVEN_AND_EIGHT))).tap("new-game").all('[name="formula"]')


def test_the_keys_in_their_panel_rule_on_the_move_entered_and_close_it():
    player = Player().tap("start", kind="duplicate", players="5").enter("D8 across QUITE")
    assert player.tap("rulings").state["flags"]["panel"] == "rulings"
    assert player.tap("ruling", "penalty").totals[0] == 43
    assert not player.state["flags"].get("panel")
