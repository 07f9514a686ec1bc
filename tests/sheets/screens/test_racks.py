import pytest

from scoring.finder import find_moves
from scoring.house_rules import HouseRules
from scoring.lines import End, Exchange, Pass, Play
from sheets.live import budget
from sheets.screens.racks import best
from tests.support import classic, grid_move
from tests.support.player import Player
from tests.support.printed_games import with_racks

TRAIN = grid_move("D8 across TRAIN")


def field(player, name="rack"):
    [text] = player.attributes(f'#panel [name="{name}"]', "value")
    return text or ""


def noting(player, rack, **fields):
    [seat] = player.tap("turn-rack").offers("note-turn-rack")
    return player.tap("note-turn-rack", seat, rack=rack, **fields)


def racks(player):
    return ["".join(line.rack) for line in player.sheet.lines]


def remarks(player):
    return [detail for name, detail in player.state["events"] if name == "remark"]


def finished(rack, *earlier, **setup):
    return Player(classic(*earlier, Play(TRAIN, rack=tuple(rack)), End(), **setup)).post()


def test_a_rack_goes_with_its_turn_and_its_leave_is_offered_at_the_next():
    player = noting(Player(classic()), "aeinrst").enter("D8 across TRAIN").tap("add")
    assert field(player.tap("turn-rack")) == ""
    assert field(player.tap("close").tap("pass").tap("turn-rack")) == "ES+"
    noting(player, "ES+ak?uu").tap("pass")
    assert racks(player) == ["AEINRST", "", "ESAK?UU"]
    assert player.stored["sheet"]["version"] == 1
    assert "racks" not in player.stored["draft"]


@pytest.mark.parametrize("action", ["add", "pass", "exchange", "take-back", "challenge-won"])
def test_every_kind_of_turn_takes_the_rack(action):
    player = noting(Player(classic()).enter("D8 across TRAIN"), "AEINRST")
    assert racks(player.tap(action)) == ["AEINRST"]


def test_an_exchange_can_name_its_tiles_or_their_number():
    player = noting(Player(classic()), "AEINRQV").tap("exchange-these", tiles="qv")
    player.tap("exchange-these", tiles="3")
    assert player.sheet.lines == (Exchange(("Q", "V"), rack=tuple("AEINRQV")), Exchange(3))
    assert field(player.tap("turn-rack")) == "AEINR+"
    assert "0 to 7" in player.tap("exchange-these", tiles="8").notice


def test_a_rack_that_cannot_be_read_is_refused_and_its_form_stays():
    player = noting(Player(classic()), "AEINRSTU")
    assert "at most seven tiles" in player.notice
    assert player.state["flags"]["panel"] == "turn-rack"
    assert "7" in noting(player, "A7").notice
    nine = noting(Player(classic(house=HouseRules(rack_size=9))), "AEINRSTUV")
    assert racks(nine.tap("pass")) == ["AEINRSTUV"]


def test_a_move_that_its_rack_lacks_gets_a_note_and_scores_as_ever():
    player = noting(Player(classic()), "AEINRSU").enter("D8 across TRAIN")
    note = "The rack AEINRSU lacks T for this turn."
    assert player.hook("rack-note") == note
    assert player.tap("add").totals == [12, 0]
    assert player.hook("rack-note") is None
    assert player.tap("review", "0").hook("rack-note") == note


def test_a_rack_beyond_the_set_gets_a_note_and_is_kept():
    player = noting(Player(classic("H8 across ASK")), "KAE")
    assert remarks(player) == ["The set has no more of K."]
    assert racks(player.tap("pass")) == ["", "KAE"]


def test_undo_and_redo_keep_each_rack_with_its_own_turn():
    player = noting(Player(classic()), "AAA").tap("pass").tap("pass").tap("pass")
    noting(noting(player, "BB").tap("pass"), "CC")
    for _ in range(4):
        player.tap("undo")
    assert field(player.tap("turn-rack")) == "AAA"
    player.tap("close").tap("redo")
    for _ in range(6):
        player.tap("exchange")
    assert racks(player) == ["AAA", "", "", "BB", "CC", "", ""]


def test_a_rack_in_hand_waits_for_its_player_when_a_correction_moves_the_turn():
    player = noting(Player(classic("D8 across TRAIN")), "ASK")
    player.tap("review", "0").tap("insert", "pass").tap("save-correction")
    assert racks(player.tap("pass").tap("pass")) == ["", "", "", "ASK"]


def test_a_form_that_was_drawn_for_the_player_before_is_refused():
    player = Player(classic()).tap("pass").tap("note-turn-rack", "1", rack="AAA")
    assert player.notice
    assert racks(player.tap("pass")) == ["", ""]


def test_a_damaged_rack_in_the_draft_never_reaches_the_sheet():
    player = Player(classic())
    player.stored["draft"] = {"racks": {"waiting": ["1/A Ж/"]}}
    assert racks(player.tap("pass")) == [""]


def test_a_rack_in_hand_follows_a_swap_and_its_undoing():
    player = noting(Player(classic("D8 across tRAIN", house=HouseRules(swap_blanks=True))), "TASK")
    assert field(player.tap("square", "D8").tap("swap-blank").tap("turn-rack")) == "ASK?"
    assert field(noting(player, "ASK?E").tap("undo").tap("turn-rack")) == "ASKET"


def test_an_earlier_line_is_given_its_rack_and_tiles_in_one_step():
    player = Player(classic("D8 across TRAIN", Exchange(3))).tap("review", "1")
    assert field(player.tap("turn-rack"), "tiles") == "3"
    noting(player, "AKQSUVW", tiles="QV")
    assert player.sheet.lines[1] == Exchange(("Q", "V"), rack=tuple("AKQSUVW"))
    assert player.hook("turn-rack") == "AKQSUVW"
    assert player.tap("undo").sheet.lines[1] == Exchange(3)
    assert racks(noting(Player(with_racks()).tap("review", "0"), "")) == ["", "AKQSUVW"]


def test_a_corrected_move_keeps_its_rack_and_the_preview_says_if_that_lacks_it():
    player = Player(with_racks()).tap("review", "0").tap("add").tap("erase").tap("key", "L")
    assert player.tap("add").hook("rack-note") == "The rack AEINRST lacks L for this turn."
    assert racks(player.tap("save-correction")) == ["AEINRST", "AKQSUVW"]


def test_a_preview_says_what_becomes_of_the_racks():
    player = Player(with_racks()).tap("review", "1").tap("insert", "pass")
    assert "loses its rack" in player.text
    assert racks(player.tap("save-correction")) == ["AEINRST", "", ""]
    player.tap("undo").tap("review", "1").tap("insert", "pass").tap("keep-racks")
    assert racks(player.tap("save-correction")) == ["AEINRST", "", "AKQSUVW"]


def test_the_replay_shows_the_best_move_of_a_rack_and_puts_it_on_the_board():
    player = Player(with_racks(Pass(), End())).post()
    sheet = player.sheet
    assert not player.all("[data-best-move]")
    [text] = player.tap("replay-first").texts("[data-best-move]")
    assert player.hook("turn-rack") == "AEINRST"
    assert "+66" in text
    assert "".join(player.tap("replay-best").texts("[data-square].tile")) == text.split()[1]
    assert "in place of TRAIN +12" in player.text
    assert "".join(player.tap("replay-best").texts("[data-square].tile")) == "TRAIN"
    assert player.tap("replay-best").tap("replay-on").hook("turn-rack") == "AKQSUVW"
    assert not player.all("[data-square].new")
    assert player.sheet == sheet


def test_the_best_move_counts_the_tables_own_bonus():
    assert "+51" in finished("AEINRST", house=HouseRules(bonus=35)).hook("best-move")


@pytest.mark.parametrize(
    ("player", "remark", "has_move"),
    [
        (lambda: finished("TRAIN"), "Only part of the rack is known", True),
        (lambda: finished("AEINRST", 17), "The board lacks earlier moves", False),
        (lambda: finished("AEINRST", edition="de"), "no word list for the German", False),
        (lambda: finished("TRAINTRAIN"), "seven", False),
        (lambda: finished("VV"), "no move for these tiles", False),
    ],
)
def test_the_replay_says_what_it_cannot_know(player, remark, has_move):
    player = player()
    assert remark in player.texts("#replay-rack")[0]
    assert bool(player.all("[data-best-move]")) == has_move


def test_a_search_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(budget, "BUDGET_SECONDS", -1)
    [text] = finished("AEINRST").texts("#replay-rack")
    assert "ran out of time" in text
    assert "no move" not in text


def test_only_the_step_that_is_shown_is_searched(monkeypatch):
    searched = []

    def counting(board, rack, *others):
        searched.append("".join(rack))
        return find_moves(board, rack, *others)

    monkeypatch.setattr(best, "find_moves", counting)
    player = Player(with_racks(Pass(), End()))
    player.post({"action": "replay-back"}, {"action": "replay-back"}).painted().tap("close")
    assert searched == ["AEINRST"]
