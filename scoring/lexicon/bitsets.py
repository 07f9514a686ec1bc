"""All the words of one length, and sets of them that are held as the bits of an integer.

Bit `n` stands for the shelf's `n`th word, so one `&` sifts tens of thousands of words at once.
Letters are small numbers here (see `word_list.py`), and a word is their bytes.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property, lru_cache

WordSet = int

_PLANES = 6
_BINARY_DIGIT = [bytes(b"01"[code >> bit & 1] for code in range(256)) for bit in range(_PLANES)]


class Shelf:
    """Sorted words of one length, end to end. Its indexes are made when first needed."""

    def __init__(self, length: int, letters: bytes) -> None:
        self.length = length
        self.letters = letters
        self.size = len(letters) // length
        self.everything: WordSet = (1 << self.size) - 1
        self._tallies: dict[int, list[WordSet]] = {}

    def word(self, index: int) -> bytes:
        """The word at this place in the order."""
        start = index * self.length
        return self.letters[start : start + self.length]

    def has_prefix(self, prefix: bytes) -> bool:
        """Whether some word begins with these letters, or is them."""
        return self.word(bisect_left(range(self.size), prefix, key=self.word)).startswith(prefix)

    def words(self, chosen: WordSet) -> Iterator[bytes]:
        """The words of a set, last first."""
        while chosen:
            index = chosen.bit_length() - 1
            chosen ^= 1 << index
            yield self.word(index)

    def with_letter(self, position: int, letter: int) -> WordSet:
        """The words that have this letter in this position."""
        return _recently_sifted(self, position, letter)

    def made_from(self, pool: bytes, blanks: int) -> WordSet:
        """The words that these letters spell, with up to `blanks` others."""
        spare = len(pool) + blanks - self.length
        if spare < 0:
            return 0
        # leaving[n] holds the words that leave at most n of the letters so far unused.
        leaving = [self.everything] * (spare + 1)
        for at, letter in enumerate(pool):
            using = self._with_more_than(pool.count(letter, 0, at), letter)
            # Lower counts than this cannot climb to `spare` with the letters that are left.
            lowest = spare - (len(pool) - 1 - at)
            for unused in range(min(spare, at), max(lowest, 1) - 1, -1):
                leaving[unused] = leaving[unused] & using | leaving[unused - 1]
            if lowest <= 0:
                leaving[0] &= using
        return leaving[spare]

    def _with_more_than(self, count: int, letter: int) -> WordSet:
        if letter not in self._tallies:
            tally: list[WordSet] = []
            for position in range(self.length):
                here = self._sift(position, letter)
                pairs = zip([*tally, 0], [self.everything, *tally], strict=True)
                tally = [more for same, fewer in pairs if (more := same | fewer & here)]
            self._tallies[letter] = tally
        tally = self._tallies[letter]
        return tally[count] if count < len(tally) else 0

    def _sift(self, position: int, letter: int) -> WordSet:
        chosen = self.everything
        for bit, plane in enumerate(self._planes[position]):
            chosen = chosen & plane if letter >> bit & 1 else chosen ^ chosen & plane
        return chosen

    @cached_property
    def _planes(self) -> list[list[WordSet]]:
        """For each position and each bit of a letter, the words in which that bit is set."""
        columns = (self.letters[at :: self.length][::-1] for at in range(self.length))
        return [
            [int(column.translate(digit) or b"0", 2) for digit in _BINARY_DIGIT]
            for column in columns
        ]


# Keeping a set for every position and letter would take 20 MB for Spanish alone.
_recently_sifted = lru_cache(maxsize=768)(Shelf._sift)
