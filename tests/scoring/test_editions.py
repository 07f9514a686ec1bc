import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.editions import EDITIONS, ENGLISH, find_edition
from scoring.errors import Reason, UnreadableError
from scoring.squares import PREMIUMS
from tests.support.published import PREMIUM_AT, SETS, published_tiles


def test_the_board_is_the_published_one():
    squares = [f"{column}{row}" for row in range(1, 16) for column in "ABCDEFGHIJKLMNO"]
    assert [(square.name, premium.name.lower()) for square, premium in PREMIUMS.items()] == [
        (name, PREMIUM_AT.get(name, "plain")) for name in squares
    ]


def test_the_sets_are_those_with_published_facts():
    assert list(EDITIONS) == list(SETS)


@pytest.mark.parametrize(("edition_id", "facts"), SETS.items(), ids=SETS)
def test_a_set_agrees_with_the_published_facts(edition_id, facts):
    edition = EDITIONS[edition_id]
    tiles = {face: (count, edition.values[face]) for face, count in edition.counts.items()}
    assert (tiles, edition.blanks) == (published_tiles(edition_id), facts["blanks"])
    assert sum(edition.full_set.values()) == facts["tiles"]
    assert sum(count * value for count, value in tiles.values()) == facts["points"]
    assert edition.blank_only == set(facts.get("blank_only", "").split())
    for spelling, characters in facts.get("typed", {}).items():
        assert {edition.fold(typed) for typed in characters.split()} == {spelling}


def test_the_english_set_has_100_tiles_and_187_points():
    assert sum(ENGLISH.full_set.values()) == 100
    assert sum(count * ENGLISH.values[face] for face, count in ENGLISH.counts.items()) == 187


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_keyboard_has_each_face_once_and_vowels_are_tiles(edition):
    assert sorted(face for row in edition.keyboard for face in row) == sorted(edition.faces)
    assert edition.vowels <= edition.counts.keys()
    assert edition.also_apart <= set(edition.long_faces)


@pytest.mark.parametrize(
    ("edition", "typed", "faces"),
    [
        ("en", "  café\n", "C A F E"),
        ("en", "\ufeffqu\u00adiz", "Q U I Z"),
        ("fr", "cœur", "C O E U R"),
        ("es", "Churrería", "CH U RR E R I A"),
        ("es", "llaño", "LL A Ñ O"),
        ("de", "Größe", "G R Ö S S E"),
        ("nl", "ĳs", "I J S"),
        ("pl", "źdźbło", "Ź D Ź B Ł O"),
        ("ca", "col·lí", "C O L·L I"),
        ("ca", "coŀla", "C O L·L A"),
        ("ca", "col.la", "C O L·L A"),
        ("ca", "quany", "QU A NY"),
        ("ca", "qaywa", "QU A NY L·L A"),
        ("es", "1u3o2", "CH U RR O LL"),
        ("cy", "llong", "LL O NG"),
        ("cy", "ban|gor", "B A N G O R"),
        ("tr", "ılıkiş", "I L I K İ Ş"),
        ("tr", "İŞ".lower(), "İ Ş"),
        ("el", "λόγος", "Λ Ο Γ Ο Σ"),
        ("ru", "ёжй", "Ё Ж Й"),
        ("cs", "chůze", "C H Ů Z E"),
        ("sk", "kôň", "K Ô Ň"),
        ("hu", "asszony", "A S SZ O NY"),
        ("hu", "egészség", "E G É SZ S É G"),
        ("hu", "víz|szint", "V Í Z SZ I N T"),
        ("ro", "țărişoară", "T A R I S O A R A"),
        ("hr", "ǅep", "DŽ E P"),
        ("hr", "in|jekcija", "I N J E K C I J A"),
        ("uk", "м’яʼї'‘", "М ' Я ' Ї ' '"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_typed_text_folds_as_its_edition_does(edition, typed, faces, form):
    assert EDITIONS[edition].read(unicodedata.normalize(form, typed)) == tuple(faces.split())


@pytest.mark.parametrize(
    ("edition", "typed", "named"),
    [
        ("en", "a1", "1"),
        ("en", "a b", " "),
        ("en", "a|b", "|"),
        ("pl", "xyz", "x"),
        ("ca", "a.", "."),
    ],
)
def test_any_other_character_is_named_as_it_was_typed(edition, typed, named):
    with pytest.raises(UnreadableError) as error:
        EDITIONS[edition].read(typed)
    assert (error.value.reason, error.value.subject) == (Reason.NO_SUCH_LETTER, named)


def test_spaces_keep_the_letters_of_a_rack_apart():
    assert EDITIONS["es"].read_rack("l l, ll ?") == ("L", "L", "LL", "?")


def test_an_unknown_edition_is_refused():
    with pytest.raises(UnreadableError):
        find_edition("xx")


@given(st.data())
def test_any_faces_can_be_spelt_so_that_they_read_back(data):
    edition = EDITIONS[data.draw(st.sampled_from(["es", "ca", "cy", "tr", "hu", "hr"]))]
    joining = sorted(face for face in edition.faces if face[0] in "CHLRNGYDFTIİSZŽJ")
    faces = tuple(data.draw(st.lists(st.sampled_from(joining), max_size=8)))
    assert edition.read(edition.spell(faces)) == faces
