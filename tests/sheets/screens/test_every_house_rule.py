"""Corrections, undo, links and GCG at a table that has every house rule and has changed."""

from copy import deepcopy

import pytest

from scoring import gcg
from scoring.classic import fold
from scoring.gcg.reasons import Loss
from scoring.house_rules import HouseRules
from scoring.lines import Adjust, Cause, End, Leftover, Order, Swap
from scoring.squares import find_square
from scoring.tracking import track
from sheets.formats.document import write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from tests.support import classic
from tests.support.house_rules import CHANGED_TOTALS, changed_table, save_players
from tests.support.move_links import link_of
from tests.support.player import Player
from tests.support.six_players import six_finished
from tests.support.typist import Typist


def deleting(player):
    return player.tap("delete-line")


def retyping(letters, erased):
    def correction(player):
        player.tap("add").post(*[{"action": "erase"}] * erased)
        return player.tap("type", letters).tap("add")

    return correction


def test_the_table_comes_to_its_totals():
    player = Player(changed_table()).post()
    assert player.attributes(".totals [data-total]", "data-total") == ["2", "1", "3", "4"]
    assert player.totals == CHANGED_TOTALS
    assert "Player 1 to play" in player.text


@pytest.mark.parametrize(
    ("line", "correction", "totals"),
    [
        pytest.param(0, deleting, [49, 70, 20, 22], id="no head start"),
        pytest.param(1, retyping("D", 1), [51, 110, 20, 23], id="tRAINERD before the swap"),
        pytest.param(1, retyping("TRAINERS", 8), [53, 110, 20, 22], id="the T was never a blank"),
        pytest.param(2, deleting, [49, 108, 20, 22], id="no swap"),
        pytest.param(3, retyping("N", 3), [49, 73, 20, 22], id="THROWN earns no bonus"),
        pytest.param(4, lambda player: player.tap("pass"), [49, 110, 0, 22], id="before the join"),
        pytest.param(4, deleting, [51, 110, 0, 20], id="a turn less before the join"),
        pytest.param(7, deleting, [49, 110, 22, 20], id="nobody sat out"),
        pytest.param(12, deleting, [58, 101, 20, 22], id="no new order"),
    ],
)
def test_a_correction_is_scored_by_the_rules_and_can_be_undone(line, correction, totals):
    player = correction(Player(changed_table()).tap("review", str(line))).tap("save-correction")
    assert (player.notice, player.totals) == ("", totals)
    corrected = player.sheet
    assert player.tap("undo").sheet == changed_table()
    assert player.tap("redo").sheet == corrected


@pytest.mark.parametrize("line", range(len(changed_table().lines)))
def test_whichever_line_is_deleted_the_others_stay_and_the_game_can_be_finished(line):
    sheet = changed_table()
    player = deleting(Player(sheet).tap("review", str(line))).tap("save-correction")
    kept = sheet.lines[:line] + sheet.lines[line + 1 :]
    assert list(map(type, player.sheet.lines)) == list(map(type, kept))
    before = sum(player.totals)
    player.tap("points").tap("type-points", "7").tap("add").tap("end").tap("finish")
    assert player.sheet.end
    assert sum(player.totals) == before + 7


def test_a_swap_that_was_missed_is_put_in_before_the_word_that_gains_by_it():
    sheet = classic("D8 across tRAIN", "I7 down ASK", house=HouseRules(swap_blanks=True))
    player = Player(sheet).tap("review", "1").tap("insert-move").tap("square", "D8")
    assert player.tap("swap-blank").tap("save-correction").totals == [8, 19]


def test_a_swap_returns_no_blank_once_its_tile_is_corrected_to_a_real_one():
    player = retyping("TRAINERS", 8)(Player(changed_table()).tap("review", "1"))
    left = track(player.tap("save-correction").sheet).left
    assert (left["?"], left["T"]) == (1, 5)


def test_every_step_is_undone_and_redone_to_the_same_stored_sheet():
    player = Player(changed_table())
    steps = [
        lambda: player.tap("square", "D15").tap("swap-blank"),
        lambda: save_players(player, join_5="lowest", status_3="playing", order="5 4 3 2 1"),
        lambda: player.tap("exchange-these", tiles="QV"),
        lambda: deleting(player.tap("review", "2")).tap("save-correction"),
        lambda: player.tap("end").tap("finish"),
    ]
    sheets = [write_sheet(changed_table()), *(deepcopy(step().stored["sheet"]) for step in steps)]
    assert len(set(map(repr, sheets))) == len(sheets)
    for sheet in reversed(sheets[:-1]):
        assert player.tap("undo").stored["sheet"] == sheet
    for sheet in sheets[1:]:
        assert player.tap("redo").stored["sheet"] == sheet


def test_a_sheet_without_its_history_is_undone_line_by_line_as_far_as_the_head_start():
    player = Player(changed_table())
    for _ in changed_table().lines:
        player.tap("undo")
    assert player.sheet.lines == (Adjust(2, 40, Cause.HEAD_START),)


@pytest.mark.parametrize("sheet", [changed_table(), changed_table(End()), six_finished()])
def test_a_game_link_holds_it_all(sheet):
    assert read_fragment(write_fragment(sheet)) == sheet


@pytest.mark.parametrize(
    ("fields", "word", "begins", "points"),
    [
        ({}, "PLAYERS", "/move/1/en/PLAYERS/", 62),
        ({"rack_size": "9", "swap_blanks": "on"}, "PLAYERS", "/move/1/en/PLAYERS/", 62),
        ({"rack_size": "9", "bonus": "0"}, "PLAYER", "/move/1/en/PLAYER/", 11),
        ({"bonus": "35"}, "PLAYERS", "/move/2/en/rack-7.bonus-35/PLAYERS/", 47),
        ({"bonus": "0"}, "PLAYERS", "/move/2/en/rack-7.bonus-0/PLAYERS/", 12),
        ({"rack_size": "8"}, "TRAINERS", "/move/2/en/rack-8.bonus-50/TRAINERS/", 58),
    ],
)
def test_a_move_link_carries_the_rules_only_if_they_change_its_score(
    client, fields, word, begins, points
):
    link = link_of(Typist().tap("start", mode="words", **fields).type(word))
    assert link.startswith(begins)
    assert f"data-move-total>{points}<" in client.get(link).text


def test_gcg_export_names_each_line_that_it_cannot_hold():
    export = gcg.write(changed_table())
    assert {(each.index, each.reason, each.points) for each in export.omissions} == {
        (14, Loss.HOUSE_RULES, 0),
        (0, Loss.FREE_POINTS, 40),
        (1, Loss.OVERFULL_MOVE, 49),
        (2, Loss.SWAPPED_BLANK, 0),
        (3, Loss.CANNOT_STAND, 0),
        (4, Loss.POINTS_ONLY, 20),
        (5, Loss.FREE_POINTS, 20),
        *((index, Loss.CHANGE_AT_THE_TABLE, 0) for index in (5, 7, 10, 11, 12)),
        (9, Loss.CANNOT_STAND, 0),
        (13, Loss.POINTS_ONLY, 9),
    }


def test_the_export_panel_says_so():
    notes = " ".join(Player(changed_table()).tap("export-gcg").texts("#panel .note"))
    for what in ("house rules", "more than seven tiles", "swapping a blank", "who comes or goes"):
        assert what in notes


@pytest.mark.parametrize(
    ("house", "totals", "losses"),
    [
        (HouseRules(bonus=35), [51 + 10, -10], [Loss.HOUSE_RULES]),
        (HouseRules(count_leftovers=False), [66, 0], [Loss.HOUSE_RULES]),
        (HouseRules(turn_seconds=60, six_scoreless=True, swap_blanks=True), [76, -10], []),
    ],
)
def test_the_file_has_the_tables_own_scores(house, totals, losses):
    end = End(1, (Leftover(), Leftover(("Q",))))
    export = gcg.write(classic("D8 across TRAINER", end, house=house))
    assert [each.reason for each in export.omissions] == losses
    assert list(fold(gcg.read(export.text).sheet).totals.values()) == totals


@pytest.mark.parametrize(
    ("sheet", "version"),
    [
        (classic("D8 across tRAIN", Adjust(2, -10), players=4, tie_break=True), 1),
        (classic(players=5), 2),
        (classic(house=HouseRules(turn_seconds=60)), 2),
        (classic(Adjust(2, 40, Cause.HEAD_START)), 2),
        (classic("D8 across tRAIN", Swap(find_square("D8"))), 2),
        (classic(9, Order((1, 3, 2)), players=3), 2),
        (classic(players=3, latecomers=1), 2),
    ],
)
def test_a_sheet_takes_version_2_only_for_what_version_1_cannot_hold(sheet, version):
    assert write_sheet(sheet)["version"] == version
