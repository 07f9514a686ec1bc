"""What the night's page says when an organiser slips, or a player comes or goes."""

from urllib.parse import urlencode

import pytest

from scoring.lines import End
from tests.support.club import link_to
from tests.support.night import Night


@pytest.mark.parametrize(("score", "marks"), [(4120, 1), (41, 1), (-8, 1), (100, 0), (999, 0)])
def test_an_unusual_score_is_saved_but_marked_and_named_before_pairing(score, marks):
    night = Night(4).pair().score(1, "400", "300").score(2, "388", str(score))
    assert night.event.game(1, 2).scores == (388, score)
    assert night.texts("[data-table='2'] .second mark") == ["check the score"] * marks
    assert night.texts("[data-to-check]") == ["Table 2 has an unusual score."] * marks


def test_pairing_asks_about_a_correction_that_is_not_saved():
    night = Night(4).pair().score(1, "400", "300").score(2, "400", "300")
    pair, typed = {"round": 2, "system": "king"}, "score-1-4-3"
    assert night.ask("pair", **pair, unsaved=typed).json() == {"ask": "pair"}
    assert night.texts("#panel :is(h2, li)", panel="pair", unsaved=typed) == [
        "A correction is not saved",
        "Round 1, table 2",
    ]
    assert "event" in night.ask("pair", **pair, unsaved=typed, sure="1").json()
    assert "event" in night.ask("pair", **pair, unsaved="score-1-1-3 score-2-1-2").json()


def test_missing_results_are_named():
    night = Night(6).pair().score(2, "400", "300")
    assert night.texts("#panel li", panel="pair") == ["Round 1, table 1", "Round 1, table 3"]


def test_taking_back_a_round_asks_only_if_results_would_go():
    night = Night(6).pair()
    assert "event" in night.ask("take-back", round=1).json()
    night.score(1, "400", "300").do("forfeit", **night.at(3), absent="both")
    assert night.ask("take-back", round=1).json() == {"ask": "take-back"}
    assert night.texts("#panel p", panel="take-back") == ["Its 2 results go with it."]
    assert night.do("take-back", round=1, sure="1").event.rounds == ()


@pytest.mark.parametrize("other", [3, 5])
def test_one_swap_from_two_tabs_does_not_undo_itself(other):
    night = Night(5).pair()
    seen = night.swap(1, other)
    assert "changed meanwhile" in night.do("swap", **seen).ask("swap", **seen).text


def test_one_change_of_starter_from_two_tabs_does_not_undo_itself():
    night = Night(2).pair()
    seen = night.at(1)
    assert night.do("start", **seen).event.game(1, 1).players == (2, 1)
    assert "changed meanwhile" in night.ask("start", **seen).text


def test_only_a_swap_that_can_be_made_is_offered():
    night = Night(7).pair().score(1, "400", "300")
    assert night.texts("#swap", panel="player", player=1) == []
    assert night.texts("#swap optgroup option", panel="player", player=3) == ["5", "6", "7"]
    assert night.texts("#swap optgroup option", panel="player", player=7) == ["3", "4", "5", "6"]


def test_a_leavers_opponent_is_offered_whoever_is_free():
    night = Night(3).pair().do("arrive", player=4, missed="nothing")
    leave = {"change": "leave", "player": 2, "missed": "nothing"}
    night.do(**leave)
    assert night.texts("#did", did=urlencode(leave)) == ["Player 2 is not paired from round 2 on."]
    assert night.texts("#no-table li:first-child :is(p, button)") == [
        "Player 2 has left, so Player 1 has no opponent at table 1.",
        "Player 3 plays instead",
        "Player 4 plays instead",
        "Record a forfeit",
    ]
    night.press("#no-table [data-change=swap] button")
    assert set(night.event.game(1, 1).players) == {1, 3}
    assert night.texts("#no-table p") == ["Player 4 has no game in this round."]


@pytest.mark.parametrize("leavers", [{1}, {2}, {1, 2}], ids=str)
def test_the_forfeit_on_offer_is_the_leavers(leavers):
    night = Night(2).pair()
    for player in leavers:
        night.do("leave", player=player, missed="nothing")
    assert night.press("#no-table [name=absent]").event.game(1, 1).forfeits == leavers
    assert night.texts("#no-table li") == []


def test_every_round_says_who_takes_a_loss_without_a_game():
    night = Night(3).do("leave", player=3, missed="forfeit").pair().pair(sure="1")
    night.do("arrive", player=4, missed="forfeit")
    for number in (1, 2):
        assert night.texts("#no-table p", round=number) == [
            "Player 3 has no game, and takes a loss by 50.",
            "Player 4 has no game, and takes a loss by 50.",
        ]
        assert night.texts("[data-change=seat]", round=number) == []


@pytest.mark.parametrize(("players", "is_said"), [(3, True), (4, False)])
def test_the_spread_of_a_bye_is_said_to_reach_back(players, is_said):
    (panel,) = Night(players).pair().texts("#panel", panel="settings")
    assert ("already given" in panel) is is_said


def test_the_standings_say_how_far_they_go():
    night = Night(4).pair()
    assert night.texts("#standings h2") == ["Standings"]
    said = night.score(1, "400", "300").texts("#standings :is(h2, p)")
    assert (said[0], said[-1]) == ("Standings during round 1", "1 result is still to come.")
    assert night.score(2, "400", "300").pair().texts("#standings h2") == ["Standings after round 1"]


def test_a_round_robin_counts_the_games_that_are_due():
    night = Night(4).pair("round-robin")
    (before,) = night.texts("#pairing .quiet", system="round-robin")
    night.do("arrive", player=5, missed="nothing")
    (after,) = night.texts("#pairing .quiet", system="round-robin")
    assert (before[:12], after[:12]) == ("4 more games", "8 more games")


def test_a_link_says_if_its_scores_are_in_already_or_would_replace_others():
    night = Night(4).pair().score(1, "350", "412")
    view = {"panel": "table", "link": link_to(412, 350, End())}
    assert night.texts("#handed-in p", table=2, **view) == [
        "Table 1 in round 1 already has these scores. Is this the right link?"
    ]
    (said,) = night.texts("#handed-in p", table=1, **view)
    assert "already has a result" in said


def test_before_round_one_the_players_are_listed():
    assert Night(2).texts("#roll :is(li, button)") == ["Player 1", "Player 2", "Add a player"]
