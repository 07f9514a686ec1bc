import pytest

from scoring.lines import Place, Score, Top
from scoring.sheet import Kind, Setup, Sheet
from scoring.tracking import track
from tests.support import classic, grid_move
from tests.support.player import Player
from tests.support.typist import Typist

TRAIN = "D8 across TRAIN"


def shown(sheet):
    return Player(sheet).post()


def left(player):
    return {face: int(count) for face, count in map(str.split, player.texts("#tracker li"))}


def alarms(player):
    return [each.text(deep=False) for each in player.all("#overplayed .alert")]


def test_after_train_and_ask_92_tiles_are_left_and_78_in_the_bag():
    player = shown(classic(TRAIN, "I7 down ASK"))
    assert "Not yet on the board: 92 (vowels 39, consonants 51, blanks 2)" in player.text
    assert "In the bag: 78" in player.text
    assert (left(player)["A"], left(player)["K"]) == (7, 0)


@pytest.mark.parametrize(
    ("sheet", "bag"),
    [(classic(), 86), (classic(players=4), 72), (Sheet(Setup(Kind.DUPLICATE, players=4)), 93)],
)
def test_the_bag_starts_with_all_but_the_racks(sheet, bag):
    assert f"In the bag: {bag}," in shown(sheet).text


def test_a_duplicate_game_follows_its_tops_and_not_the_players_moves():
    lines = (Score(1, 1, grid_move("H8 across QI")), Top(1, grid_move(TRAIN)))
    counts = left(shown(Sheet(Setup(Kind.DUPLICATE, players=2), lines)))
    assert (counts["Q"], counts["T"]) == (1, 5)


def test_without_a_sheet_the_tiles_on_the_board_are_counted_and_there_is_no_bag():
    player = Player().enter(TRAIN)
    assert "Tiles left" not in player.text
    assert "Not yet on the board: 95" in player.tap("place").text
    assert "In the bag" not in player.text


def test_a_typed_move_counts_each_new_tile_once_even_if_it_is_then_put_on_the_board():
    typist = Typist().type("HOB").mark(1, "blank").type("BE", 1).tap("add")
    assert "Not yet on the board: 97 (vowels 42, consonants 54, blanks 1)" in typist.text
    assert len(track(typist.sheet.with_lines(Place(grid_move("H8 across HoB").tiles))).unseen) == 97


def test_moves_typed_as_points_are_left_out_and_counted():
    assert "2 moves typed as points are left out" in shown(classic(12, 0, 30)).text


@pytest.mark.parametrize(("rules", "said"), [("wespa", True), ("home", False)])
def test_exchanges_run_out_under_tournament_rules_when_the_bag_falls_below_seven(rules, said):
    tiles = track(classic()).unseen
    typist = Typist()
    for at in range(0, 79, 7):
        typist.type("".join(tiles[at : min(at + 7, 79)])).tap("add")
    typist.stored["sheet"]["setup"]["rules"] = rules
    assert "In the bag: 7," in typist.post().text
    assert "Exchanges have run out" not in typist.text
    assert ("Exchanges have run out" in typist.type("Z").tap("add").text) == said


def test_an_overplayed_letter_raises_an_alarm_at_once_and_then_stays_as_a_note():
    typist = Typist().type("ZAP").tap("add")
    assert alarms(typist) == []
    [alarm] = alarms(typist.type("ZOO").tap("add"))
    assert "Z was played 2 times, and the set has 1" in alarm
    assert alarms(typist.type("AT").tap("add")) == []
    assert "Z was played 2 times" in typist.text


def test_a_third_blank_is_warned_of():
    typist = Typist().type("CAT").mark(0, "blank").mark(1, "blank").mark(2, "blank").tap("add")
    assert "3 blanks were played, and the set has 2" in alarms(typist)[0]


def test_the_tracker_is_wound_back_with_the_board():
    player = Player(classic(TRAIN, "I7 down ASK"))
    player.stored["draft"] = {"view": {"line": 1}}
    assert "Not yet on the board: 95" in player.post().text


def test_tiles_copied_on_joining_are_counted():
    player = Player(classic()).tap("carry-over", "tiles", turn="1")
    for move in ("B8 across TRAINER", "E7 across HOB", "A3 down THROBS", "C9 down EAL"):
        player.enter(move).tap("add")
    assert "Not yet on the board: 81 " in player.tap("laid").text
