import gzip

import pytest

from sheets.live import budget as searching
from sheets.tools import finder
from tests.support import classic
from tests.support.player import Player
from tests.support.printed_games import duplicate


def find(player, rack):
    return player.tap("find").fill("find-rack", "finder-rack", rack)


def moves(player):
    return player.offers("draft-found")


def test_words_come_by_length_and_points():
    text = " ".join(find(Player(), "qi?").text.replace("&nbsp;", " ").split())
    assert "3 tiles QIn 11 QIs 11 2 tiles QI 11" in text


def test_the_best_move_is_one_tap_from_being_the_draft():
    player = find(Player(classic("B8 across TRAINER")), "throbs")
    best = player.texts('[data-action="draft-found"] b')[0]
    assert int(best) >= 69
    player.tap("draft-found", moves(player)[0])
    assert (player.hook("move-total"), player.state["flags"]["panel"]) == (best, "")


def test_the_finder_is_out_of_sight_until_asked_for_and_forgets_the_last_players_rack():
    player = Player(classic()).post()
    assert player.all("#finder-rack") == []
    find(player, "QUIRK").tap("close")
    assert player.tap("find").state["inputs"]["finder-rack"] == "QUIRK"
    assert player.tap("close").tap("pass").tap("find").state["inputs"]["finder-rack"] == ""


def test_typing_never_swaps_the_field_and_later_taps_do_not_search_again(monkeypatch):
    player = Player().tap("find").painted()
    player.fill("find-rack", "finder-rack", "RETINA?").painted()
    assert moves(player)
    assert player.all("input") == []
    monkeypatch.delattr(finder, "find_moves")
    assert moves(player.post()) == moves(player.tap("more-words", "7")) == []


def test_long_lists_are_capped_and_go_on_when_asked():
    player = Player().tap("find").painted().fill("find-rack", "finder-rack", "RETIN??")
    assert len(gzip.compress(player.html.encode())) < 3000
    left = int(player.texts("#more-words-6")[0].removesuffix(" more"))
    assert player.tap("more-words", "6").texts("#more-words-6") == [f"{left - 200} more"]


def test_a_search_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(searching, "BUDGET_SECONDS", -1)
    text = find(Player(), "RETINAS").text
    assert text.count("ran out of time") == 2
    assert "no move" not in text


@pytest.mark.parametrize(
    ("edition", "rack", "sentence"),
    [
        ("en", "ABCDEFGH", "at most seven tiles, and this has 8"),
        ("en", "A<b>", "no letter “&lt;”"),
        ("en", "VV", "This rack has no move. Words from the rack alone These letters make no word"),
        ("de", "ABC", "There is no word list for the German edition."),
    ],
)
def test_a_rack_that_gives_nothing_says_why(edition, rack, sentence):
    assert sentence in find(Player(classic(edition=edition)), rack).text


@pytest.mark.parametrize("value", ["", "Z9:A", "H8:Ж", "A1:A A2:T", "H8"])
def test_a_move_that_cannot_stand_is_not_drafted(value):
    player = Player().tap("draft-found", value)
    assert player.notice
    assert player.stored["draft"] == {}


@pytest.mark.parametrize("action", ["find", "find-rack", "more-words", "draft-found"])
def test_a_running_tournament_game_refuses_the_finder(action):
    player = Player(classic("D8 across TRAIN", rules="wespa"))
    player.stored["draft"] = {"view": {"panel": "find"}, "finding": {"text": "ASK"}}
    assert "once the game has ended" in player.tap(action, "I8:S").notice
    assert not player.offers("find")
    assert not moves(player)


def test_an_ended_tournament_game_is_searched_at_any_turn():
    player = Player(classic("D8 across TRAIN", "I7 down ASK", rules="wespa"))
    player.tap("end").tap("finish", went_out="nobody")
    assert "has ended" in find(player, "AT").tap("draft-found", moves(player)[0]).notice
    find(player.tap("close").tap("review", "0"), "QUIRK")
    assert player.tap("draft-found", moves(player)[0]).hook("move-total") == "56"


@pytest.mark.parametrize(("rounds", "lacks"), [(2, False), (3, True)])
def test_the_finder_says_when_a_duplicate_board_lacks_a_top(rounds, lacks):
    assert ("The board lacks" in find(Player(duplicate(rounds=rounds)), "ASK").text) == lacks
