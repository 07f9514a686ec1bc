import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from scoring.house_rules import HouseRules
from scoring.lines import (
    Decision,
    End,
    Exchange,
    Leftover,
    Movement,
    Place,
    Presence,
    Ruling,
    Score,
    Top,
    Withdrawn,
)
from scoring.moves import PointsMove
from sheets.printing.forms import FORMS, PrintForm
from sheets.printing.games import game_pages
from sheets.printing.orders import BLANKS
from sheets.state.folds import Folds
from sheets.state.game_state import GameState
from tests.support import classic, grid_move
from tests.support.player import CLIENT, FROM_HTMX, Player
from tests.support.printed_games import duplicate, finished_classic
from tests.support.six_players import six_finished


def panel(sheet=None, **choices):
    player = Player(sheet).tap("print")
    for name, text in choices.items():
        player.fill("edit-print", f"print_{name}", text)
    return player


def preview(player):
    return player.fetched


def rows(player):
    """The preview's table rows, each as its cells' texts with bars between."""
    return ["|".join(cell.text() for cell in row.iter()) for row in player.all(".print-pages tr")]


def ranking(player):
    return player.texts(".print-pages li")


def test_without_a_game_the_panel_offers_only_blank_sheets():
    player = panel(sheet_players="3")
    assert "This game" not in player.text
    assert rows(player)[0] == "Round|Player 1|Player 2|Player 3"
    assert "/print/classic/?players=3&amp;rounds=20&amp;copies=1" in preview(player)


def test_the_print_styles_come_only_with_the_panel():
    player = panel()
    assert "print-sheets.css" in player.html
    assert "print-sheets.css" not in player.tap("close").html


def test_blank_sheets_start_from_the_game_in_hand():
    player = panel(classic(players=4, edition="cy"))
    assert player.state["inputs"]["print_sheet_players"] == "4"
    assert "Tile tracking: Welsh" in preview(player.fill("edit-print", "print_sheet", "tiles"))
    assert panel(duplicate(9)).state["inputs"]["print_duplicate_players"] == "9"


def test_the_draft_keeps_every_option_of_every_sheet():
    common = PrintForm.base_fields.keys()
    names = [f"{sheet}_{name}" for sheet in BLANKS for name in FORMS[sheet].base_fields - common]
    choices = dict.fromkeys([*names, *common], "3")
    assert panel(**choices).stored["draft"]["print"] == choices


def test_a_bad_option_is_explained_in_place_of_the_preview_and_kept():
    player = panel(sheet_rounds="lots")
    assert "Rounds: “lots” is not a whole number." in preview(player)
    assert rows(player) == []
    assert player.state["inputs"]["print_sheet_rounds"] == "lots"
    assert "Tile tracking: English" in preview(player.fill("edit-print", "print_sheet", "tiles"))


@pytest.mark.parametrize("name", ["sheet", "key", "nothing", "copies"])
@pytest.mark.parametrize("text", ["game", "../page", "7" * 999])
def test_a_field_that_makes_no_sense_leaves_the_panel_working(name, text):
    player = panel().fill("edit-print", f"print_{name}", text)
    assert "Final total" in preview(player.fill("edit-print", "print_copies", "2"))


def test_a_classic_sheet_has_every_line_and_the_ending():
    player = panel(finished_classic())
    assert rows(player)[2:8] == [
        "1|TRAIN|+12|12|AREA|+3|3",
        "|||Penalty|−10|−7",
        "2||+17|29|Pass|–|−7",
        "Tiles left|Went out|+11||QI|−11|",
        "Time||0|||−20|",
        "Final total|40|−38",
    ]
    assert ranking(player) == ["1st Player 1 40", "2nd Player 2 −38"]


def test_a_changing_table_of_six_has_every_line_and_marks_who_left():
    player = panel(six_finished())
    found = [" ".join(row.split()) for row in rows(player)]
    for text in (
        "Head start +40 40",
        "Blank swapped 40",
        "Joins +8 8",
        "Leaves 112",
        "Sits out 86",
        "New order of play: Player 2, Player 1, Player 4, Player 5, Player 6",
        "Left early –",
    ):
        assert sum(text in row for row in found) == 1, text
    assert ranking(player)[-1] == "6th Player 3 left 112"
    assert "House rules: racks of 8, a bonus of 35, a head start, blanks may" in preview(player)


def test_a_game_by_the_book_prints_no_house_rules():
    assert "House rules" not in preview(panel(finished_classic()))


def test_tiles_that_are_not_counted_have_no_row_and_no_remark():
    house = HouseRules(count_leftovers=False)
    player = panel(classic(10, 20, 5, Presence(2, Movement.LEAVES), End(), players=3, house=house))
    assert rows(player)[-2:] == ["|||Leaves||20|||", "Final total|10|20|5"]
    assert "loses their own tiles" not in preview(player)


@pytest.mark.parametrize(
    ("house", "said", "unsaid"),
    [
        (HouseRules(rack_size=9), "A rack holds 9 tiles. Playing at least 7 earns 50", "seven"),
        (HouseRules(bonus=35), "All seven tiles earn 35 more", "50"),
        (HouseRules(bonus=0), "There is no bonus.", "earn"),
        (HouseRules(count_leftovers=False), "Leftover tiles are not counted.", "Tiles left"),
    ],
)
def test_a_blank_sheet_and_its_bookmark_follow_the_tables_rules(house, said, unsaid):
    player = panel(classic(house=house)).fill("edit-print", "print_sheet", "sheet")
    (link,) = player.all('.print-links a[href^="/print/"]')
    for page in (preview(player), CLIENT.get(link.attributes["href"]).text):
        text = " ".join(re.sub("<[^>]*>", " ", page).split())
        assert said in text
        assert unsaid not in text
        assert "tournament" not in text


def test_a_turn_with_no_play_has_a_dash_and_a_play_for_nothing_has_its_0():
    assert rows(panel(classic(Exchange(3), Withdrawn(), 0)))[2:4] == [
        "1|Exchange|–|0|Taken back|–|0",
        "2||0|0|||",
    ]


@pytest.mark.parametrize(
    ("sheet", "tables"),
    [
        (classic("D8 across TRAIN", *[10] * 49), [25, 0]),
        (classic(*[10] * 80), [34, 6]),
        (duplicate(8, rounds=40), [0, 34, 6, 34, 6]),
    ],
    ids=["outcome alone", "classic", "duplicate"],
)
def test_a_long_game_is_cut_into_numbered_pages_of_which_one_has_the_outcome(sheet, tables):
    pages = panel(sheet, heading="Club night").all(".print-page")
    assert [len(page.css(".print-game tbody:not(.print-sums) tr")) for page in pages] == tables
    for number, page in enumerate(pages, 1):
        assert "Club night" in page.text()
        assert f"Page {number} of {len(pages)}" in page.text()
        assert ("So far" in page.text()) == (number == (1 if tables[0] == 0 else len(pages)))


def test_the_board_has_its_tiles_rings_a_blank_and_says_what_it_lacks():
    player = panel(finished_classic())
    assert "8|TW|||T|R|A|I|N||||DL|||TW" in rows(player)
    assert preview(player).count("<i>A</i>") == 1
    assert "The board lacks 1 move that was typed." in preview(player)


def test_columns_follow_the_order_of_play():
    player = panel(classic(10, 20, End(None, (Leftover(3), Leftover(4))), first=2))
    assert rows(player)[0] == "Round|Player 2|Player 1"
    assert rows(player)[-2:] == ["Tiles left||−4|||−3|", "Final total|6|17"]


def test_a_running_game_has_no_ending_and_points_alone_make_no_board():
    player = panel(classic(10, 20, 5))
    assert rows(player)[-2:] == ["2||+5|15|||", "Total|15|20"]
    assert "So far" in preview(player)


def test_a_duplicate_sheet_has_each_top_move_and_every_score():
    assert rows(panel(duplicate()))[:8] == [
        "Round|Rack|Top move|Position|Top|Player 1|Player 2",
        "1|TRAINS?|TRAIN|D8 across|12|12|11",
        "2||STRAIN|C8 across|6|6|5",
        "3||||30|30|29",
        "Total|48|48|45",
        "Distance|0|−3",
        "Of the tops|100.0%|93.8%",
        "Tops found|3|0",
    ]


def test_positions_and_the_board_follow_lettered_rows():
    player = Player(duplicate())
    player.stored["settings"] = {"lettered_rows": True}
    found = rows(player.tap("print"))
    assert "1|TRAINS?|TRAIN|H4 across|12|12|11" in found
    assert "H|TW||S|T|R|A|I|N||||DL|||TW" in found


def test_an_empty_cell_is_not_zero_and_a_slip_is_marked():
    lines = (Top(4, PointsMove(9)), Score(4, 1, PointsMove(10)), Score(5, 2, PointsMove(0)))
    player = panel(duplicate().with_lines(*lines))
    assert rows(player)[4:6] == ["4||||9|* 10|", "5||||||0"]
    assert "above its round’s top" in preview(player)


def test_a_wide_game_repeats_the_round_and_the_top_and_ranks_everyone():
    player = panel(duplicate(8))
    assert "Round|Top|Player 5|Player 6|Player 7|Player 8" in rows(player)
    assert "3|30|26|25|24|23" in rows(player)
    assert len(ranking(player)) == 8


@pytest.mark.parametrize(("top", "lacks"), [(30, True), (0, False)])
def test_a_print_and_the_screen_agree_on_what_a_duplicate_board_lacks(top, lacks):
    sheet = duplicate(rounds=2).with_lines(Top(3, PointsMove(top)))
    laid = sheet.with_lines(Place(grid_move("D9 down ROUBLE").tiles))
    for game, expected in ((sheet, lacks), (laid, False)):
        player = panel(game)
        assert ("The board lacks 1 move" in preview(player)) == expected
        assert ("The board is incomplete" in player.text) == expected


@pytest.mark.parametrize("address", ["/print/classic/", "/help/"])
def test_htmx_gets_a_part_of_the_page_and_caches_keep_them_apart(address):
    whole, part = CLIENT.get(address), CLIENT.get(address, headers=FROM_HTMX)
    assert ("<html" in whole.text, "<html" in part.text) == (True, False)
    assert all("HX-Request" in each["Vary"] for each in (whole, part))


@pytest.mark.parametrize(
    ("game", "said"),
    [("{}", "no game to print"), ('{"sheet": 1}', "damaged"), ("x" * 600_000, "too long")],
    ids=["none", "damaged", "too long"],
)
def test_a_game_that_cannot_be_printed_is_explained(game, said):
    assert said in CLIENT.post("/print/game/", {"game": game}).text


def test_a_large_field_leads_with_its_ranking_and_has_no_empty_sums():
    sheet = duplicate(players=8).with_lines(Ruling(3, 2, Decision.PENALTY), End())
    state = GameState(Folds.of(sheet))
    ranking, first, second = map(LexborHTMLParser, game_pages(None, state))
    rows = [" ".join(row.text().split()) for row in ranking.css(".print-ranking li")]
    assert rows[:2] == ["1st Player 1 48 0 100.0%", "2nd Player 3 42 −6 87.5%"]
    labels = [[each.text() for each in page.css(".print-sums th")] for page in (first, second)]
    assert (labels[0][:3], labels[1][0]) == (["Moves", "Penalties", "Total"], "Total")
    assert "29 P" in first.text()
