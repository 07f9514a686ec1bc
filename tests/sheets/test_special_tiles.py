"""Two-letter tiles that may be two tiles, and the apostrophe, wherever tiles become text."""

from urllib.parse import unquote

import pytest

from scoring import gcg
from scoring.editions import EDITIONS
from scoring.lexicon import read_lexicon
from scoring.moves import tiles_played
from scoring.tiles import Tile
from scoring.words import MarkedTile
from sheets.formats.move_link import read_link, write_code
from tests.support import classic
from tests.support.player import Player

# Each starts on the centre square and reaches no other premium. "?" makes the next tile a blank.
OPENINGS = [
    ("hu", "SZ Ó", 10),
    ("hu", "S Z Ó", 14),
    ("hu", "Z SZ Ó", 18),
    ("hu", "ZS Z Ó", 28),
    ("hu", "E GY", 10),
    ("hu", "E G ? Y", 6),
    ("hu", "E ? GY", 2),
    ("hr", "DŽ E P", 26),
    ("hr", "D Ž E P", 20),
    ("uk", "М ' Я Ч", 42),
    ("uk", "М ? ' Я Ч", 22),
    ("ro", "B A", 12),
    ("ro-frsc", "B A", 20),
]


def tapped(edition, keys):
    player = Player(classic(edition=edition)).tap("square", "H8")
    for key in keys.split():
        player.tap(*(("blank", "next") if key == "?" else ("key", key)))
    return player.tap("add")


@pytest.mark.parametrize(("edition", "keys", "points"), OPENINGS)
def test_tapped_tiles_score_as_they_are_and_come_back_from_a_file(edition, keys, points):
    player = tapped(edition, keys)
    assert player.totals == [points, 0]
    record = gcg.read(gcg.write(player.sheet).text)
    assert record.sheet.setup.edition.id == edition
    assert (record.computed, record.problems) == ((points,), ())
    assert record.sheet.lines[0].move == player.sheet.lines[0].move


@pytest.mark.parametrize(("edition", "keys", "points"), OPENINGS)
def test_a_move_link_keeps_the_tiles(edition, keys, points):
    word = tuple(map(MarkedTile, tiles_played(tapped(edition, keys).sheet.lines[0].move)))
    code = write_code([word], EDITIONS[edition])
    assert "'" not in code
    assert read_link(unquote(code)) == ((word,), EDITIONS[edition])


def test_letters_from_a_real_keyboard_join():
    player = Player(classic(edition="hu")).enter("H8 across szó").tap("add")
    assert tiles_played(player.sheet.lines[0].move) == (Tile("SZ"), Tile("Ó"))


@pytest.mark.parametrize(
    ("edition", "listed", "faces", "found"),
    [
        ("hu", "vízszint", "V Í Z SZ I N T", True),
        ("hu", "táncszám", "T Á N C SZ Á M", True),
        ("hu", "házsor", "H Á Z S O R", True),
        ("hu", "egészség", "E G É SZ S É G", True),
        ("hu", "ház|sor", "H Á Z S O R", True),
        ("hu", "ház|sor", "H Á ZS O R", False),
        ("hr", "injekcija", "I N J E K C I J A", True),
        ("es", "ocho", "O C H O", False),
        ("uk", "м’яч", "М ' Я Ч", True),
        ("uk", "м'яч", "М Я Ч", False),
    ],
)
def test_a_clubs_list_knows_a_word_by_the_tiles_that_may_spell_it(edition, listed, faces, found):
    assert (faces.split() in read_lexicon(listed, EDITIONS[edition])) is found


def test_a_czech_file_that_names_no_tiles_is_guessed():
    record = gcg.read(">north: AEKLOSŘ 8G ŘEKA +14 14\n>south: ELMNOST H7 L.S +3 3")
    assert (record.sheet.setup.edition.id, record.computed, record.problems) == ("cs", (14, 3), ())


@pytest.mark.parametrize(
    ("edition", "typed", "shown", "points"),
    [("hu", "szó", "SZÓ", 5), ("hu", "s z ó", "S|ZÓ", 7), ("uk", "‘я", "'Я", 14)],
)
def test_a_rack_left_at_the_end_is_counted_and_printed_as_its_tiles(edition, typed, shown, points):
    player = Player(classic(20, 30, edition=edition)).tap("end").fill("edit-end", "went_out", "1")
    player.fill("edit-end", "rack-2", typed).tap("finish")
    assert player.totals == [20 + points, 30 - points]
    assert any(shown in cell for cell in player.texts("td, th"))
    assert any(shown in cell for cell in player.tap("print").texts(".print-pages td"))
