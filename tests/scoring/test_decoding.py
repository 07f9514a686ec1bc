import random
import subprocess
import sys

import pytest

from scoring.decoding import text_of
from scoring.editions import EDITIONS
from scoring.gcg.decoding import decode
from tests.support import ROOT, needs_games
from tests.support.encodings import saved_copies

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@needs_games
def test_every_real_game_gives_its_text_in_every_encoding():
    copies = saved_copies("cp1252", *UNICODE)
    assert [name for name, data, text in copies if decode(data) != text] == []


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_list_of_any_editions_tiles_reads_in_unicode_and_in_its_code_page(edition):
    chance = random.Random(5)
    bag = [face for face, count in edition.counts.items() for _ in range(count)]
    for _ in range(10):
        words = ["".join(chance.choices(bag, k=chance.randint(2, 8))) for _ in range(50)]
        text = "\n".join(words)
        for encoding in (edition.code_page, *UNICODE):
            assert text_of(text.encode(encoding), edition.code_page) == text, encoding


def test_one_accent_after_a_megabyte_of_comments_is_still_utf_8():
    text = "#-\n\n" * 250_000 + "#player1 S Süd\n"
    assert text_of(text.encode(), "cp1252") == text


def test_bytes_that_no_encoding_fits_give_no_text():
    assert text_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "cp1252") is None


def test_the_library_is_loaded_only_to_decode():
    script = """
import sys
from scoring import gcg
gcg.read("#player1 N N")
print("charset_normalizer" in sys.modules)
gcg.read_bytes(b"#player1 N N")
print("charset_normalizer" in sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert loaded.split() == ["False", "True"]
