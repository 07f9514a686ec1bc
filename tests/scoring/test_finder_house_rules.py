from collections import Counter
from random import Random

import pytest

from scoring.board import Board
from scoring.editions import ENGLISH
from scoring.finder import find_moves
from scoring.formulas import FORMULAS
from scoring.house_rules import HouseRules
from tests.scoring.test_finder import EVERY_MOVE, faces_on_squares, random_position, thinned
from tools.trie_search import all_moves, legal_moves, scored


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("bonus", [0, 35, 50])
def test_the_finder_agrees_with_a_plain_trie_search_for_a_rack_of_nine(bonus, seed):
    lexicon, trie = thinned("en")
    house = HouseRules(rack_size=9, bonus=bonus)
    board, _ = random_position(lexicon, seed)
    # The letters of a listed word, so that there are moves of all nine tiles.
    shelf = lexicon.shelves[9]
    word = lexicon.decode(shelf.word(Random(seed).randrange(shelf.size)))
    rack = (*"?" * seed, *word[seed:])
    lengths = Counter()
    for each in board, Board():
        reference = all_moves(each, rack, trie, ENGLISH, house)
        if not each.tiles:  # The finder leaves out the openings down, which mirror those across.
            reference = {t: n for t, n in reference.items() if t[0][0].row == t[-1][0].row}
        best = {faces_on_squares(t): reference[t] for t in sorted(reference, key=reference.get)}
        moves = find_moves(each, rack, lexicon, EVERY_MOVE, house=house).moves
        assert {faces_on_squares(tiles): score.total for tiles, score in moves} == best
        assert [score.total for _, score in moves] == sorted(best.values(), reverse=True)
        assert all(score.bonus == bonus * (len(tiles) >= 7) for tiles, score in moves)
        for limit in 1, 10:
            assert find_moves(each, rack, lexicon, limit, house=house).moves == moves[:limit]
        lengths.update(len(tiles) for tiles, _ in moves)
    assert lengths[9]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("formula", ["7-of-8", "7-and-8"])
def test_the_finder_agrees_with_a_plain_trie_search_in_a_formula(formula, seed):
    lexicon, trie = thinned("en")
    rules, shelf = FORMULAS[formula].move_rules, lexicon.shelves[8]
    board, _ = random_position(lexicon, seed)
    rack = (*"?" * seed, *lexicon.decode(shelf.word(Random(seed).randrange(shelf.size)))[seed:])
    legal = [each for each in legal_moves(board, rack, trie) if len(each) <= rules.most_laid]
    reference = scored(legal, board, ENGLISH, rules)
    best = {faces_on_squares(t): reference[t] for t in sorted(reference, key=reference.get)}
    moves = find_moves(board, rack, lexicon, EVERY_MOVE, house=rules).moves
    assert {faces_on_squares(tiles): score.total for tiles, score in moves} == best
    assert find_moves(board, rack, lexicon, 1, house=rules).moves == moves[:1]
