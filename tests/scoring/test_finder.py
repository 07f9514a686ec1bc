from collections import Counter
from functools import cache
from itertools import count
from random import Random

import pytest

from scoring.board import Board, Placed
from scoring.duplicate.bag import draw_rack
from scoring.duplicate.racks import left_over
from scoring.editions import EDITIONS, ENGLISH
from scoring.errors import IllegalError, Reason
from scoring.finder import find_moves
from scoring.lexicon import bundled_lexicon, read_lexicon
from scoring.squares import PREMIUMS
from scoring.tiles import Tile
from tests.support import board_of
from tools.trie_search import all_moves, build_trie

EVERY_MOVE = 10**6


@cache
def thinned(edition_id):
    """A list with all the shortest words and a share of the rest, and the same as a trie."""
    edition = EDITIONS[edition_id]
    whole = bundled_lexicon(edition)
    words = [
        whole.decode(shelf.word(index))
        for shelf in whole.shelves.values()
        for index in range(0, shelf.size, 1 + shelf.size // 1500)
    ]
    return read_lexicon("\n".join(map(edition.spell, words)), edition), build_trie(words)


def random_position(lexicon, seed):
    """Some random moves, in every other position a few stray tiles too, and a rack."""
    chance = Random(seed)
    edition = lexicon.edition
    tiles = list(Counter(edition.full_set).elements())
    board = Board()
    for _ in range(chance.randrange(1, 16)):
        if moves := find_moves(board, tuple(chance.sample(tiles, 7)), lexicon).moves:
            board = board.with_tiles(chance.choice(moves).tiles)
    strays = chance.sample(list(PREMIUMS), 4 * (seed % 2))
    board = board.with_unscored(Placed(at, Tile(chance.choice(tiles[:-2]))) for at in strays)
    given = [*edition.long_faces[seed % 4 :][:1], *"?" * (seed % 3)]
    return board, (*given, *chance.sample(tiles[:-2], 7))[: (7, 7, 4, 7, 5, 3)[seed % 6]]


def faces_on_squares(tiles):
    return tuple((square, tile.face) for square, tile in tiles)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("edition_id", ["en", "fr", "es"])
def test_the_finder_agrees_with_a_plain_trie_search_on_every_move(edition_id, seed):
    lexicon, trie = thinned(edition_id)
    board, rack = random_position(lexicon, seed)
    reference = all_moves(board, rack, trie, lexicon.edition)
    best_use_of_blanks = {
        faces_on_squares(tiles): reference[tiles] for tiles in sorted(reference, key=reference.get)
    }
    moves = find_moves(board, rack, lexicon, EVERY_MOVE).moves
    assert {faces_on_squares(tiles): score.total for tiles, score in moves} == best_use_of_blanks
    assert all(tiles in reference for tiles, _ in moves)
    assert [score.total for _, score in moves] == sorted(best_use_of_blanks.values(), reverse=True)
    for limit in 1, 10:
        assert find_moves(board, rack, lexicon, limit).moves == moves[:limit]


def test_an_opening_top_lies_across_the_star():
    top = find_moves(Board(), tuple("IUFEBEE"), read_lexicon("bief", EDITIONS["fr"])).moves[0]
    assert [square.name for square, _ in top.tiles] == ["E8", "F8", "G8", "H8"]
    assert top.score.total == 18


def test_of_equal_scores_the_one_that_keeps_the_blank_comes_first():
    moves = find_moves(Board(), tuple("AT?"), read_lexicon("at\nbat", ENGLISH)).moves
    assert [score.total for _, score in moves] == [4] * 5
    assert [score.words[0].text for _, score in moves] == ["AT", "AT", "BAT", "BAT", "BAT"]


def test_spanish_c_and_h_do_not_make_the_ch_tile():
    lexicon = read_lexicon("ocho", EDITIONS["es"])
    assert not find_moves(Board(), ("O", "C", "H", "O"), lexicon).moves
    assert find_moves(Board(), ("O", "CH", "O"), lexicon).moves[0].score.total == 14


@pytest.mark.parametrize("rack", ["", "VV"])
def test_a_rack_with_no_move_gives_a_complete_search_with_none(rack):
    search = find_moves(Board(), tuple(rack), bundled_lexicon(ENGLISH))
    assert (search.moves, search.complete) == ((), True)


def test_a_stopped_search_says_so_and_keeps_what_it_found():
    board, lexicon = board_of("D8 across TRAIN"), bundled_lexicon(ENGLISH)
    polls = count()
    search = find_moves(board, tuple("??EINRS"), lexicon, 500, lambda: next(polls) < 50)
    assert not search.complete
    assert search.moves
    assert next(polls) == 51


@pytest.mark.parametrize(
    ("edition_id", "rack", "reason"),
    [
        ("en", "AÑO", Reason.NO_SUCH_LETTER),
        ("en", "ABCDEFGH", Reason.TOO_MANY_TILES),
        ("pl-literaki", "TAK", Reason.NO_STANDARD_BOARD),
    ],
)
def test_a_search_that_makes_no_sense_is_refused(edition_id, rack, reason):
    with pytest.raises(IllegalError) as refusal:
        find_moves(Board(), tuple(rack), read_lexicon("tak", EDITIONS[edition_id]))
    assert refusal.value.reason is reason


def test_the_bag_and_the_finder_play_a_duplicate_game_to_its_end():
    edition = EDITIONS["fr"]
    unseen, kept, board = tuple(Counter(edition.full_set).elements()), (), Board()
    for number in range(1, 50):
        if not (rack := draw_rack(unseen, kept, number, 1, edition)):
            break
        top = find_moves(board, rack, bundled_lexicon(edition), 1).moves[0].tiles
        played = [tile for _, tile in top]
        unseen, kept = left_over(unseen, played), left_over(rack, played)
        board = board.with_tiles(top)
    assert not rack
    assert len(board.tiles) == 102 - len(unseen) > 90
