"""A worked example for each house rule, as a table meets it."""

from dataclasses import replace

import pytest

from scoring.classic import fold
from scoring.classic.statistics import earned, performances
from scoring.errors import IllegalError, Reason
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lines import Adjust, Cause, End, Exchange, Leftover, Pass, Withdrawn
from scoring.tracking import track
from tests.support import classic
from tests.support.house_rules import EVERY_FIELD, EVERY_RULE, untouched
from tests.support.player import Player
from tests.support.typist import Typist

HEAD_START = Adjust(2, 40, Cause.HEAD_START)
EVERY_RULE_IN_WORDS = (
    "House rules: racks of 8, a bonus of 35, a head start, blanks may be swapped, "
    "2 minutes a turn, leftover tiles not counted, a tie-break, "
    "six scoreless turns may end the game."
)


def started(**fields):
    return Player().tap("start", **fields)


def typing(word, **fields):
    return Typist().tap("start", mode="words", **fields).type(word)


def scoring(player, *scores):
    for points in scores:
        player.tap("points").tap("type-points", str(points)).tap("add")
    return player


def going_out(player, rack):
    player.tap("end").fill("edit-end", "went_out", "1").fill("edit-end", "rack-2", rack)
    return player.tap("finish")


# From D8 a word has a double letter under its first and ninth tiles, and the double word on H8.
@pytest.mark.parametrize(
    ("fields", "word", "on_the_board", "typed"),
    [
        ({}, "TRAINER", 16 + 50, 7 + 50),
        ({"rack_size": "8"}, "TRAINERS", 18 + 50, 8 + 50),
        ({"rack_size": "9"}, "RESTRAINS", 22 + 50, 9 + 50),
        ({"rack_size": "9"}, "TRAINER", 16 + 50, 7 + 50),
        ({"rack_size": "9"}, "TRAINS", 14, 6),
        ({"bonus": "0"}, "TRAINER", 16, 7),
        ({"bonus": "35"}, "TRAINER", 16 + 35, 7 + 35),
        ({"bonus": "35"}, "TRAINS", 14, 6),
        ({"bonus": "other", "other_bonus": " 77 "}, "TRAINER", 16 + 77, 7 + 77),
    ],
)
def test_a_move_scores_by_the_tables_rack_and_bonus(fields, word, on_the_board, typed):
    for player, points in (
        (started(**fields).enter(f"D8 across {word}"), on_the_board),
        (typing(word, **fields), typed),
    ):
        assert player.hook("move-total") == str(points)
        assert player.tap("add").totals == [points, 0]


@pytest.mark.parametrize(
    ("size", "word", "figure"),
    [("7", "TRAINERS", "seven"), ("8", "RESTRAINS", "eight"), ("9", "RESTRAINTS", "nine")],
)
def test_one_tile_more_than_the_rack_is_refused_by_the_tables_figure(size, word, figure):
    player = started(rack_size=size).enter(f"D8 across {word}").tap("add")
    assert f"at most {figure} tiles, and this has {len(word)}" in player.text
    typist = typing(word, rack_size=size).tap("add")
    assert f"{len(word)} new tiles, and a rack holds {figure}." in typist.text
    assert player.sheet.lines == typist.sheet.lines == ()


@pytest.mark.parametrize(("size", "players", "bag"), [("8", "2", 84), ("9", "6", 46)])
def test_larger_racks_leave_less_in_the_bag(size, players, bag):
    assert f"In the bag: {bag}," in started(rack_size=size, players=players).text


def test_a_head_start_is_in_the_total_uses_no_turn_and_is_in_no_average():
    player = scoring(started(head_starts="on", **{"head-start-2": "40"}), 30, 10, 20, 15)
    assert player.totals == [50, 65]
    assert "Head start" in player.texts('[data-action="review"][data-value="0"]')[0]
    game = fold(player.sheet)
    second = performances(game)[2]
    assert (second.turns, second.average, second.best.points) == (2, 12.5, 15)
    assert earned(game, 2) == 25


def test_undo_stops_at_a_head_start():
    player = scoring(started(**EVERY_FIELD), 30).tap("undo").tap("undo")
    assert (player.notice, player.totals) == ("There is nothing to undo.", [0, 40])


@pytest.mark.parametrize(
    "fields",
    [{"head-start-2": "40"}, {"head_starts": "on", "head-start-1": "0", "head-start-3": "40"}],
    ids=["not ticked", "nothing, or for an empty seat"],
)
def test_a_head_start_that_set_up_does_not_show_is_not_given(fields):
    assert started(**fields).sheet == classic()


def test_train_with_a_blank_t_a_swap_and_ask_give_8_and_19():
    player = Player(classic("D8 across tRAIN", house=HouseRules(swap_blanks=True)))
    before = track(player.sheet).left
    assert "Take this blank for a real T?" in player.tap("square", "D8").text
    assert player.tap("swap-blank").totals == [8, 0]
    after = track(player.sheet).left
    assert (before["?"], before["T"], after["?"], after["T"]) == (1, 6, 2, 5)
    assert "blanks 2)" in player.text
    assert player.enter("I7 down ASK").tap("add").totals == [8, 19]


def test_without_the_swap_ask_gives_18():
    sheet = classic("D8 across tRAIN", "I7 down ASK", house=HouseRules(swap_blanks=True))
    assert fold(sheet).totals == {1: 8, 2: 18}


@pytest.mark.parametrize(("allowed", "square"), [(False, "D8"), (True, "E8"), (True, "A1")])
def test_a_swap_needs_the_rule_and_a_blank(allowed, square):
    sheet = classic("D8 across tRAIN", house=HouseRules(swap_blanks=allowed))
    player = Player(sheet).tap("square", square)
    assert not player.offers("swap-blank")
    assert player.tap("swap-blank").notice
    assert player.sheet == sheet


def test_a_blank_is_swapped_once():
    player = Player(classic("D8 across tRAIN", house=EVERY_RULE)).tap("square", "D8")
    assert len(player.tap("swap-blank").tap("swap-blank").sheet.lines) == 2
    assert not player.tap("square", "D8").offers("swap-blank")


@pytest.mark.parametrize(("counted", "totals"), [(True, [111, 94]), (False, [100, 105])])
def test_leftover_tiles_change_the_totals_only_where_they_count(counted, totals):
    end = End(1, (Leftover(), Leftover(("Q", "A"))))
    sheet = classic(100, 105, end, house=HouseRules(count_leftovers=counted))
    assert Player(sheet).post().totals == totals


def test_the_ending_asks_for_no_racks_where_they_do_not_count():
    player = scoring(started(ignore_leftovers="on"), 100, 105).tap("end")
    assert not player.all('[name="went_out"], [name="rack-1"]')
    assert player.tap("finish").totals == [100, 105]
    assert player.texts("#result-heading") == ["Player 2 wins"]


@pytest.mark.parametrize(
    ("fields", "result"),
    [({}, "A tie: first place is shared"), ({"tie_break": "on"}, "Player 2 wins")],
)
def test_the_tie_break_goes_by_the_score_before_the_racks(fields, result):
    player = going_out(scoring(started(**fields), 391, 409), "XA")
    assert (player.totals, player.texts("#result-heading")) == ([400, 400], [result])


@pytest.mark.parametrize(
    ("six", "players", "turns", "note"),
    [
        (True, 2, [Pass(), Exchange(), Withdrawn(), 0, Pass(), Exchange(3)], "6 scoreless turns"),
        (True, 4, [Pass()] * 6, "6 scoreless turns"),
        (True, 2, [Pass()] * 5, None),
        (True, 2, [*[Pass()] * 5, 7, Pass()], None),
        (False, 2, [Exchange()] * 6, None),
        (False, 4, [Pass()] * 6, None),
        (False, 2, [Pass()] * 4, "Everyone has passed twice"),
    ],
)
def test_six_scoreless_turns_bring_a_note_and_end_nothing(six, players, turns, note):
    player = Player(classic(12, *turns, players=players, house=HouseRules(six_scoreless=six)))
    notes = player.post().texts("[data-run-note]")
    assert [note in each for each in notes] == ([True] if note else [])
    assert scoring(player, 5).notice == ""


@pytest.mark.parametrize(("name", "value"), [("rules", "wespa"), ("kind", "duplicate")])
def test_tournament_and_duplicate_games_take_no_house_rule(name, value):
    player = started(**EVERY_FIELD, **{name: value})
    setup = player.sheet.setup
    assert (setup.house, setup.tie_break, player.sheet.lines) == (BY_THE_BOOK, False, ())
    assert player.stored["sheet"]["version"] == 1
    with pytest.raises(IllegalError) as refused:
        replace(setup, house=HouseRules(bonus=0))
    assert refused.value.reason is Reason.NO_HOUSE_RULES


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"rack_size": "10"}, "Rack: "),
        ({"rack_size": "6"}, "Rack: "),
        ({"bonus": "other"}, "Type the points of the bonus."),
        ({"bonus": "other", "other_bonus": "-5"}, "Bonus: "),
        ({"head_starts": "on", "head-start-1": "ten"}, "Head start: "),
        ({"turn_seconds": "60", "clock": "on", "clock_minutes": "25"}, "not both"),
    ],
)
def test_set_up_says_what_is_wrong_and_keeps_the_game_in_hand(fields, refusal):
    player = Player(classic(17)).tap("start", **fields)
    assert refusal in player.notice
    assert player.sheet == classic(17)


def test_the_sheet_names_the_rules_of_a_table_that_has_any():
    player = started(**EVERY_FIELD)
    assert player.sheet == classic(HEAD_START, house=EVERY_RULE, tie_break=True)
    assert player.hook("house-rules") == EVERY_RULE_IN_WORDS
    assert started().hook("house-rules") is None


def test_set_up_opens_on_the_rules_of_the_game_in_hand():
    player = started(**EVERY_FIELD)
    sheet = player.sheet
    assert scoring(player, 12).tap("start", **untouched(player, "new-game")).sheet == sheet


@pytest.mark.parametrize("between", [None, {"rules": "wespa"}, {"kind": "duplicate"}])
def test_set_up_remembers_the_rules_of_the_last_home_game(between):
    earlier = started(**EVERY_FIELD)
    if between:
        earlier.tap("start", **between)
    player = Player()
    player.stored["settings"] = earlier.stored["settings"]
    setup = player.tap("start", **untouched(player, "new-game")).sheet.setup
    assert (setup.house, setup.tie_break) == (EVERY_RULE, True)


def test_set_up_still_has_them_during_a_tournament_game():
    player = started(**EVERY_FIELD).tap("start", rules="wespa")
    setup = player.tap("start", **untouched(player, "new-game") | {"rules": "home"}).sheet.setup
    assert (setup.house, setup.tie_break) == (EVERY_RULE, True)


def test_a_game_by_the_book_makes_set_up_forget_them():
    player = started(**EVERY_FIELD).tap("start")
    assert player.tap("start", **untouched(player, "new-game")).sheet == classic()


def test_a_rematch_keeps_the_rules_and_the_head_start():
    player = scoring(started(**EVERY_FIELD), 30, 10).tap("end").tap("finish").tap("rematch")
    assert player.sheet == classic(HEAD_START, house=EVERY_RULE, tie_break=True, first=2)


def test_help_names_the_tables_rules():
    assert EVERY_RULE_IN_WORDS in started(**EVERY_FIELD).tap("help").fetched


# The example of a bonus is PLAYERS on a double word: 24 without one.
@pytest.mark.parametrize(
    ("fields", "said", "unsaid"),
    [
        ({}, ["all seven tiles adds 50", "<dd>74</dd>", "passed twice"], ["By your house rules"]),
        ({"bonus": "35"}, ["all seven tiles adds 35", "<dd>59</dd>"], ["adds 50", "<dd>74</dd>"]),
        ({"bonus": "0"}, ["there is no bonus", "× 2 = 24"], ["seven tiles", "<dd>74</dd>"]),
        ({"rack_size": "9"}, ["seven tiles or more adds 50"], ["all seven"]),
        ({"ignore_leftovers": "on"}, ["the tiles left are not counted"], []),
        ({"six_scoreless": "on"}, ["ends after six scoreless turns"], ["passed twice"]),
    ],
)
def test_the_sentences_of_help_follow_the_table(fields, said, unsaid):
    guide = started(**fields).tap("help").fetched
    assert [each for each in said + unsaid if each in guide] == said
