import pytest

from scoring.duplicate import fold
from scoring.lines import Draw, End, Top
from scoring.moves import GridMove, PointsMove, TypedMove
from scoring.tiles import Tile
from scoring.words import MarkedTile
from sheets.formats import limits
from tests.support.duplicate_games import duplicate
from tests.support.player import Player

TRAIN, ASK = "D8 across TRAIN", "I7 down ASK"


def write(player, action, *moves):
    for move in moves:
        if isinstance(move, int):
            player.tap("points").tap("type-points", str(move))
        else:
            player.tap("board").enter(move)
        player.tap(action)
    return player


def rows(player):
    """Each round's top, then its scores."""
    sheet = player.sheet
    cells = ([each.top, *map(each.scores.get, sheet.setup.seats)] for each in fold(sheet).rounds)
    return [tuple(cell and cell.points for cell in row) for row in cells]


def shown_round(player):
    return int(player.texts('[data-action="rack"] small')[0].removeprefix("Round "))


def edit(player, number, **fields):
    fields = {name.replace("_", "-"): text for name, text in fields.items()}
    return player.tap("cell", f"{number} 1").tap("save-round", **fields)


def test_a_round_stays_open_whether_the_top_comes_first_or_last():
    player = write(write(Player(duplicate()), "set-top", 24), "add", 24, 20).tap("next-round")
    write(write(player, "add", 30, 36), "set-top", 36)
    assert rows(player) == [(24, 24, 20), (36, 30, 36)]
    assert (shown_round(player), player.totals, player.hook("tops-total")) == (2, [54, 56], "60")


def test_the_top_is_seen_down_while_moves_score_without_it():
    player = write(Player(duplicate()), "set-top", TRAIN)
    assert len(player.all("[data-square].recent")) == 5
    assert player.enter(TRAIN).hook("move-total") == "12"
    assert player.tap("add").tap("next-round").enter(ASK).hook("move-total") == "19"


@pytest.mark.parametrize("lines", [(), (Draw(2, tuple("AEINRST")),)])
def test_next_round_never_skips_a_round_without_a_score(lines):
    player = write(Player(duplicate()), "set-top", 24).tap("next-round")
    player.stored["sheet"] = Player(player.sheet.with_lines(*lines)).stored["sheet"]
    assert shown_round(player.tap("next-round")) == 2
    assert "no score yet" in player.notice


def test_next_round_passes_a_round_that_was_emptied():
    player = Player(duplicate((), (20, 20))).tap("show-round", "1")
    assert shown_round(player.tap("next-round")) == 2


def test_the_last_round_has_no_next():
    player = Player(duplicate().with_lines(Top(limits.ROUNDS, PointsMove(5))))
    assert "at most 200 rounds" in player.tap("next-round").notice


def test_add_to_a_full_round_is_refused_and_keeps_the_move():
    player = write(Player(duplicate()), "add", 1, 2, 3)
    assert "Every player has a score" in player.notice
    assert rows(player.tap("next-round").tap("add")) == [(None, 1, 2), (None, 3, None)]


def test_a_player_who_is_passed_over_comes_up_again_last():
    player = write(Player(duplicate(players=3)).tap("choose", "2"), "add", 2, 3)
    assert rows(player) == [(None, None, 2, 3)]
    assert rows(write(player, "add", 1)) == [(None, 1, 2, 3)]


def test_choosing_a_player_who_has_a_score_replaces_it():
    player = write(Player(duplicate()), "add", 91, 9).tap("choose", "1")
    assert "Replace 91 for Player 1" in player.text
    assert write(player, "add", 19).totals == [19, 9]


def test_enter_walks_through_the_players_the_top_and_on_to_the_next_round():
    player = write(Player(duplicate()), "enter", 24, 20, 24).tap("enter")
    assert (rows(player), shown_round(player)) == ([(24, 24, 20)], 2)


def test_undo_and_redo_show_the_round_that_they_change():
    player = write(write(Player(duplicate()), "set-top", 24), "add", 24, 20).tap("next-round")
    assert shown_round(player.tap("undo")) == 1
    assert "Score for Player 2 Top" in player.text
    assert shown_round(player.tap("next-round").tap("redo")) == 1
    assert rows(player) == [(24, 24, 20)]


def test_a_cleared_sheet_comes_back_with_undo():
    player = Player(duplicate((24, 24, 20))).tap("clear")
    assert player.totals == []
    assert player.tap("undo").totals == [24, 20]


def test_a_slip_is_flagged_and_kept():
    player = write(write(Player(duplicate()), "add", 91), "set-top", 24)
    assert "Player 1 is above the top of 24" in player.text
    assert (player.hook("slip"), player.totals) == ("91", [91, 0])


def test_editing_a_row_changes_only_the_cells_that_differ_in_one_step():
    player = Player(duplicate((TRAIN, 12, 8), (ASK, 19, 4)))
    edit(player, 1, cell_0=" 12", cell_1="", cell_2="0")
    assert (rows(player)[0], shown_round(player)) == ((12, None, 0), 3)
    assert isinstance(fold(player.sheet).round(1).top.move, GridMove)
    assert rows(player.tap("undo"))[0] == (12, 12, 8)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cell_2": "1o"}, "Player 2: “1o” is not a whole number."),
        ({"cell_0": "10000"}, "The top: The number must be from -9,999 to 9,999."),
        ({"rack": "AB3"}, "This edition has no letter “3”."),
    ],
)
def test_a_bad_field_is_named_and_nothing_is_saved(fields, cause):
    player = edit(Player(duplicate((20, 12, 8))), 1, cell_1="15", **fields)
    assert (player.notice, player.state["flags"]["panel"]) == (cause, "round")
    assert rows(player) == [(20, 12, 8)]


@pytest.mark.parametrize("action", ["cell", "show-round", "choose"])
@pytest.mark.parametrize("value", ["", "0", "-1", "99", "x y"])
def test_a_round_or_seat_that_does_not_exist_is_refused(action, value):
    assert Player(duplicate((20, 12, 8))).tap(action, value).notice


@pytest.mark.parametrize("number", [-5, 0, 10**9])
def test_a_stale_form_writes_nothing(number):
    player = Player(duplicate((20, 12, 8)))
    player.stored["draft"] = {"editing": {"round": number}, "view": {"panel": "round"}}
    assert player.tap("save-round", **{"cell-1": "5"}).notice
    assert rows(player) == [(20, 12, 8)]


def test_going_to_a_round_from_its_form_saves_the_form():
    player = Player(duplicate((20, 12, 8))).tap("cell", "1")
    player.tap("save-round", "go", **{"cell-1": "5"})
    assert (rows(player), shown_round(player)) == ([(20, 5, 8)], 1)


def test_the_board_is_incomplete_until_a_typed_top_is_put_down():
    player = Player(duplicate((12,))).post()
    assert "The board is incomplete" in player.text
    assert "The board is incomplete" not in write(player, "place", TRAIN).text
    assert player.enter(ASK).hook("move-total") == "19"


def test_the_game_is_said_to_be_over_when_the_vowels_run_out():
    edition = duplicate().setup.edition
    faces = [face for face in (*edition.vowels, "Y") for _ in range(edition.counts[face])]
    tiles = [Tile(face) for face in faces] + [Tile("E", blank=True)] * 2
    moves = (TypedMove(((MarkedTile(tile),),)) for tile in tiles)
    sheet = duplicate().with_lines(*(Top(n, move) for n, move in enumerate(moves, 1)))
    player = Player(sheet).post()
    assert "the game is over" in player.text
    assert "the game is over" not in player.tap("undo").text


def test_the_next_round_offers_what_the_top_left_over():
    player = Player(duplicate()).tap("note-rack", rack="train+s?")
    write(player, "set-top", TRAIN).tap("next-round").tap("rack")
    assert player.attributes('[name="rack"]', "value") == ["S?+"]


@pytest.mark.parametrize(
    ("number", "rack", "note"),
    [
        (1, "BCDFGHA", "Too few vowels: the draw needs 2."),
        (1, "AEIOUAB", "Too few consonants: the draw needs 2."),
        (1, "BCDFGH", "Too few vowels: the draw needs 2."),
        (16, "BCDFGHL", "Too few vowels: the draw needs 1."),
        (1, "ZZAEIRT", "more than the bag can give: Z."),
    ],
)
def test_a_faulty_draw_is_kept_with_a_note(number, rack, note):
    player = Player(duplicate(*[(10,)] * (number - 1))).tap("note-rack", rack=rack)
    assert note in player.text
    assert player.sheet.lines[-1] == Draw(number, tuple(rack))


@pytest.mark.parametrize(("number", "rack"), [(1, "BCDFGY?"), (1, "BCD"), (16, "BCDFGHA")])
def test_a_draw_that_is_or_may_become_sound_brings_no_note(number, rack):
    player = Player(duplicate(*[(10,)] * (number - 1))).tap("note-rack", rack=rack)
    assert player.all(".warning") == []


def test_a_top_that_the_rack_cannot_make_brings_a_note():
    player = write(Player(duplicate()).tap("note-rack", rack="TRAILED"), "set-top", TRAIN)
    assert "the rack lacks: N." in player.text


def test_tops_are_placed_by_the_chosen_lettering():
    player = Player(duplicate((TRAIN,), (ASK,))).post()
    assert player.texts('[data-action="cell"] small + small') == ["D8 across", "I7 down"]
    player.tap("lettered-rows")
    assert player.texts('[data-action="cell"] small + small') == ["H4 across", "9G down"]


def test_ending_lists_what_looks_unfinished():
    text = Player(duplicate((20, 21, None), (None, 5, 5))).tap("end").text
    assert "Round 2 has no top. A score is missing in round 1." in text
    assert "above the top in round 1." in text


def test_the_ranking_follows_a_correction_made_after_the_end():
    player = Player(duplicate((24, 24, 20), (36, 30, 36), (18, 18, 9))).tap("end").tap("finish")
    assert "1. Player 1 72 (−6, 92.3%, 2 tops)2. Player 2 65 (−13, 83.3%, 1 top)" in player.text
    assert "Player 2 wins" in edit(player, 3, cell_2="18").text


@pytest.mark.parametrize("action", ["add", "set-top", "next-round", "finish"])
def test_a_finished_game_takes_no_more_moves(action):
    player = write(Player(duplicate((24, 24)).with_lines(End())), action, 5)
    assert "The game has ended" in player.notice


def test_every_round_of_a_long_game_has_its_row():
    player = Player(duplicate(*[(10, 10)] * 33, players=1)).post()
    assert player.texts('[role="rowheader"] [data-action="cell"]') == [str(n) for n in range(1, 35)]


def sent_rows(player, action, *values, **fields):
    """The rows in the reply to a tap on a screen that is up to date."""
    player.stored.pop("painted", None)
    player.post().painted().tap(action, *values, **fields)
    return [name.removeprefix("round-") for name in player.attributes('div[id^="round-"]', "id")]


def test_adding_a_score_sends_only_its_row():
    player = Player(duplicate(*[range(25)] * 20, players=24)).tap("points").tap("type-points", "5")
    assert sent_rows(player, "add") == ["21"]


def test_changing_a_top_sends_the_rows_that_were_played_on_it():
    player = Player(duplicate((10,), (TRAIN,), (ASK,))).tap("cell", "2 0")
    assert sent_rows(player.tap("save-round", **{"cell-0": ""}), "save-correction") == [
        "2",
        "3",
        "4",
    ]
