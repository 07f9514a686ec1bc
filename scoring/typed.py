"""Scoring a move that is given as marked words, with no board."""

from collections.abc import Sequence

from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.squares import SIZE
from scoring.tiles import RACK_SIZE, Tile
from scoring.words import MoveScore, Word, score_words

MAX_WORDS = 1 + RACK_SIZE


def new_tiles(words: Sequence[Word]) -> tuple[Tile, ...]:
    """The tiles that left the rack: those of the word that has most, as crossing words share."""
    each_word = (tuple(marked.tile for marked in word if marked.new) for word in words)
    return max(each_word, key=len, default=())


def score_typed(words: Sequence[Word], edition: Edition) -> MoveScore:
    """Score a main word and its crossing words. Raises `IllegalError` if no move could be so."""
    if not any(words):
        raise IllegalError(Reason.NO_TILES)
    if len(words) > MAX_WORDS:
        raise IllegalError(Reason.TOO_MANY_WORDS, str(len(words)))
    if (longest := max(map(len, words))) > SIZE:
        raise IllegalError(Reason.WORD_TOO_LONG, str(longest))
    played = len(new_tiles(words))
    if played > RACK_SIZE:
        raise IllegalError(Reason.TOO_MANY_NEW_TILES, str(played))
    if not played:
        raise IllegalError(Reason.NO_NEW_TILE)
    return score_words((word for word in words if word), edition)
