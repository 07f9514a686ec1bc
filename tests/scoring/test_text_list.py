import pytest

from scoring.editions import EDITIONS, ENGLISH
from scoring.lexicon.text_list import read_text_list

WITH_A_TABLE = "[Header]\nTitle=Club\n[Replace]\n7=L·L\n8=QU\n[Words]\n8I=who;1\nVI7A\nW9\n"


@pytest.mark.parametrize(
    ("edition", "text", "words"),
    [
        ("es", "12\n1ico\nCA2E\nPE3O\nCALLO", {"CH I C O", "C A LL E", "P E RR O", "C A LL O"}),
        ("es", "mp3\nperro\ncalle", {"P E RR O", "C A LL E"}),
        ("hu", "[Replace]\n3=ZS\n[Words]\nHÁZSOR\n3ÁK", {"H Á Z S O R", "ZS Á K"}),
        ("en", "cat\n[words]\nfish", {"C A T", "F I S H"}),
        ("ca", "QI\nAY\nVIWA", {"QU I", "A NY", "V I L·L A"}),
        ("ca", "qui\nany\nweb", {"QU I", "A NY"}),
        ("ca", WITH_A_TABLE, {"QU I", "V I L·L A"}),
        ("ca", WITH_A_TABLE.replace("\n", "\r\n").lower(), {"QU I", "V I L·L A"}),
    ],
)
def test_stand_ins_are_read_as_the_list_means_them(edition, text, words):
    lexicon = read_text_list(text, EDITIONS[edition]).lexicon
    assert {" ".join(word) for word in lexicon} == words


def test_every_line_is_a_word_or_counted_as_left_out():
    text = "# A comment\n\nok\nx-ray\n*star\nOK again\na\nsixteenlettersxx\n,,\n\n"
    found = read_text_list(text, ENGLISH)
    assert (len(found.lexicon), found.lines, found.left_out, found.not_words) == (1, 6, 4, 2)
    assert found.examples == ((4, "x-ray"), (5, "*star"), (7, "a"))


def test_lines_are_numbered_from_the_top_of_a_file_with_a_header():
    found = read_text_list(WITH_A_TABLE, EDITIONS["ca"])
    assert (found.lines, found.examples) == (3, ((9, "W9"),))
