"""A crossing word's one new tile is the main word's. Until it is known which, nothing is added."""

import pytest

from scoring.editions import ENGLISH
from scoring.lines import Play
from scoring.moves import TypedMove
from sheets.formats.move_link import write_link
from sheets.move_entry.words.marks import unmarked
from tests.support import classic
from tests.support.player import CLIENT, Player
from tests.support.typist import Typist

LOOSE = (unmarked("CAT"), unmarked("TO"))
"""As release 1 could store and share it: both tiles of TO count as new."""


def throbs():
    return Typist().type("THROBS").mark(1, "dl").mark(5, "tw")


def answers(typist):
    return typist.texts('#verdict [data-action="share-tile"] .tile')


def answer(typist, face):
    values = typist.attributes('#verdict [data-action="share-tile"]', "data-value")
    return typist.tap("share-tile", values[answers(typist).index(face)])


def assert_waits(typist, sentence):
    assert (typist.total, typist.hook("refusal")) == (None, sentence)
    assert (typist.tap("add").sheet.lines, typist.notice) == ((), sentence)
    assert typist.tap("agreed").notice == typist.tap("copy-link").notice == sentence


def test_throbs_with_strains_waits_for_its_answer_and_is_66():
    typist = throbs().type("STRAINS", 1)
    assert_waits(typist, "Which tile does STRAINS share?")
    assert answers(typist) == ["T", "R", "S"]
    assert answer(typist, "S").tap("add").totals == [66, 0]


@pytest.mark.parametrize("marked_in", [0, 1])
def test_ax_with_ax_is_50_whichever_word_its_x_is_marked_in(marked_in):
    typist = Typist().type("AX").type("AX", 1).mark(1, "tl", marked_in)
    assert_waits(typist, "Which tile does AX share?")
    assert answer(typist, "X").total == 50


def test_a_word_that_shares_nothing_is_refused():
    typist = Typist().type("CAT").type("PLOWING", 1)
    assert_waits(typist, "PLOWING shares no new tile with the main word.")


def test_a_tile_played_before_cannot_be_shared():
    typist = Typist().type("CAT").type("TO", 1).mark(2, "before")
    assert_waits(typist, "TO shares no new tile with the main word.")


def test_one_tile_makes_one_crossing_word():
    typist = Typist().type("HOB").type("HI", 1).type("HA", 2)
    assert_waits(typist, "HA needs a tile that another crossing word shares already.")


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        (["S", "CATS"], "A word has at least two tiles."),
        (["CATS", "S"], "A word has at least two tiles."),
        (["", "CAT", "TO"], "Type the main word in the first field."),
    ],
)
def test_words_that_cannot_cross_are_refused(words, sentence):
    typist = Typist()
    for number, text in enumerate(words):
        typist.type(text, number)
    assert_waits(typist, sentence)


def test_one_words_only_choice_settles_anothers():
    assert Typist().type("BE").type("BET", 1).type("AB", 2).total == 4 + 5 + 4


def test_tiles_that_are_alike_need_no_question_until_one_is_marked():
    typist = Typist().type("BEE").type("EX", 1)
    assert typist.total == 5 + 9
    assert answers(typist.mark(2, "tw")) == ["E", "E"]


def test_marking_the_rest_as_played_before_gives_the_shared_tile_its_square():
    typist = throbs().type("STRAINS", 1)
    for at in range(6):
        typist.mark(at, "before", 1)
    assert typist.total == 66


def test_only_the_shared_tile_takes_a_square():
    typist = Typist().type("HOB").type("HI", 1).mark(1, "tw", 1)
    assert (typist.total, typist.notice.endswith("that is the H.")) == (13, True)
    assert typist.mark(1, "blank", 1).total == 12


def test_an_answer_does_not_outlive_its_main_word():
    typist = answer(throbs().type("STRAINS", 1), "S").type("TRAMS")
    assert_waits(typist, "Which tile does STRAINS share?")


def test_a_crossing_word_that_loses_its_shared_tile_is_asked_about_again():
    typist = answer(throbs().type("TRAINS", 1), "S").type("TRAIN", 1)
    assert_waits(typist, "Which tile does TRAIN share?")


def test_a_released_link_with_a_loose_word_opens_under_a_warning():
    page = CLIENT.get(write_link(LOOSE, ENGLISH))
    assert page.status_code == 200
    assert "TO is not marked so" in page.text
    assert "not marked so" not in CLIENT.get(write_link(LOOSE[:1], ENGLISH)).text


def test_a_stored_move_with_a_loose_word_keeps_its_score_until_it_is_corrected():
    player = Player(classic(Play(TypedMove((unmarked("AX"), unmarked("OX")))))).tap("review", "0")
    assert (player.totals, player.hook("move-total")) == ([18, 0], None)
    answer(player, "X").tap("mark-tile", "t").tap("add").tap("save-correction")
    assert player.totals == [50, 0]
