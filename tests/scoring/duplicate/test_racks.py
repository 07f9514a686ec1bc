from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.board import Board
from scoring.duplicate.bag import draw_playable_rack, draw_rack
from scoring.duplicate.racks import Shortage, left_over, minimum_of_each, shortage
from scoring.editions import EDITIONS, ENGLISH
from scoring.finder import find_moves
from scoring.lexicon import read_lexicon
from scoring.tiles import Tile

FRENCH = EDITIONS["fr"]
FULL = tuple(Counter(FRENCH.full_set).elements())


@pytest.mark.parametrize(
    ("rack", "round_number", "lacking"),
    [
        ("AEBCDFG", 15, None),
        ("ABCDFGH", 15, Shortage.VOWELS),
        ("ABCDFGH", 16, None),
        ("AEIOUAB", 1, Shortage.CONSONANTS),
        ("AEIOUYB", 1, None),
        ("A?CDFGH", 1, None),
        ("BCDFGHJ", 16, Shortage.VOWELS),
    ],
)
def test_a_rack_needs_two_of_each_until_round_15_and_then_one(rack, round_number, lacking):
    minimum = minimum_of_each(round_number, FULL, FRENCH)
    assert shortage(tuple(rack), minimum, FRENCH) is lacking


def test_the_rule_eases_when_the_unseen_tiles_cannot_keep_it():
    assert "A" in draw_rack(tuple("ABCDFGHJKLMN"), (), 14, 1, FRENCH)


@pytest.mark.parametrize("unseen", ["", "?", "Y", "AEIOU", "BCDFGHJKL"])
def test_the_game_is_over_when_tiles_vowels_or_consonants_run_out(unseen):
    assert draw_rack(tuple(unseen), (), 20, 1, FRENCH) == ()


def test_a_move_leaves_the_tiles_that_it_did_not_use():
    played = [Tile("E"), Tile("P", blank=True), Tile("Z")]
    assert left_over(tuple("EEP?S"), played) == tuple("EPS")


def test_kept_tiles_stay_unless_the_draw_fails():
    assert draw_rack(FULL, tuple("AEKW"), 2, 7, FRENCH)[:4] == tuple("AEKW")
    assert draw_rack(FULL, tuple("JKQWXZ"), 2, 7, FRENCH)[:6] != tuple("JKQWXZ")


def test_the_seed_decides_the_draw():
    assert draw_rack(FULL, (), 1, 7, FRENCH) == draw_rack(FULL[::-1], (), 1, 7, FRENCH)
    assert len({draw_rack(FULL, (), 1, seed, FRENCH) for seed in range(20)}) == 20


@given(st.permutations(FULL), st.integers(0, 102), st.integers(1, 25), st.integers())
def test_every_draw_comes_from_the_unseen_tiles_and_keeps_the_rule(tiles, size, number, seed):
    unseen = tuple(tiles[:size])
    rack = draw_rack(unseen, (*unseen[:3], "Z"), number, seed, FRENCH)
    minimum = minimum_of_each(number, unseen, FRENCH)
    assert Counter(rack) <= Counter(unseen)
    assert len(rack) == (min(7, size) if minimum else 0)
    assert shortage(rack, minimum, FRENCH) is None


def test_a_rack_with_no_move_is_redrawn_and_a_bag_with_none_is_over():
    few_words = read_lexicon("at\nto\nin\nre", ENGLISH)
    for seed in range(10):
        rack = draw_playable_rack(Board(), tuple("VVWWUUU"), 1, seed, ENGLISH, few_words)
        assert find_moves(Board(), rack, few_words).moves
    assert draw_playable_rack(Board(), (), 1, 0, ENGLISH, read_lexicon("zzzz", ENGLISH)) == ()
