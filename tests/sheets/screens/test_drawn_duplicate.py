import pytest

from scoring.duplicate import fold
from scoring.editions import EDITIONS
from scoring.lines import Draw, Top
from scoring.moves import PointsMove
from scoring.sheet import Kind, Setup, Sheet
from sheets.live import budget as searching
from tests.support.player import Player


def solo(*lines, edition="en"):
    return Player(Sheet(Setup(Kind.DUPLICATE, EDITIONS[edition], 1), lines))


def racks(player):
    return [each.rack for each in fold(player.sheet).rounds]


def test_a_seed_gives_one_rack_however_it_is_asked_and_other_seeds_others():
    player = solo().tap("draw", "7")
    drawn = racks(player)
    assert len(drawn[0]) == 7
    assert racks(solo().tap("draw", "7")) == drawn
    assert racks(player.tap("draw", "8")) == drawn
    assert racks(player.tap("undo").tap("draw", "8")) == drawn
    assert racks(solo().tap("draw", "8")) != drawn


def test_the_top_of_a_noted_rack_takes_one_tap_and_the_next_rack_is_left_to_the_club():
    player = solo(Draw(1, tuple("QUIRKVV"))).post()
    assert player.offers("find-top")
    assert player.tap("find-top").hook("tops-total") == "56"
    assert racks(player.tap("next-round")) == [tuple("QUIRKVV")]


@pytest.mark.parametrize("edition", ["en", "fr", "es"])
def test_drawing_goes_on_to_the_ranking_and_keeps_what_each_top_leaves(edition):
    player = solo(edition=edition).tap("draw", "1")
    for _ in range(60):
        player.post({"action": "find-top"}, {"action": "next-round"})
        assert not player.notice
        if player.sheet.end:
            break
    game = fold(player.sheet)
    assert player.state["flags"]["stage"] == "ended"
    assert len(game.board.tiles) > 90
    pairs = zip(game.rounds, game.rounds[1:], strict=False)
    assert any(
        before.left_over and sorted(after.rack[: len(before.left_over)]) == sorted(before.left_over)
        for before, after in pairs
    )


def test_next_fills_in_a_top_that_was_not_asked_for_but_skips_no_round():
    player = solo().tap("draw", "1")
    assert "no score yet" in player.tap("next-round").notice
    player.enter("H8 across AT").tap("add").tap("rule", "count").tap("next-round")
    first, second = fold(player.sheet).rounds
    assert first.top.points > 0
    assert len(second.rack) == 7


def test_enter_walks_through_a_drawn_round():
    player = solo().tap("draw", "1").tap("points").tap("type-points", "4")
    assert len(racks(player.tap("enter").tap("enter").tap("enter"))) == 2


@pytest.mark.parametrize(
    ("rack", "note"), [("QUIRAAA", "The rack lacks K."), ("QUIR?AA", "lacks K. Mark the blank.")]
)
def test_a_move_with_tiles_that_the_rack_lacks_gets_a_note_and_still_counts(rack, note):
    player = solo(Draw(1, tuple(rack))).enter("D8 across QUIRK")
    assert note in player.text
    assert note in player.tap("add").text
    assert player.totals == [56]


def test_a_word_alone_goes_first_where_the_rack_can_make_it():
    player = solo(Draw(1, tuple("TRAINVV"))).enter("D8 across TRAIN").tap("set-top")
    player.tap("next-round").tap("note-rack", rack="ROUBLEV").tap("type", "TROUBLE")
    assert player.hook("move-total") == "18"


@pytest.mark.parametrize(
    ("lines", "action", "sentence"),
    [
        ([], "find-top", "Note the round's rack first."),
        ([Draw(1, tuple("VVV"))], "find-top", "This rack has no move"),
        ([Top(1, PointsMove(20))], "draw", "must be on the board first"),
    ],
)
def test_what_cannot_be_drawn_or_found_says_why(lines, action, sentence):
    assert sentence in solo(*lines).tap(action).notice


def test_a_top_is_never_guessed_when_time_runs_out(monkeypatch):
    monkeypatch.setattr(searching, "BUDGET_SECONDS", -1)
    player = solo().tap("draw", "1").tap("find-top")
    assert "ran out of time" in player.notice
    assert player.hook("tops-total") == "0"


def test_an_edition_with_no_list_draws_but_offers_no_top():
    player = solo(edition="de").tap("draw", "1")
    assert len(racks(player)[0]) == 7
    assert not player.offers("find-top")


@pytest.mark.parametrize("tap", ["add", "enter"])
def test_a_word_that_is_not_listed_waits_for_a_ruling_and_is_offered_0(tap):
    player = solo().tap("draw", "1").enter("H8 across ZQX").tap(tap)
    assert "Not in our list (Letterpress): ZQX." in player.text
    assert player.attributes('.primary[data-action="rule"]', "data-value") == ["zero"]
    assert not fold(player.sheet).round(1).scores
    assert player.tap("close").hook("move-total") == "56"
    assert fold(player.tap(tap).tap("rule", "zero").sheet).round(1).scores[1].points == 0


def test_a_listed_word_that_a_drawn_rack_cannot_make_is_offered_0_too():
    player = solo().tap("draw", "1").enter("H8 across QUIZZED").tap("add")
    assert "The rack lacks" in player.texts("#panel")[0]
    assert player.tap("rule", "zero").totals == [0]


def test_a_word_from_a_larger_list_can_be_counted():
    player = solo(Draw(1, tuple("ZQXAAAA"))).enter("H8 across ZQX").tap("add")
    assert (player.totals, player.tap("rule", "count").totals) == ([0], [56])


def test_a_club_with_its_own_tiles_is_not_asked_about_our_list():
    club = Player(Sheet(Setup(Kind.DUPLICATE, EDITIONS["en"], 2), (Draw(1, tuple("ZQX")),)))
    assert club.enter("H8 across ZQX").tap("add").totals == [56, 0]


def scored_and_on_to_the_next():
    player = solo().tap("draw", "1").tap("points").tap("type-points", "5")
    return player.tap("add").tap("next-round")


def test_next_after_two_undos_draws_the_same_round_again():
    player = scored_and_on_to_the_next()
    sheet = player.sheet
    assert player.tap("undo").tap("undo").tap("next-round").sheet == sheet


def test_a_round_that_cannot_be_drawn_leads_to_the_one_that_holds_it_up():
    player = scored_and_on_to_the_next().tap("undo").tap("cell", "1 0")
    player.tap("save-round", **{"cell-0": ""})
    assert player.attributes('#latest [data-action="show-round"]', "data-value") == ["1"]
    assert player.tap("show-round", "1").offers("find-top")


def test_ending_after_next_leaves_no_empty_round():
    player = scored_and_on_to_the_next().tap("end").tap("finish")
    assert len(fold(player.sheet).rounds) == 1
    assert player.texts('[role="rowheader"] [data-action="cell"]') == ["1"]
    assert len(fold(player.tap("undo").sheet).rounds) == 2
