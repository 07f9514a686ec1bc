"""A seeded bag that draws the racks of a duplicate game."""

from collections import Counter
from collections.abc import Callable
from random import Random

from scoring.board import Board
from scoring.duplicate.racks import minimum_of_each, shortage
from scoring.editions import Edition
from scoring.finder.search import find_moves
from scoring.lexicon.word_list import Lexicon
from scoring.tiles import RACK_SIZE, Rack
from scoring.tracking import unplayed

_REDRAWS = 30


def draw_rack(unseen: Rack, kept: Rack, round_number: int, seed: int, edition: Edition) -> Rack:
    """The round's rack, with the kept tiles first. It is empty when the game is over.

    `unseen` is every tile that is not on the board, the kept ones included. A rack that breaks
    the vowel and consonant rule goes back whole, and seven new tiles are drawn.
    """
    minimum = minimum_of_each(round_number, unseen, edition)
    if not minimum:
        return ()
    chance = Random(f"{seed}/{round_number}")
    held = Counter(kept) & Counter(unseen)
    rack = (*held.elements(), *_shaken(Counter(unseen) - held, chance))[:RACK_SIZE]
    while shortage(rack, minimum, edition):
        rack = _shaken(Counter(unseen), chance)[:RACK_SIZE]
    return rack


def draw_playable_rack(
    board: Board,
    kept: Rack,
    round_number: int,
    seed: int,
    edition: Edition,
    lexicon: Lexicon | None,
    keep_going: Callable[[], bool] = lambda: True,
) -> Rack:
    """As `draw_rack`, but a rack that has no move in the list goes back whole too.

    The game is also over when no redraw has a move. A rack stands if its search is stopped.
    """
    unseen = tuple(Counter(unplayed(board.tiles.values(), edition)).elements())
    for redraw in range(1 + _REDRAWS if len(unseen) > RACK_SIZE else 1):
        rack = draw_rack(unseen, () if redraw else kept, round_number, seed + redraw, edition)
        if not rack or lexicon is None:
            return rack
        search = find_moves(board, rack, lexicon, 1, keep_going)
        if search.moves or not search.complete:
            return rack
    return ()


def _shaken(tiles: Counter[str], chance: Random) -> Rack:
    # Only `random` is promised to give the same numbers in every Python; `shuffle` is not.
    return tuple(sorted(sorted(tiles.elements()), key=lambda _: chance.random()))
