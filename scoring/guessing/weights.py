"""How likely it is that a move was the one played, as a weighted sum of signals.

`python -m benchmarks.entry --tune` fits the weights to real games.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import log, log1p

from scoring.board import Board, Placed
from scoring.editions import Edition
from scoring.house_rules import is_bingo
from scoring.lexicon.word_list import Lexicon
from scoring.tiles import RACK_SIZE, Tile
from scoring.tracking import unplayed
from scoring.words import MoveScore, Word

# Each signal's weight with a word list, and without one.
_WEIGHTS: Mapping[str, tuple[float, float]] = {
    "S after an S": (-0.54, -4.23),
    "S hook": (0.49, 0.49),
    "any unlisted word": (-6.13, 0.00),
    "hook beside its like": (-0.27, -1.20),
    "hook on a longer word": (-0.13, -3.58),
    "hook on two letters": (0.45, -0.62),
    "log of its share of the unseen": (0.85, 0.71),
    "log of the newest neighbour's age": (-0.34, -0.34),
    "log of the rarer tile's count": (-0.09, 0.46),
    "log of the score": (3.05, 3.23),
    "log of the word factor": (0.62, 0.74),
    "new tile": (0.08, -0.17),
    "not the main word": (-3.48, -4.02),
    "opening down": (-2.47, -2.47),
    "score in tens": (0.97, -0.05),
    "tile that has run out": (-9.84, -9.59),
    "two consonants": (-0.29, -4.89),
    "two vowels": (-0.05, -1.65),
    "unlisted word": (-2.14, 0.00),
    "vowel and consonant": (0.38, -0.87),
    "whole rack": (0.13, -0.71),
}


class Evidence:
    """What a board tells about the next move."""

    def __init__(self, board: Board, edition: Edition, lexicon: Lexicon | None) -> None:
        self._edition = edition
        self._lexicon = lexicon
        self._unseen = Counter(unplayed(board.tiles.values(), edition))
        # A board keeps its tiles in the order in which they were played.
        self._ages: dict[tuple[int, int], int] = {
            square: age for age, square in enumerate(reversed(list(board.tiles)))
        }

    def weigh(self, tiles: Sequence[Placed], score: MoveScore, spoken: Sequence[Tile]) -> float:
        """The logarithm of the move's odds, against others that make the spoken word."""
        column = 1 if self._lexicon is None else 0
        signals = self.signals(tiles, score, spoken)
        return sum(_WEIGHTS[name][column] * size for name, size in signals)

    def signals(
        self, tiles: Sequence[Placed], score: MoveScore, spoken: Sequence[Tile]
    ) -> Iterator[tuple[str, float]]:
        """Each signal's name and size. A name may come more than once, and then adds up."""
        yield "log of the score", log1p(score.total)
        yield "score in tens", min(score.total - score.bonus, 60) / 10
        yield "whole rack", is_bingo(len(tiles))
        yield "not the main word", len(score.words[0].word) != len(spoken)
        yield "log of the word factor", log(score.words[0].word_factor)
        yield from self._from_the_bag(tiles)
        yield from self._from_the_neighbours(tiles)
        faces = tuple(tile.face for tile in spoken)
        others = [word for word in score.words if word.faces != faces]
        for word in others:
            yield from self._from_the_shape(word.word)
        if self._lexicon is not None:
            unlisted = [word for word in others if word.faces not in self._lexicon]
            yield "any unlisted word", bool(unlisted)
            yield "unlisted word", len(unlisted)

    def _from_the_bag(self, tiles: Sequence[Placed]) -> Iterator[tuple[str, float]]:
        needed = [tile.on_rack for _, tile in tiles]
        for at, face in enumerate(needed):
            left = self._unseen[face] - needed[:at].count(face)
            if left > 0:
                yield "new tile", 1
                yield "log of its share of the unseen", log(left / self._unseen.total())
            else:
                yield "tile that has run out", 1

    def _from_the_neighbours(self, tiles: Sequence[Placed]) -> Iterator[tuple[str, float]]:
        if not self._ages:
            yield "opening down", tiles[0].square.column == tiles[-1].square.column
            return
        steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
        beside = ((row + down, column + on) for (row, column), _ in tiles for down, on in steps)
        age = min(self._ages[square] for square in beside if square in self._ages)
        yield "log of the newest neighbour's age", log(RACK_SIZE + age)

    def _from_the_shape(self, word: Word) -> Iterator[tuple[str, float]]:
        """What a crossing word looks like, for want of a list."""
        vowels = [tile.face in self._edition.vowels or tile.face == "Y" for tile, _, _ in word]
        if len(word) == 2:
            yield ("two consonants", "vowel and consonant", "two vowels")[sum(vowels)], 1
            counts = (self._edition.counts.get(tile.face, 1) for tile, _, _ in word)
            yield "log of the rarer tile's count", log(min(counts))
        elif word[-1].new and word[-1].tile.face == "S":
            yield "S after an S" if word[-2].tile.face == "S" else "S hook", 1
        else:
            yield "hook on two letters" if len(word) == 3 else "hook on a longer word", 1
            pairs = pairwise(zip(word, vowels, strict=True))
            alike = (one == other for (a, one), (b, other) in pairs if a.new or b.new)
            yield "hook beside its like", sum(alike)
