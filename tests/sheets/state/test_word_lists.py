import unicodedata

import pytest

from scorekeeper.cli import main
from scoring.editions import EDITIONS, ENGLISH
from sheets.state.word_lists import credit, is_club_list, list_name, required_list, word_list
from sheets.wording.refusals import RefusedError

FRENCH = EDITIONS["fr"]
CLEAN = "été\ngarçon\nzoo\n"


@pytest.fixture
def club_file(settings, tmp_path):
    path = tmp_path / "ODS9.txt"
    settings.WORD_LISTS = dict.fromkeys(["fr", "pl-literaki", "ru"], str(path))
    return path


def test_an_edition_uses_the_shipped_list_or_has_none():
    assert word_list(ENGLISH).name == list_name(ENGLISH) == "Letterpress"
    assert not is_club_list(ENGLISH)
    assert word_list(EDITIONS["de"]) is list_name(EDITIONS["de"]) is None
    with pytest.raises(RefusedError, match="no word list for the German edition"):
        required_list(EDITIONS["de"])


def test_a_clubs_list_is_named_without_being_read(club_file):
    assert list_name(FRENCH) == "ODS9"
    assert is_club_list(FRENCH)


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(each) for each in ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-32"]),
        *(CLEAN.encode(each) for each in ["utf-16-le", "utf-16-be"]),
        *(CLEAN.replace("\n", each).encode() for each in ["\r\n", "\r", "\n\n  "]),
        unicodedata.normalize("NFD", CLEAN).encode(),
        b"ZOO\nEte\nGARCON\nzoo",
        "# la liste\nété\tune saison\ngarçon: un enfant\nzoo un parc [n]".encode(),
        '"été",3\ngarçon;9\nzoo#'.encode(),
    ],
)
def test_ordinary_variations_of_a_file_give_the_same_list(club_file, data):
    club_file.write_bytes(data)
    assert sorted(map("".join, word_list(FRENCH).lexicon)) == ["ETE", "GARCON", "ZOO"]


@pytest.mark.parametrize(
    ("edition_id", "word", "encoding"),
    [("pl-literaki", "żółć", "cp1250"), ("ru", "ёж", "cp1251"), ("pl-literaki", "GÓG\n", "cp1250")],
)
def test_an_old_windows_file_is_read_in_its_languages_code_page(
    club_file, edition_id, word, encoding
):
    club_file.write_bytes(word.encode(encoding))
    assert list(word_list(EDITIONS[edition_id]).lexicon) == [tuple(word.upper().strip())]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "has no word"), (b"\n1\n2\n", "has no word"), (b"PK\3\4\0\0\0\0", "not a plain text")],
)
def test_a_file_with_no_words_is_refused_by_name(club_file, data, cause):
    club_file.write_bytes(data)
    with pytest.raises(RefusedError, match=f"ODS9.txt.*{cause}"):
        word_list(FRENCH)


def test_a_file_in_another_languages_code_page_is_refused_with_the_remedy(club_file):
    club_file.write_bytes("ťava\nťažký\n".encode("cp1250"))
    with pytest.raises(RefusedError, match=r"ODS9\.txt.*Save it as UTF-8"):
        word_list(FRENCH)


def test_a_folder_is_refused(club_file):
    club_file.mkdir()
    with pytest.raises(RefusedError, match="cannot be opened"):
        word_list(FRENCH)


def test_a_missing_file_is_refused_until_it_is_there(club_file):
    with pytest.raises(RefusedError, match="was not found"):
        word_list(FRENCH)
    club_file.write_text("zoo")
    assert len(word_list(FRENCH).lexicon) == 1


def test_a_clubs_list_is_named_with_what_was_left_out(club_file):
    club_file.write_text(CLEAN + "porte-clé\n", encoding="utf-8")
    assert credit(FRENCH).endswith(
        "ODS9. 4 lines were read, and 1 of them left out as not 2 to 15 tiles, "
        "such as “porte-clé” on line 4."
    )


def test_a_file_that_is_mostly_not_words_is_refused_with_examples(club_file):
    club_file.write_text("<html>\n<p>\nzoo\n")
    with pytest.raises(RefusedError, match=r"ODS9.txt.*mostly not words.*“<html>” on line 1"):
        word_list(FRENCH)


def test_a_command_warns_of_lines_that_were_left_out(club_file, capsys):
    club_file.write_text(CLEAN + "porte-clé\n", encoding="utf-8")
    assert main(["words", "--edition", "fr", "ZOO"]) == 0
    printed = capsys.readouterr()
    assert (printed.out, "1 of them left out" in printed.err) == ("ZOO 12\n", True)


def test_the_french_list_is_credited_to_its_own_source():
    assert word_list(FRENCH).name == "Grammalecte"
    assert "Grammalecte, an open dictionary by Olivier R. (grammalecte.net, MPL 2.0)" in credit(
        FRENCH
    )


def test_words_that_share_a_line_are_not_lost_in_silence(club_file):
    club_file.write_text("# Deux lettres\naa ah ai\nbu,ce\nde#\nen 12\n")
    assert credit(FRENCH).endswith("On 2 lines, the text after the first word was skipped.")
