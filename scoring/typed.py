"""Scoring a move that is given as marked words, with no board."""

from collections.abc import Sequence

from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.squares import SIZE
from scoring.tiles import Tile
from scoring.words import MoveScore, Word, score_words

MAX_WORDS = BY_THE_BOOK.most_words
"""The name under which the book's limit was released."""


def new_tiles(words: Sequence[Word]) -> tuple[Tile, ...]:
    """The tiles that left the rack: those of the word that has most, as crossing words share."""
    each_word = (tuple(marked.tile for marked in word if marked.new) for word in words)
    return max(each_word, key=len, default=())


def score_typed(
    words: Sequence[Word], edition: Edition, house: HouseRules = BY_THE_BOOK
) -> MoveScore:
    """Score a main word and its crossing words. Raises `IllegalError` if no move could be so."""
    if not any(words):
        raise IllegalError(Reason.NO_TILES)
    if len(words) > house.most_words:
        raise IllegalError(Reason.TOO_MANY_WORDS, str(len(words)), house.most_laid)
    if (longest := max(map(len, words))) > SIZE:
        raise IllegalError(Reason.WORD_TOO_LONG, str(longest))
    played = len(new_tiles(words))
    if played > house.rack_size:
        raise IllegalError(Reason.TOO_MANY_NEW_TILES, str(played), house.rack_size)
    if played > house.most_laid:
        raise IllegalError(Reason.TOO_MANY_LAID, str(played), house.most_laid)
    if not played:
        raise IllegalError(Reason.NO_NEW_TILE)
    return score_words((word for word in words if word), edition, house)
