"""Where a house rule or a change at the table meets another feature."""

import pytest

from scoring.classic import fold
from scoring.classic.leaves import leave
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lines import Adjust, Cause, Movement, Order, Pass, Play, Presence, Swap
from scoring.rematch import head_starts
from scoring.sheet import Setup, Sheet
from scoring.squares import find_square
from tests.support import classic, grid_move
from tests.support.house_rules import save_players, untouched
from tests.support.player import Player

SWAPS = HouseRules(swap_blanks=True)
HEAD_START = Adjust(2, 50, Cause.HEAD_START)


@pytest.mark.parametrize("change", [Presence(3, Movement.SITS_OUT), Order((1, 3, 2))])
def test_later_turns_can_stay_with_their_players_when_a_change_is_deleted(change):
    sheet = classic(10, change, 20, 30, 40, 50, players=3)
    player = Player(sheet).tap("review", "1").tap("delete-line").tap("keep-seats")
    saved = player.tap("save-correction").sheet
    assert change not in saved.lines
    assert fold(saved).totals == fold(sheet).totals


def test_deleting_a_latecomers_joining_takes_their_empty_seat_away():
    player = save_players(Player(classic(10, 20)), join_3="lowest")
    player.tap("review", "2").tap("delete-line").tap("save-correction")
    assert player.sheet == classic(10, 20)
    assert player.tap("undo").totals == [10, 20, 10]


@pytest.mark.parametrize(
    ("move", "edition", "offered"),
    [("H8 across zA", "en", True), ("H8 across zZ", "en", False), ("H8 across kA", "it", False)],
)
def test_a_blank_is_swapped_only_for_a_tile_that_someone_could_hold(move, edition, offered):
    player = Player(classic(move, edition=edition, house=SWAPS)).tap("square", "H8")
    assert bool(player.offers("swap-blank")) == offered
    assert len(player.tap("swap-blank").sheet.lines) == 1 + offered


def test_a_swap_leaves_alone_the_leave_of_whoever_played_the_blank():
    play = Play(grid_move("D8 across tRAIN"), rack=tuple("?RAINTE"))
    assert leave(classic(play, Swap(find_square("D8")), Pass(), house=SWAPS), 1) == ("T", "E")


def test_totals_so_far_include_a_head_start():
    player = Player(classic(HEAD_START))
    assert untouched(player, "join")["total-2"] == "50"
    player.tap("carry-over", turn="1", **{"total-1": "100", "total-2": "120"})
    assert player.totals == [100, 120]
    assert untouched(player, "join")["total-2"] == "120"


def test_an_order_agreed_before_play_begins_with_whoever_then_starts():
    player = save_players(Player(classic(players=3)), order="1 3 2 4").tap("carry-over", turn="2")
    game = fold(player.sheet.with_lines(*[Pass()] * 4))
    assert [(each.round, each.seat) for each in game.entries] == [(1, 2), (1, 1), (1, 3), (2, 2)]


def test_a_latecomer_who_started_is_still_offered_as_the_starter():
    sheet = classic(Presence(3, Movement.JOINS, 5), 10, players=3, latecomers=1, first=3)
    assert untouched(Player(sheet), "names")["first"] == "3"


def test_a_head_start_is_not_the_beginning_of_play():
    player = Player(classic(HEAD_START, clock_minutes=25)).post()
    assert "to start the clock" in player.text
    assert "The centre star" in player.tap("words").fill("type-word", "word-0", "quiz").text


def test_corrected_head_starts_add_up_and_one_below_zero_is_none():
    sheet = classic(HEAD_START, HEAD_START, Adjust(1, -5, Cause.HEAD_START))
    assert head_starts(sheet) == {2: 100}


def test_a_leaver_is_not_asked_for_overtime():
    player = Player(classic(5, Presence(2, Movement.LEAVES), players=3, clock_minutes=25))
    assert player.tap("end").attributes("[data-overtime]", "data-overtime") == ["1", "3"]


def test_a_board_opened_from_a_link_names_its_rules_and_offers_them_for_a_game():
    player = Player(Sheet(Setup(house=HouseRules(8, 0)))).post()
    assert "House rules: racks of 8, no bonus." in player.text
    assert untouched(player, "new-game")["rack_size"] == "8"


def test_by_the_book_only_seven_tiles_earn_the_bonus():
    assert [BY_THE_BOOK.bonus_for(tiles) for tiles in (6, 7, 8)] == [0, 50, 0]


def test_a_word_typed_from_the_blank_stays_where_it_lies_through_a_swap():
    player = Player(classic("D8 across tRAIN", house=SWAPS)).enter("D8 down ASK")
    assert player.hook("move-total") == "7"
    assert player.tap("swap-blank").tap("add").totals == [8, 8]


@pytest.mark.parametrize(
    ("since", "stays"), [(Swap(find_square("D8")), False), (Presence(3, Movement.SITS_OUT), True)]
)
def test_a_play_can_be_challenged_off_until_the_next_turn(since, stays):
    player = Player(classic("D8 across tRAIN", since, players=3, house=SWAPS))
    assert "TRAIN" in player.tap("challenge").texts("#panel")[0]
    assert player.tap("challenge-won").totals == [0, 0, 0]
    assert (since in player.sheet.lines, fold(player.sheet).turn) == (stays, 2)


def test_a_leave_keeps_the_order_in_which_its_rack_was_typed():
    assert leave(classic(Play(grid_move("H8 across AT"), rack=tuple("ERATEDR"))), 1) == (*"EREDR",)
