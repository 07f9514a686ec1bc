"""The end form presumes only what the sheet proves, and loses nothing that was typed."""

from dataclasses import replace

import pytest

from scoring.classic.corrections import Correction, correct
from scoring.lines import Adjust, Cause, Pass, Place, Play
from scoring.moves import GridMove, PointsMove, TypedMove
from scoring.words import MarkedTile
from tests.support import classic, needs_games
from tests.support.duplicate_games import duplicate
from tests.support.player import Player
from tests.support.whole_games import whole_game

ENGLISH = whole_game("english")
PLAYED_OUT = ENGLISH.sheet.reopened
OUT = ENGLISH.sheet.end.went_out
OTHER = 3 - OUT
LAST_RACK = ENGLISH.sheet.end.leftovers[OTHER - 1].rack


def without_the_last_play(sheet):
    return replace(sheet, lines=sheet.reopened.lines[:-1])


def chosen(player):
    return player.attributes('[name="went_out"][checked]', "value")


def racks(player):
    return [text for name, text in player.state["inputs"].items() if name.startswith("rack-")]


def note(player):
    return "".join(player.texts("#end-note[data-stamp]"))


def fill(player, **fields):
    for name, text in fields.items():
        player.fill("edit-end", name if name == "went_out" else name.replace("_", "-"), str(text))
    return player


def test_whoever_plays_their_last_tile_is_out_and_the_other_rack_follows():
    player = Player(PLAYED_OUT).post()
    assert f"Player {OUT} has played their last tile." in player.text
    assert (chosen(player.tap("end")), note(player)) == ([str(OUT)], "")
    assert player.tap("finish").totals == ENGLISH.totals


def test_few_unseen_tiles_do_not_mean_that_anyone_is_out():
    player = Player(without_the_last_play(PLAYED_OUT).with_lines(*[Pass()] * 6)).tap("end")
    assert (chosen(player), racks(player)) == (["nobody"], ["", ""])
    assert "Never played, and on no rack yet" in note(player)
    assert racks(fill(player, went_out=OTHER)) == ["", ""]
    assert f"Player {OTHER} still holds {len(LAST_RACK)} tile" in note(player)


@needs_games
def test_game_001_without_its_last_play_ends_497_to_390():
    sheet = whole_game("001.gcg").sheet
    last, leftovers = sheet.reopened.lines[-1], sheet.end.leftovers
    held = [leftovers[0].rack, leftovers[1].rack]
    held[sheet.end.went_out - 1] = [tile.on_rack for _, tile in last.move.tiles]
    player = Player(without_the_last_play(sheet).with_lines(*[Pass()] * 6)).tap("end")
    assert (chosen(player), racks(player)) == (["nobody"], ["", ""])
    fill(player, rack_1="".join(held[0]), rack_2="".join(held[1]))
    assert note(player) == ""
    assert sorted(player.tap("finish").totals) == [390, 497]


def test_a_game_kept_in_points_presumes_nothing_and_asks_where_it_matters():
    player = fill(Player(classic(404, 406)).tap("end"), rack_2="XA")
    assert (chosen(player), player.all(".settlement")) == ([], [])
    assert player.tap("finish").notice == "Choose who went out, or Nobody."
    assert "Did Player 1 go out?" in player.text
    three = fill(Player(classic(404, 406, players=3)).tap("end"), rack_2="XA")
    assert note(three) == "Choose who went out, or Nobody."
    assert fill(player, went_out="nobody").tap("finish").totals == [404, 397]
    both = fill(Player(classic(10, 18)).tap("end"), rack_1="Q", rack_2="ED")
    assert both.tap("finish").totals == [0, 15]


def test_a_game_joined_without_its_board_presumes_nothing():
    sheet = classic(Adjust(1, 300, Cause.CARRIED_OVER), "D8 across TRAIN")
    assert chosen(Player(sheet).tap("end")) == []


def test_a_move_given_as_points_counts_once_its_tiles_are_put_down():
    first, *rest = PLAYED_OUT.lines
    typed = replace(PLAYED_OUT, lines=(Play(PointsMove(20)), *rest))
    assert chosen(Player(typed).tap("end")) == []
    laid = replace(typed, lines=(typed.lines[0], Place(first.move.tiles), *rest))
    assert chosen(Player(laid).tap("end")) == [str(OUT)]


@pytest.mark.parametrize("text", ["+11", " + 11", "＋11"])
def test_a_plus_is_never_counted_as_a_loss(text):
    player = fill(Player(classic(100, 100)).tap("end"), rack_1=text, rack_2="QI")
    assert "take no plus" in player.tap("finish").notice
    assert fill(player, went_out=1).tap("finish").totals == [111, 89]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"rack_2": "QQZZ"}, "more than is left of the set: Q Z."),
        ({"rack_1": "Q", "rack_2": "Q"}, "of the set: Q."),
        ({"rack_2": "K"}, "of the set: K."),
        ({"rack_2": "70"}, "is worth 70."),
    ],
)
def test_a_rack_that_the_set_cannot_hold_gets_a_note(fields, named):
    player = Player(classic("D8 across TRAIN", "I7 down ASK")).tap("end")
    assert named in note(fill(player, **fields))
    assert player.tap("finish").sheet.end


@pytest.mark.parametrize(
    "taps",
    [["close"], ["finish", "undo"], ["close", "undo"], ["finish", "undo", "redo", "undo"]],
    ids=" ".join,
)
def test_racks_and_overtime_outlast_the_form(taps):
    player = Player(classic(50, 60, Pass())).tap("end")
    fill(player, went_out=1, rack_2="QI", overtime_2="1:05")
    inputs = player.post(*({"action": each} for each in (*taps, "end"))).state["inputs"]
    assert (inputs["rack-2"], inputs["overtime-2"]) == ("QI", "1:05")
    assert chosen(player) == ([] if taps == ["close", "undo"] else ["1"])


def test_choosing_the_wrong_player_first_loses_no_rack():
    player = fill(Player(classic(players=3)).tap("end"), rack_2="QI", rack_3="4", went_out=2)
    assert racks(player) == ["", "", "4"]
    assert racks(fill(player, went_out=3)) == ["", "QI", ""]
    assert racks(fill(player, went_out=1)) == ["", "QI", "4"]


def test_a_rack_that_we_filled_in_goes_when_it_no_longer_follows():
    player = Player(PLAYED_OUT).tap("end")
    assert sorted(racks(player)[OTHER - 1]) == sorted(LAST_RACK)
    assert racks(player.tap("finish").tap("undo").tap("undo").tap("end")) == ["", ""]
    assert chosen(player) == ["nobody"]


def test_the_form_names_a_move_that_cannot_stand():
    player = Player(classic("D8 across TRAIN", "A1 across AX")).tap("end")
    assert "A move in round 1 cannot stand." in player.text


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        ("wespa", ["D8 across TRAIN"], [17, 0]),
        ("wespa", ["D8 across TRAIN", "I7 down ASK"], [12, 29]),
        ("wespa", [30], [35, 0]),
        ("home", ["D8 across TRAIN"], [12, -10]),
    ],
)
def test_a_failed_challenge_is_filled_in_as_the_rules_have_it(rules, lines, totals):
    player = Player(classic(*lines, rules=rules)).tap("challenge-lost")
    [seat] = player.attributes('[name="seat"][checked]', "value")
    [amount] = player.attributes('[name="amount"]', "value")
    first = player.all('[data-action="adjust"]')[0].attrs
    assert first["class"] == "primary"
    assert player.tap("adjust", first["data-value"], seat=seat, amount=amount).totals == totals


def is_held(player):
    return bool(player.all("[data-held]"))


def starts_the_clock(player):
    return ["play-on", None] in player.state["events"]


def test_the_clock_is_held_after_the_last_tile_and_while_a_board_is_copied():
    timed = replace(PLAYED_OUT, setup=replace(PLAYED_OUT.setup, clock_minutes=25))
    assert is_held(Player(timed).post())
    assert not is_held(Player(timed).tap("challenge-off"))
    joining = Player(classic(clock_minutes=25)).tap("carry-over", "tiles", turn="1")
    assert not starts_the_clock(joining.enter("H8 across AX").tap("add"))
    assert is_held(joining)
    assert not is_held(joining.tap("laid"))


def test_only_a_turn_or_a_ruling_at_the_table_starts_the_clock():
    player = Player(classic(12, clock_minutes=25))
    assert not starts_the_clock(player.tap("earlier").tap("insert", "pass").tap("save-correction"))
    assert not starts_the_clock(player.tap("undo"))
    assert starts_the_clock(player.tap("challenge-off"))
    assert starts_the_clock(player.tap("pass"))


def test_a_rack_of_0_is_no_answer_to_who_went_out():
    player = fill(Player(classic(100, 100)).tap("end"), rack_1="0", rack_2="QI")
    assert "Did Player 1 go out?" in player.text
    assert player.tap("finish").sheet.end is None


def test_a_typed_word_proves_nothing_but_the_rack_still_follows_from_the_answer():
    first, *rest = PLAYED_OUT.lines
    word = tuple(MarkedTile(tile) for _, tile in first.move.tiles)
    player = Player(replace(PLAYED_OUT, lines=(Play(TypedMove((word,))), *rest))).tap("end")
    assert chosen(player) == []
    assert sorted(racks(fill(player, went_out=OUT))[OTHER - 1]) == sorted(LAST_RACK)


@pytest.mark.parametrize("sheet", [classic(20, 30), duplicate((30, 20))])
def test_a_move_that_is_entered_but_not_added_is_named_and_outlasts_the_ending(sheet):
    player = Player(sheet).tap("points").tap("type-points", "25").tap("end")
    assert "A move of 25 points is entered, but not added." in player.text
    assert player.tap("finish").tap("undo").hook("move-total") == "25"


@pytest.mark.parametrize(("text", "totals"), [("130", None), ("45", None), ("2", [-20, 0])])
def test_overtime_that_could_be_seconds_never_forfeits_a_game(text, totals):
    player = fill(Player(classic(rules="wespa")).tap("end"), overtime_1=text).tap("finish")
    assert (player.sheet.end and player.totals) == totals


def test_shortening_the_play_that_went_out_reopens_the_game():
    *earlier, last = PLAYED_OUT.lines
    sheet = replace(PLAYED_OUT, lines=(*earlier, last, ENGLISH.sheet.end))
    shorter = Correction(len(earlier), Play(GridMove(())), removes=True)
    assert correct(sheet, shorter).sheet.end is None
    assert correct(sheet, replace(shorter, line=replace(last, agreed=1))).sheet.end
