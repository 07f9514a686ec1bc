import json
from pathlib import Path

import pytest

from scoring.duplicate import fold
from sheets.formats.document import DocumentError, read_sheet, write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from tests.support.player import Player
from tests.support.published_games import ROWS, started

FROZEN = Path(__file__).parents[2] / "fixtures" / "v3" / "published.json"
AMBIGUOUS = "AEJNOTU JAUNE H4 40"


def pasted(text):
    return Player().tap("set-up", "published").tap("paste-game", text)


def scored(player, points):
    return player.tap("points").tap("type-points", str(points)).tap("add")


def test_the_set_up_says_what_it_understood_and_left_out():
    player = pasted("Friday\n" + ROWS)
    assert player.texts("[data-understood]") == [
        "3 rounds, 128 points. Every top scores as published. Tiles: French. Formula: Normal. "
        "The board’s rows will be lettered."
    ]
    assert player.texts("[data-skipped]") == ["Line 1 is not a round, and is left out."]
    assert player.attributes('[name="kind"] [selected]', "value") == ["duplicate"]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (ROWS.replace("52", "25"), "Line 2: ZO(N)E scores 52, not 25."),
        (ROWS.replace("12I", "12M"), "Line 3, EXCITÉ: The word runs off the board."),
        (ROWS.replace("YAK", "<b>"), "Line 1, <b>: This edition has no letter “<”."),
        ("Hello", "No line has a rack, a word, a position and points, as in AEJNOTU JAUNE H4 40."),
    ],
)
def test_a_fault_is_named_and_stops_the_start(text, sentence):
    player = pasted(text)
    assert player.texts("[data-faults] p") == [sentence]
    player.tap("start", kind="duplicate", published=text)
    assert (player.notice, player.texts("[data-faults] p")) == (sentence, [sentence])


def test_text_that_is_too_long_is_left_in_its_box_and_not_stored():
    player = pasted(ROWS * 1000)
    assert "too long" in player.text
    assert len(json.dumps(player.stored)) < 200
    assert "too long" in started(ROWS * 1000).notice


def test_rows_that_fit_several_tile_sets_wait_for_a_choice():
    assert "fr normal" in pasted(AMBIGUOUS).attributes('[name="published_as"] option', "value")
    assert started(AMBIGUOUS, edition="fr").notice.startswith("Choose the tiles")
    assert started(AMBIGUOUS, published_as="fr normal").sheet.setup.edition.id == "fr"


@pytest.mark.parametrize("leaving", ["close", "view-game"])
def test_the_rows_are_stored_only_while_the_set_up_is_open(leaving):
    player = pasted(ROWS)
    assert "YAK" in json.dumps(player.stored)
    assert "YAK" not in json.dumps(player.tap(leaving).stored)
    assert "YAK" not in json.dumps(player.tap("paste-game", ROWS).stored)


@pytest.mark.parametrize(("link", "boxes"), [("duplicate", 0), ("published", 1)])
def test_a_link_opens_the_set_up_on_duplicate_but_only_once(link, boxes):
    player = Player().tap("set-up", link)
    assert player.attributes('[name="kind"] [selected]', "value") == ["duplicate"]
    assert len(player.all(".published [open]")) == boxes
    assert player.tap("close").tap("new-game").all('[name="kind"] [selected]') == []


def test_rounds_in_which_all_have_a_zero_still_get_their_tops():
    player = started(players=5)
    for _ in range(3):
        for _ in range(5):
            player.tap("ruling", "zero")
        player.tap("next-round")
    assert (fold(player.sheet).tops_total, bool(player.sheet.end)) == (128, True)


def test_a_classic_game_ignores_the_box():
    assert not Player().tap("start", kind="classic", published=ROWS).sheet.setup.published


def test_the_top_is_hidden_on_the_screen_and_on_paper_until_it_is_asked_for():
    player = scored(started(players=2), 20)
    assert "AEKOWYZ" in player.text
    for shown in (player.text, player.tap("cell", "1").text, player.tap("print").text):
        assert not {"YAK", "42", "EOWZTI?"} & set(shown.split())
    player.tap("close").tap("find-top")
    assert "Top: YAK 42, H7 across" in player.text


def test_next_brings_each_rack_and_then_the_ranking():
    player = started()
    for points in (42, 30, 34):
        scored(player, points).tap("next-round")
    game = fold(player.sheet)
    assert [each.top.points for each in game.rounds] == [42, 52, 34]
    assert (player.state["flags"]["stage"], game.standings[0].tops_found) == ("ended", 2)
    assert "Round 3/3" in player.tap("undo").text
    assert not player.tap("next-round").tap("rematch").sheet.setup.published


def test_undo_and_a_link_keep_the_rounds_to_come():
    player = started().tap("find-top").tap("next-round")
    for _ in range(3):
        player.tap("undo")
    assert (player.sheet.lines, player.offers("draw")) == ((), [None])
    player.tap("draw").tap("find-top")
    copy = Player(read_fragment(write_fragment(player.sheet)))
    assert copy.tap("draw").tap("find-top").hook("tops-total") == "94"
    at_the_end = Player(copy.tap("next-round").tap("find-top").sheet).post()
    assert "Round 3/3" in at_the_end.text
    assert at_the_end.tap("next-round").sheet.end


def test_the_published_top_needs_no_ruling_though_another_unlisted_word_does():
    def in_round_two():
        return started().tap("find-top").tap("next-round")

    player = in_round_two().enter("I9 across ZON").tap("blank").tap("type", "E").tap("add")
    assert player.totals == [52]
    assert in_round_two().enter("I9 across WO").tap("add").state["flags"]["panel"] == "doubt"


@pytest.mark.parametrize(
    "taps",
    [
        [{"action": "rack"}],
        [{"action": "note-rack", "fields": {"rack": "ABCDEFG"}}],
        [{"action": "points"}, {"action": "type-points", "value": "9"}, {"action": "set-top"}],
        [{"action": "cell", "value": "1"}, {"action": "save-round", "fields": {"cell-0": "9"}}],
    ],
)
def test_no_other_rack_or_top_can_be_written(taps):
    player = started().post(*taps)
    assert "stay as they were published" in player.notice
    assert player.sheet == started().sheet


def test_the_stored_form_is_frozen_and_an_earlier_release_refuses_it():
    document = json.loads(FROZEN.read_text(encoding="utf-8"))
    assert write_sheet(scored(started(), 30).tap("next-round").sheet) == document
    assert (document["version"], document["setup"]["rules"]) == (3, "formula")
    assert Player(read_sheet(document)).tap("find-top").hook("tops-total") == "94"


@pytest.mark.parametrize("damage", [{}, [1], [{"rack": "A"}], [{"rack": "", "top": "H8:A"}]])
def test_damaged_rounds_are_refused(damage):
    document = write_sheet(started().sheet)
    document["setup"]["published"] = damage
    with pytest.raises(DocumentError):
        read_sheet(document)
