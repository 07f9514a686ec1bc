"""The formulas of duplicate, from the set-up to the print."""

from collections import Counter

import pytest

from scoring.duplicate import fold
from scoring.errors import IllegalError
from scoring.formulas import FORMULAS, JOKER
from scoring.lines import Draw, End, Score
from scoring.moves import tiles_played
from sheets.formats.game_link import read_fragment, write_fragment
from tests.support import classic, formula_games, grid_move
from tests.support.duplicate_games import duplicate
from tests.support.player import Player
from tests.support.published import published_tiles
from tests.support.recount import duplicate_totals

NAMES = {"joker": "Joker", "7-of-8": "7 of 8", "7-and-8": "7 and 8"}


def playing(formula, *rounds, rack=""):
    sheet = duplicate(*rounds, formula=formula)
    return Player(sheet.with_lines(Draw(len(rounds) + 1, tuple(rack))) if rack else sheet).post()


def top_word(player):
    return "".join(
        tile.face.lower() if tile.blank else tile.face
        for tile in tiles_played(fold(player.sheet).rounds[-1].top.move)
    )


@pytest.mark.parametrize(("formula", "name"), NAMES.items())
def test_a_formula_is_chosen_named_everywhere_and_kept_for_a_rematch(client, formula, name):
    player = Player().tap("start", kind="duplicate", formula=formula)
    assert (player.sheet.setup.formula.id, player.stored["sheet"]["version"]) == (formula, 3)
    assert read_fragment(write_fragment(player.sheet)) == player.sheet
    assert player.texts("#round-rack small") == [f"Round 1 · {name}"]
    line = player.hook("formula")
    assert line.startswith(name)
    assert player.tap("help").texts("[data-house-rules]") == [line]
    assert line in player.tap("print").fetched
    assert line in player.fill("edit-print", "print_sheet", "duplicate").fetched
    [listed] = client.post(
        "/games/describe/", {"games": [player.stored]}, "application/json"
    ).json()["games"]
    assert name in listed["html"]
    assert Player().tap("start", **listed["rematch"]).sheet == player.sheet
    assert player.tap("finish").tap("rematch").sheet.setup.formula.id == formula
    assert player.tap("new-game").attributes('[name="formula"] [selected]', "value") == [formula]


def test_only_duplicate_has_a_formula_and_the_normal_one_stays_in_version_1():
    assert Player().tap("start", kind="classic", formula="joker").sheet == classic()
    assert Player().tap("start", kind="duplicate", formula="normal").stored["sheet"]["version"] == 1
    assert "no formula called “9”" in Player().tap("start", kind="duplicate", formula="9").notice
    with pytest.raises(IllegalError):
        classic(formula=JOKER)


def test_a_formula_leaves_no_house_rule_in_the_next_set_up():
    form = playing("7-and-8").tap("new-game")
    assert form.attributes('[name="rack_size"][checked]', "value") == ["7"]


@pytest.mark.parametrize(
    ("formula", "word", "on_the_board", "typed", "bonus"),
    [
        ("7-of-8", "TRAINER", 66, 57, "seven tiles = 50"),
        ("7-and-8", "TRAINER", 66, 57, "seven tiles = 50"),
        ("7-and-8", "TRAINERS", 93, 83, "all eight tiles = 75"),
    ],
)
def test_the_bonus_is_written_out_and_counted(formula, word, on_the_board, typed, bonus):
    player = playing(formula).enter(f"D8 across {word}")
    assert f"Bonus {bonus} Total {on_the_board}" in player.text
    player.tap("add").tap("words").fill("type-word", "word-0", word)
    assert f"Bonus {bonus} Total {typed}" in player.text
    assert player.tap("add").totals == [on_the_board, typed]


@pytest.mark.parametrize(
    ("formula", "word", "on_the_board", "typed"),
    [
        ("7-of-8", "TRAINERS", "at most seven tiles", "only seven may be laid"),
        ("7-and-8", "RESTRAINS", "at most eight tiles", "a rack holds eight"),
        ("joker", "TRAINERS", "at most seven tiles", "a rack holds seven"),
    ],
)
def test_too_many_tiles_are_refused(formula, word, on_the_board, typed):
    assert on_the_board in playing(formula).enter(f"D8 across {word}").hook("refusal")
    assert typed in playing(formula).tap("words").fill("type-word", "word-0", word).hook("refusal")


@pytest.mark.parametrize(("formula", "laid"), [("7-of-8", 7), ("7-and-8", 8)])
def test_a_rack_has_eight_tiles_and_the_top_lays_as_many_as_it_may(formula, laid):
    player = playing(formula)
    assert "In the bag: 92" in player.text
    assert "eight" in player.tap("note-rack", rack="AEINRRSTT").notice
    assert len(top_word(player.tap("note-rack", rack="AEI+NRRST").tap("find-top"))) == laid


def test_a_move_of_eight_is_shared_and_edited_under_its_formula(client):
    player = playing("7-and-8").tap("words").fill("type-word", "word-0", "TRAINERS")
    [link] = player.attributes("[data-link]", "value")
    assert link.startswith("/move/3/en/7-and-8/TRAINERS/")
    assert "TRAINERS scores 83" in client.get(link).text
    code = {"code": link.removeprefix("/move/")}
    player.stored = client.post("/games/move/read/", code, "application/json").json()
    assert player.post().hook("move-total") == "83"
    assert player.fill("type-word", "word-0", "TRAINER").hook("move-total") == "57"


def test_the_players_are_told_what_became_of_the_blank():
    player = playing("joker").enter("D8 across QUIRK").tap("square", "D8").tap("set-top")
    assert player.hook("blank-fate") == "Real Q for the blank."
    assert "blank" not in player.tap("next-round").square("D8")
    player.enter("F7 down Q").tap("square", "F7").tap("set-top")
    assert "No Q left" in player.hook("blank-fate")
    assert "The other one takes over." in str(player.state["events"])
    assert "blank" in player.tap("next-round").square("F7")


def test_the_next_rack_begins_with_the_blank_and_the_leave():
    def begun(player):
        return player.tap("rack").attributes('[name="rack"]', "value")

    assert begun(playing("joker")) == ["?+"]
    assert begun(Player(formula_games.joker())) == ["?AEVVTO+"]
    assert begun(playing("joker", ["D8 across qUIRK"], ["F7 down q"], ["H9 down k"])) == [""]


def test_the_replay_and_the_print_have_the_real_letter():
    player = Player(formula_games.joker().with_lines(End())).tap("replay-first")
    assert "Q" in player.square("D8")
    assert "blank" not in player.square("D8")
    assert player.tap("print").texts(".print-board b").count("Q") == 2
    assert player.texts(".print-board i") == ["Q"]


def test_a_rack_that_would_change_later_scores_is_previewed():
    player = playing("joker", ["D8 across qUIRK"], ["D9 down I"]).tap("show-round", "1")
    assert "Top 11 → 1" in player.tap("note-rack", rack="QUIRKE?").text
    assert player.hook("tops-total") == "27"
    assert player.tap("save-correction").hook("tops-total") == "17"


def test_of_the_players_equal_moves_the_top_is_one_that_preserves_the_blank():
    moves = [grid_move(f"H8 across {each}") for each in ("ZAz", "ZAp")]
    lines = (Score(1, seat, move) for seat, move in enumerate(moves, 1))
    player = Player(duplicate(formula="joker").with_lines(*lines))
    assert top_word(player.tap("best-as-top")) == "ZAp"


@pytest.mark.parametrize(("formula", "top"), [("normal", "Ab"), ("joker", "Am")])
def test_of_equal_tops_the_finder_takes_one_that_preserves_the_blank(formula, top):
    player = playing(formula, ["H8 across BABY"], rack="A?").tap("find-top")
    assert (top_word(player), player.hook("tops-total")) == (top, str(22 + 9))


@pytest.mark.parametrize("edition", ["en", "fr"])
@pytest.mark.parametrize("formula", NAMES)
def test_a_drawn_game_plays_to_its_end_and_a_recount_agrees(formula, edition):
    player = Player(duplicate(players=1, edition=edition, formula=formula)).tap("draw", "1")
    while not player.sheet.end:
        player.post({"action": "find-top"}, {"action": "next-round"})
        assert not player.notice
    game, (totals, board) = fold(player.sheet), duplicate_totals(player.sheet)
    assert (int(player.hook("tops-total")), game.board.tiles) == (totals[-1], board)
    assert len(board) > 90
    whole_set = Counter({face: count for face, (count, _) in published_tiles(edition).items()})
    whole_set["?"] = 2
    size = FORMULAS[formula].move_rules.rack_size
    for each in game.rounds:
        unseen = whole_set - Counter(tile.on_rack for tile in each.board.tiles.values())
        if formula == "joker":
            unseen["?"] = min(unseen["?"], 1)
            assert each.rack.count("?") == unseen["?"]
        played = Counter(tile.on_rack for tile in tiles_played(each.top.move))
        assert played <= Counter(each.rack) <= unseen
        assert len(each.rack) == min(size, unseen.total())
