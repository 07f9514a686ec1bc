"""A night as its page runs it: the event is posted, and the reply holds the new one."""

from urllib.parse import urlencode

import pytest
from selectolax.lexbor import LexborHTMLParser

from scoring.lines import End, Leftover
from sheets.club.changes import CHANGES
from sheets.formats.event_document import write_event
from sheets.formats.game_link import write_fragment
from tests.support.club import link_to, second_round
from tests.support.night import Night, post
from tests.support.printed_games import duplicate


@pytest.mark.parametrize(
    ("players", "spread", "cause"),
    [(1, "50", "from 2 to 64 players, not 1"), (65, "50", "not 65"), (4, "lots", "0 to 999")],
)
def test_a_night_that_cannot_be_is_refused_with_the_cause(players, spread, cause):
    response = post("new", players=players, bye_spread=spread, seed=1)
    assert (response.status_code, cause in response.text) == (400, True)


def test_standings_count_a_tie_as_half_and_a_bye_by_the_nights_spread():
    night = Night(5, "+75").pair().score(1, " 412", "−8").score(2, "350", "350")
    assert night.texts("[data-standing]") == [
        "1 Player 1 1 0 +420",
        "2 Player 5 1 0 +75",
        "3 Player 3 0.5 0.5 0",
        "3 Player 4 0.5 0.5 0",
        "5 Player 2 0 1 −420",
    ]
    assert night.texts(".standings-notes") == ["High game: 412, by Player 1."]


def test_a_round_is_paired_once_however_often_that_is_asked():
    night = Night(4).pair()
    assert night.ask("pair", round=1, system="swiss", sure="1").json()["event"] == night.document


def test_pairing_asks_first_while_any_round_lacks_a_result():
    night = Night(2).pair()
    assert night.ask("pair", round=2, system="king").json() == {"ask": "pair"}
    night.pair(sure="1").score(1, "1", "2")
    assert night.ask("pair", round=3, system="king").json() == {"ask": "pair"}
    assert len(night.score(1, "3", "4", number=1).pair().event.rounds) == 3


def test_a_result_never_goes_to_players_who_have_since_moved():
    night = Night(4).pair()
    seen = night.at(1)
    for other in (2, 3):
        night.do("swap", **night.swap(1, other))
        assert (
            "changed meanwhile" in night.ask("result", **seen, first_score=1, second_score=2).text
        )


@pytest.mark.parametrize("score", ["", "4l2", "10000"])
def test_a_bad_score_names_its_table(score):
    night = Night(4).pair()
    refusal = night.ask("result", **night.at(2), first_score="400", second_score=score).text
    assert refusal.startswith("The result of table 2 is not saved.")


def test_a_forfeit_replaces_a_result_and_is_cleared_like_one():
    night = Night(2).pair().score(1, "400", "300")
    night.do("forfeit", **night.at(1), absent="first")
    assert night.texts("[data-standing]") == ["1 Player 2 1 0 +50", "2 Player 1 0 1 −50"]
    assert not night.score(1, "", "").event.game(1, 1).has_result


def test_a_latecomer_is_offered_the_player_with_the_bye():
    night = Night(3).pair().do("arrive", player=4, missed="nothing")
    assert night.texts("[data-change=seat]") == ["Play Player 3"]
    night.do("seat", round=1, player=4, other=3)
    assert (night.event.game(1, 2).players, night.texts("#no-table li")) == ((4, 3), [])


def test_a_leaver_is_not_paired_until_they_return():
    night = Night(3).do("leave", player=1, missed="nothing").pair("round-robin")
    assert night.event.round(1).table_of(1) is None
    assert night.do("return", player=1).pair(sure="1").event.round(2).table_of(1) == 1


def test_the_starter_and_a_repeat_are_marked():
    night = Night(2).pair().score(1, "300", "400")
    assert night.texts(".side") == ["Player 1 starts", "Player 2"]
    assert night.pair().texts(".side") == ["Player 2 starts", "Player 1 a repeat"]


@pytest.mark.parametrize(("players", "last_rounds"), [(4, [3, 6]), (5, [5])])
def test_the_organiser_is_told_when_a_round_robin_is_complete(players, last_rounds):
    night, told = Night(players), []
    for number in range(1, 8):
        if night.pair("round-robin", sure="1").texts("[data-all-have-met]", system="round-robin"):
            told.append(number)
    assert told == last_rounds


@pytest.mark.parametrize(("way", "start"), [("undo", "Undone: "), ("redo", "")])
def test_every_change_has_a_sentence_of_its_own(way, start):
    night = Night(4).pair()
    fields = night.at(1) | {"player": 1, "other": 2, "system": "king", "missed": "bye"}
    fields |= {"absent": "both", "first_score": 412, "second_score": 388}
    said = {
        name: night.texts("#did p", did=urlencode(fields | {"change": name}), way=way)[0]
        for name in CHANGES
    }
    assert said["result"] == f"{start}Player 1 412, Player 2 388 in round 1."
    assert len(set(said.values())) == len(CHANGES)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (link_to(350, 412, End()), "The player who went second won, 412 to 350."),
        (link_to(412, 350, End(), first=2), "The player who started won, 412 to 350."),
        (link_to(350, 350, End(2, (Leftover(5), Leftover()))), "won, 355 to 345."),
        (link_to(350, 350, End()), "a tie at 350"),
        (link_to(350, 412), "not finished"),
        (link_to(1, 2, 3, End(), players=3), "has 3 players"),
        (link_to(500, 9, End(None, (Leftover(0, 700),)), rules="wespa"), "more points lost"),
        (write_fragment(duplicate()), "not to a classic game"),
        (link_to(350, 412, End())[:-9], "cut short"),
        ("none", "not a game link"),
    ],
    ids=range(10),
)
def test_a_game_link_gives_its_result_or_the_cause(link, said):
    assert said in Night(2).pair().texts("#panel .note", panel="table", table=1, link=link)[0]


def test_a_round_or_a_panel_that_has_gone_gives_way():
    view = {"round": 9, "panel": "table", "table": 30}
    page = LexborHTMLParser(post("night", event=write_event(second_round()), **view).text)
    assert (page.css_first("#round").attrs["data-round"], page.css("#panel *")) == ("2", [])
