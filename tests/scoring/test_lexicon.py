from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.editions import EDITIONS, ENGLISH
from scoring.finder.unscrambling import unscramble
from scoring.lexicon import BUNDLED, bundled_lexicon, pack, read_lexicon, unpack


@pytest.mark.parametrize(
    ("edition_id", "size", "listed", "unlisted"),
    [
        ("en", 270_652, "qi zyzzyvas aa", "a ao sj ua uk zyzzyv"),
        ("fr", 405_743, "épieuse cœur garçon wu ka quiz web ohms", "abatjour kg km cm lorsqu etc"),
        ("es", 636_598, "churro año llave", "c|hurro chur|ro cm mg etc sra madrid"),
    ],
)
def test_a_shipped_list_holds_its_words_and_no_others(edition_id, size, listed, unlisted):
    edition = EDITIONS[edition_id]
    lexicon = bundled_lexicon(edition)
    assert len(lexicon) == size
    assert all(edition.read(word) in lexicon for word in listed.split())
    assert not any(edition.read(word) in lexicon for word in unlisted.split())


def test_a_list_that_was_missing_is_tried_again(monkeypatch, tmp_path):
    italian = EDITIONS["it"]
    monkeypatch.setitem(BUNDLED, "it", tmp_path / "it.bin")
    with pytest.raises(FileNotFoundError):
        bundled_lexicon(italian)
    BUNDLED["it"].write_bytes(pack(read_lexicon("città", italian)))
    assert list(bundled_lexicon(italian)) == [tuple("CITTA")]
    bundled_lexicon.cache_clear()


@given(st.data(), st.sampled_from(list(EDITIONS.values())))
def test_any_editions_words_survive_reading_and_packing(data, edition):
    word = st.lists(st.sampled_from(sorted(edition.faces)), min_size=2, max_size=15).map(tuple)
    words = data.draw(st.sets(word, max_size=8))
    lexicon = unpack(pack(read_lexicon("\n".join(map(edition.spell, words)), edition)), edition)
    assert set(lexicon) == words
    assert all(word in lexicon and lexicon.has_longer(word[:-1]) for word in words)


def test_what_tiles_cannot_spell_is_left_out():
    lexicon = read_lexicon("a\nx-ray\ndon't\nb2b\nсон\nsixteenlettersxx\nok", ENGLISH)
    assert list(lexicon) == [("O", "K")]
    assert ("O", "Ж") not in lexicon
    assert not lexicon.has_longer(("O", "K"))


def test_welsh_ng_may_be_two_tiles_but_dd_may_not():
    welsh = EDITIONS["cy"]
    lexicon = read_lexicon("bangor\ndydd", welsh)
    assert welsh.read("ban|gor") in lexicon
    assert welsh.read("dyd|d") not in lexicon


def test_a_rack_unscrambles_by_length_then_points_with_blanks_at_0():
    lexicon = read_lexicon("at\nax\nta\ntax\ntat\ntaxi\ntaxis", ENGLISH)
    found = [(word.text, word.points) for word in unscramble(tuple("XAT?"), lexicon)]
    assert found == [("TAXI", 10), ("TAX", 10), ("TAT", 2), ("AX", 9), ("AT", 2), ("TA", 2)]


@given(st.lists(st.text("ABC", min_size=2, max_size=6)), st.text("ABC?", max_size=7))
def test_a_rack_makes_just_the_words_that_it_has_the_tiles_for(words, rack):
    made = {word for word in words if (Counter(word) - Counter(rack)).total() <= rack.count("?")}
    found = unscramble(tuple(rack), read_lexicon("\n".join(words), ENGLISH))
    assert sorted(word.text for word in found) == sorted(made)
