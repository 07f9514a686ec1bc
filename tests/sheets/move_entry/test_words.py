import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.editions import EDITIONS
from scoring.moves import TypedMove
from scoring.sheet import Setup, Sheet
from scoring.squares import Premium
from scoring.tiles import Tile
from scoring.words import MarkedTile
from sheets import move_entry as entry
from sheets.state.folds import Folds
from sheets.state.game_state import GameState
from tests.support.player import Player
from tests.support.typist import Typist, typed_moves


def quirk():
    return Typist().type("QUIRK").mark(0, "dw").mark(4, "tl")


def test_quirk_scores_56_with_its_sum_written_out():
    typist = quirk()
    assert typist.total == 56
    assert "(10 + 1 + 1 + 1 + 5 × 3) × 2 = 56" in typist.text


@pytest.mark.parametrize("edits", [["CAT"], ["C", "CA", "CAT"], ["COT"], ["T", "AT", "CAT"]])
def test_a_short_word_takes_no_marks_from_the_long_one_that_it_replaces(edits):
    typist = Typist().type("CONQUEST").mark(0, "tw").mark(7, "tw")
    for text in edits:
        typist.type(text)
    assert typist.total == 5


def test_marks_stay_on_a_word_that_is_mended_and_then_grows():
    assert Typist().type("CAT").mark(0, "tw").type("CAB").type("CABS").total == 24


def test_a_mark_made_in_mid_word_belongs_to_the_whole_word():
    assert Typist().type("Q").tap("mark-tile", "T").type("QUIRK").type("IRAQ").total == 13


def test_jokers_on_two_double_words_scores_68():
    assert Typist().type("JOKERS").mark(0, "dw").mark(5, "dw").total == 68


def test_eight_new_tiles_are_refused_until_those_played_before_are_marked():
    typist = Typist().type("CONQUEST").mark(0, "tw").mark(7, "tw").mark(3, "dl")
    assert typist.total is None
    assert "Mark the tiles played before" in typist.hook("refusal")
    assert typist.mark(2, "before").mark(6, "before").total == 261


def test_the_bonus_comes_by_itself():
    assert Typist().type("PLAYERS").mark(3, "dw").total == 74


def test_the_tile_just_typed_is_marked_in_one_tap():
    assert Typist().type("Q").tap("mark-tile", "D").type("QUIRK").tap("mark-tile", "t").total == 56


def test_a_crossing_word_takes_the_only_tile_that_it_could_share():
    typist = Typist().type("HOB").type("HI", 1).type("ON", 2).type("BE", 3).mark(2, "dl")
    assert typist.total == 25
    assert "Its B comes from the main word" in typist.text


def test_a_crossing_word_asks_which_of_several_tiles_it_shares():
    typist = Typist().type("THROBS").mark(1, "dl").mark(5, "tw").type("STRAINER", 1)
    assert len(typist.offers("share-tile")) == 3
    assert typist.tap("share-tile", "1-0 0-5").total == 69
    assert typist.offers("share-tile") == []


def test_the_shared_tile_can_be_moved_to_another_with_its_letter():
    typist = Typist().type("AS").type("SITS", 1).tap("choose-tile", "1-3")
    assert "1-3 0-1" in typist.offers("share-tile")
    assert [each.new for each in typist.tap("share-tile", "1-3 0-1").move.words[1]] == [0, 0, 0, 1]


def test_a_crossing_word_can_be_marked_tile_by_tile_instead():
    typist = Typist().type("THROBS").mark(1, "dl").mark(5, "tw").type("STRAINER", 1)
    for at in range(1, 8):
        typist.mark(at, "before", 1)
    assert typist.mark(0, "tw", 1).total == 69


def test_a_shared_tile_is_marked_once_from_either_word():
    typist = Typist().type("OX").type("XU", 1).mark(0, "tl", 1)
    assert typist.total == 50
    assert typist.mark(1, "blank").total == 2


def test_a_shared_tile_stays_shared_while_both_words_are_edited():
    typist = Typist().type("ROBS").mark(3, "tw").type("STRAIN", 1).tap("share-tile", "1-0 0-3")
    assert typist.type("THROBS").type("STRAINER", 1).total == 33 + 24


def test_a_crossing_word_with_no_new_tile_adds_nothing_and_says_so():
    typist = Typist().type("HOB").type("HI", 1).mark(0, "before", 1)
    assert typist.total == 8
    assert "With no new tile, this word adds nothing." in typist.text


@pytest.mark.parametrize(
    ("edits", "total"),
    [
        (["QUIRKS"], 58),
        (["SQUIRK"], 58),
        (["QUIR", "QUI", "QUIR", "QUIRK"], 56),
        (["QUIR", "QUIRT"], 32),
        (["UIRK", "SUIRK"], 38),
        (["QUIRK7", "QUIRK"], 56),
        (["QUIRK" * 4, "QUIRK"], 56),
        (["quirk "], 56),
        (["", "QUIRK"], 18),
        (["Z", "ZEBRA"], 16),
        (["JOKERS"], 17),
        (["QAT"], 12),
        (["Q"], 10),
        (["Q", "QA", "QAT"], 12),
        (["QU", "QUIRK"], 56),
        (["KIR"], 7),
        (["QUART", "QUARTS"], 34),
    ],
)
def test_marks_survive_an_edit_but_not_another_word(edits, total):
    typist = quirk()
    for text in edits:
        typist.type(text)
    assert typist.total == total


@pytest.mark.parametrize(
    ("edition", "text", "total"),
    [
        ("en", " \tQuIrK\u00a0", 18),
        ("en", "\ufeffqui\u00adrk", 18),
        ("fr", unicodedata.normalize("NFD", "été"), 3),
        ("es", unicodedata.normalize("NFD", "año"), 10),
        ("es", "churro", 15),
        ("cy", "bangor", 16),
        ("cy", "ban|gor", 9),
        ("pl-literaki", "ćma", 8),
    ],
)
def test_text_as_people_type_it_scores_as_the_clean_word_and_is_not_rewritten(edition, text, total):
    typist = Typist(edition).type(text)
    assert (typist.total, typist.state["inputs"]["word-0"]) == (total, text)


@pytest.mark.parametrize(
    ("text", "named"),
    [("QU1RK", "“1”"), ("A B", "“space”"), ("<b>", "“<”"), ("A" * 16, "this has 16")],
)
def test_anything_else_is_named_and_cannot_be_added(text, named):
    typist = Typist().type("HOB").type(text, 1)
    assert named in typist.hook("refusal")
    assert typist.tap("add").sheet.lines == ()
    assert typist.state["inputs"]["word-1"] == text


def test_a_letter_that_the_set_lacks_scores_once_it_is_a_blank():
    typist = Typist("it").type("JAZZ")
    assert "only be played as a blank" in typist.hook("refusal")
    assert typist.mark(0, "blank").total == 17


def test_the_move_is_added_to_the_sheet_and_never_to_the_board():
    typist = quirk().tap("add")
    assert typist.totals == [56, 0]
    assert Folds.of(typist.sheet).board.tiles == {}
    assert typist.state["inputs"]["word-0"] == ""


def test_literaki_starts_in_words_and_says_why_it_has_no_board():
    player = Player(Sheet(Setup(edition=EDITIONS["pl-literaki"]))).tap("board")
    assert player.state["flags"]["mode"] == "words"
    assert "Literaki has its own board" in player.notice


@given(typed_moves(tied=True))
def test_any_move_comes_back_from_its_draft(case):
    edition, words = case
    state = entry.drafting(GameState(Folds.of(Sheet(Setup(edition=edition)))), TypedMove(words))
    assert entry.proposal(state).move == TypedMove(words)


def test_a_move_that_is_corrected_still_shares_its_tiles():
    move = Typist().type("OX").type("XU", 1).move
    typist = Typist()
    typist.stored["draft"] = entry.drafting(GameState(), move).draft
    assert typist.mark(1, "tl").move.words[1][0] == MarkedTile(Tile("X"), Premium.TRIPLE_LETTER)


TEXTS = st.text("ABSab |?é", max_size=17) | st.text(max_size=5)
PLACES = st.from_regex(r"[0-28]-[0-3]", fullmatch=True)
MARKED = st.from_regex(r"([.dTx]-?:\??[ABSÑ] ){0,4}(=-?[0-5]( -?[0-2]){0,2})?", fullmatch=True)
DRAFTS = st.fixed_dictionaries(
    {
        "texts": st.lists(TEXTS, max_size=10),
        "marked": st.lists(MARKED | st.text(), max_size=10),
        "word": st.integers(),
        "tile": st.integers(),
    }
)
TAPS = st.one_of(
    st.builds(
        lambda text, number: ("type-word", text, f"word-{number}"), TEXTS, st.integers(-1, 8)
    ),
    st.tuples(st.just("choose-tile"), PLACES | st.text(), st.just("")),
    st.tuples(st.just("mark-tile"), st.sampled_from([*".dT", "blank", "before", ""]), st.just("")),
    st.tuples(st.just("share-tile"), st.tuples(PLACES, PLACES).map(" ".join), st.just("")),
)


@given(DRAFTS, st.lists(TAPS, max_size=12))
def test_any_draft_and_any_taps_give_a_score_or_a_reason_but_never_both(draft, taps):
    typist = Typist()
    typist.stored["draft"]["typed"] = draft
    typist.post(*({"action": a, "value": v, "fields": {"changed": c}} for a, v, c in taps))
    typed = any(text.strip() for text in typist.state["inputs"].values())
    assert not (typist.total is not None and typist.all("#verdict [data-refusal]"))
    assert typed or typist.total is None
    assert (typist.move is None) == (typist.total is None)


@pytest.mark.parametrize("slip", ["pass", "exchange", "take-back"])
def test_undoing_a_turn_given_up_brings_back_the_words_or_the_points(slip):
    typist = quirk().type("QI", 1).mark(0, "dw", 1).tap("share-tile", "1-0 0-0").tap(slip)
    assert typist.total is None
    assert typist.tap("undo").total == 56 + 22
    typist.tap("points").tap("type-points", "31").tap(slip).tap("pass")
    assert typist.tap("undo").tap("undo").state["inputs"]["points"] == "31"
