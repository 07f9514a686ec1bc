"""The Players panel, filled in as the page would."""

from copy import deepcopy

import pytest

from scoring.lines import Adjust, Cause, End, Movement, Presence
from tests.support import classic
from tests.support.duplicate_games import duplicate
from tests.support.house_rules import changed_table, players_form, save_players
from tests.support.player import Player

CHANGES = {
    "a latecomer": {"join_4": "zero"},
    "from the lowest total": {"join_4": "lowest"},
    "sitting out": {"status_2": "sitting-out"},
    "leaving": {"status_1": "left"},
    "another order": {"order": "1 3 2 4"},
    "all at once": {"join_4": "lowest", "status_3": "left", "order": "4 1 3 2"},
}


def scoring(player, *scores):
    for points in scores:
        player.tap("points").tap("type-points", str(points)).tap("add")
    return player


def to_play(player):
    [seat] = player.attributes(".totals [aria-current] [data-total]", "data-total")
    return int(seat)


@pytest.mark.parametrize(("start", "points"), [("zero", 0), ("lowest", 20)])
def test_a_latecomer_starts_from_0_or_the_lowest_total_and_plays_last(start, points):
    player = Player(classic(30, 20, 5))
    assert player.tap("names").texts('[name="join-3"] option') == ["Remove", "From 0", "From 20"]
    assert save_players(player, join_3=start).totals == [35, 20, points]
    assert scoring(player, 1, 2, 3).totals == [38, 21, points + 2]


def test_a_latecomer_can_be_given_a_place_and_the_next_turn():
    player = save_players(Player(classic(30)), join_3="zero", order="1 3 2", turn="3")
    assert player.attributes(".totals [data-total]", "data-total") == ["1", "3", "2"]
    assert scoring(player, 1, 2, 3).totals == [33, 2, 1]


def test_one_who_joins_before_the_first_turn_is_no_latecomer():
    player = save_players(Player(classic()), join_3="zero")
    assert (player.sheet, player.stored["sheet"]["version"]) == (classic(players=3), 1)


@pytest.mark.parametrize("away", ["sitting-out", "left"])
def test_a_player_who_is_away_is_skipped_until_they_are_back(away):
    player = save_players(Player(classic(30, players=3)), status_2=away)
    assert player.attributes(".totals .away [data-total]", "data-total") == ["2"]
    assert scoring(player, 1, 2).totals == [32, 0, 1]
    assert to_play(save_players(player, status_2="playing")) == 3
    assert scoring(player, 3, 4, 5).totals == [36, 5, 4]


def test_before_the_first_turn_only_the_last_table_that_was_saved_counts():
    player = save_players(Player(classic(players=3)), status_1="sitting-out")
    assert to_play(player) == 2
    assert to_play(save_players(player, order="1 3 2 4")) == 3
    assert to_play(save_players(player, status_1="playing")) == 1
    assert save_players(player, order="1 2 3 4").sheet == classic(players=3)


def test_the_ending_asks_for_the_rack_of_one_who_sits_out_but_not_of_one_who_left():
    player = Player(classic(30, 90, 20, 25, players=4))
    save_players(player, status_2="left", status_3="sitting-out").tap("end")
    assert player.attributes("[data-rack]", "data-rack") == ["1", "3", "4"]
    for name, text in {"went_out": "1", "rack-3": "Q", "rack-4": "E"}.items():
        player.fill("edit-end", name, text)
    assert player.tap("finish").totals == [41, 90, 10, 24]
    assert player.attributes(".podium [data-total]", "data-total") == ["1", "4", "3", "2"]
    assert player.hook("left") == "2"


@pytest.mark.parametrize(
    "sheet",
    [classic(), classic(9, players=3, first=2), classic(9, rules="wespa"), changed_table()],
    ids=["new", "running", "tournament", "changed"],
)
def test_saving_the_form_as_it_opens_changes_nothing(sheet):
    player = save_players(Player(sheet))
    assert (player.notice, player.sheet, player.state["flags"]["panel"]) == ("", sheet, "")


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("lines", [(), (30, 20, 10, 5)], ids=["new", "running"])
def test_the_form_sent_twice_is_one_change_which_one_undo_takes_back(lines, change):
    sheet = classic(*lines, players=3)
    player = Player(sheet)
    form = players_form(player, roster="1", **CHANGES[change])
    once = deepcopy(player.tap("rename", **form).stored)
    assert player.sheet != sheet
    assert (player.tap("rename", **form).notice, player.stored) == ("", once)
    assert (player.tap("undo").sheet, player.stored["roster"]) == (sheet, 0)
    assert player.tap("redo").stored["sheet"] == once["sheet"]


@pytest.mark.parametrize("change", CHANGES)
def test_a_game_by_the_book_is_version_1_again_once_its_only_change_is_undone(change):
    player = scoring(Player().tap("start", players="3"), 30, 20, 10)
    before = deepcopy(player.stored["sheet"])
    assert before["version"] == 1
    assert save_players(player, **CHANGES[change]).stored["sheet"]["version"] == 2
    assert player.tap("undo").stored["sheet"] == before
    assert player.tap("redo").stored["sheet"]["version"] == 2


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"status_1": "left"}, "Two players must stay"),
        ({"status_1": "sitting-out", "status_2": "sitting-out"}, "Someone has to keep playing"),
        ({"order": "1 1 3"}, "The players have changed meanwhile"),
    ],
)
def test_a_refused_form_stays_open_and_changes_nothing(changes, refusal):
    player = save_players(Player(classic(30)), **changes)
    assert refusal in player.notice
    assert (player.sheet, player.state["flags"]["panel"]) == (classic(30), "names")


@pytest.mark.parametrize(
    ("sheet", "may_join", "may_leave"),
    [
        (classic(9, players=5), True, True),
        (classic(9, players=6), False, True),
        (classic(9, rules="wespa"), False, False),
        (classic(9, End()), False, False),
        (duplicate(), True, False),
    ],
)
def test_the_panel_offers_only_what_the_game_allows(sheet, may_join, may_leave):
    player = Player(sheet).tap("names")
    offered = (player.all("[data-add-player]"), player.all('[name="status-1"]'))
    assert tuple(map(bool, offered)) == (may_join, may_leave)


def test_a_latecomer_to_a_duplicate_game_has_nothing_for_the_rounds_missed():
    player = Player(duplicate(("D8 across TRAIN", 10, 12)))
    form = players_form(player, join_3="zero")
    assert player.tap("rename", **form).tap("rename", **form).totals == [10, 12, 0]
    assert scoring(player.tap("choose", "3"), 19).totals == [10, 12, 19]
    assert player.stored["sheet"]["version"] == 1


def test_a_latecomer_to_a_game_with_an_arbiter_was_absent_and_leaves_no_gap():
    player = Player(duplicate(("D8 across TRAIN", 10, 12, 9, 9), players=4))
    assert "missing" not in player.tap("rename", **{"join-5": "zero"}).tap("end").text


@pytest.mark.parametrize(("players", "offered"), [(14, False), (15, True)])
def test_solos_are_offered_as_the_sixteenth_joins(players, offered):
    player = Player(duplicate((30, 30), players=players)).tap("names")
    assert ("a solo usually earns +10" in player.text) is offered


def test_a_rematch_tells_the_page_whose_names_to_keep():
    lines = (Adjust(3, 40, Cause.HEAD_START), 9, Presence(2, Movement.LEAVES), End())
    player = Player(classic(*lines, players=3)).tap("rematch")
    assert (player.totals, to_play(player)) == ([0, 40], 2)
    assert player.state["fresh"]["seats"] == [1, 3]
