"""The only arithmetic: marked tiles make a word's score, and words make a move's."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scoring.editions import Edition
from scoring.squares import Premium
from scoring.tiles import RACK_SIZE, Tile

BONUS = 50


class MarkedTile(NamedTuple):
    """A tile in a word, with the square under it. Only a new tile gets its premium."""

    tile: Tile
    premium: Premium = Premium.PLAIN
    new: bool = True


Word = tuple[MarkedTile, ...]


class Term(NamedTuple):
    """One tile's part in a word's sum."""

    value: int
    letter_factor: int


@dataclass(frozen=True, slots=True)
class WordScore:
    """A word's points, with the terms that they are the sum of."""

    word: Word
    terms: tuple[Term, ...]
    word_factor: int
    new_tiles: int
    points: int

    @property
    def faces(self) -> tuple[str, ...]:
        """The word, tile by tile."""
        return tuple(marked.tile.face for marked in self.word)

    @property
    def text(self) -> str:
        """The word as it is read."""
        return "".join(self.faces)


@dataclass(frozen=True, slots=True)
class MoveScore:
    """The main word, then the crossing words, then the bonus."""

    words: tuple[WordScore, ...]
    bonus: int

    @property
    def total(self) -> int:
        """The points for the whole move."""
        return sum(word.points for word in self.words) + self.bonus


def score_word(word: Word, edition: Edition) -> WordScore:
    """Letter squares, then the sum, then word squares. A word with no new tile scores 0."""
    terms = []
    letters = new_tiles = 0
    word_factor = 1
    for tile, premium, new in word:
        value = edition.value(tile)
        letter_factor = 1
        if new:
            letter_factor = premium.letter_factor
            word_factor *= premium.word_factor
            new_tiles += 1
        terms.append(Term(value, letter_factor))
        letters += value * letter_factor
    points = letters * word_factor if new_tiles else 0
    return WordScore(word, tuple(terms), word_factor, new_tiles, points)


def score_words(words: Iterable[Word], edition: Edition) -> MoveScore:
    """Every word in full, and the bonus last, when one word holds a whole rack of new tiles."""
    scores = tuple(score_word(word, edition) for word in words)
    played = max((score.new_tiles for score in scores), default=0)
    return MoveScore(scores, BONUS if played == RACK_SIZE else 0)
