"""Word lists: what they hold, and how they are packed."""

import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from scoring.editions import Edition
from scoring.lexicon.bitsets import Shelf
from scoring.lexicon.groupings import groupings
from scoring.squares import SIZE

BUNDLED: Mapping[str, Path] = {
    edition_id: Path(__file__).parent.parent / "data" / "words" / f"{edition_id}.bin"
    for edition_id in ("en", "fr", "es")
}
"""The packed list that ships for each of these editions."""

LENGTHS = range(2, SIZE + 1)
_HEADER = struct.Struct(f"<{len(LENGTHS)}I")


class Lexicon:
    """An edition's words of 2 to 15 tiles. `faces in lexicon` looks one up.

    A letter is held as its index in `alphabet`, so a face of several characters is one letter.
    """

    def __init__(self, edition: Edition, shelves: Iterable[Shelf]) -> None:
        self.edition = edition
        self.shelves = {shelf.length: shelf for shelf in shelves}
        self.alphabet = alphabet_of(edition)
        self.codes = {face: code for code, face in enumerate(self.alphabet)}

    def __len__(self) -> int:
        return sum(shelf.size for shelf in self.shelves.values())

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        for shelf in self.shelves.values():
            yield from (self.decode(shelf.word(index)) for index in range(shelf.size))

    def __contains__(self, faces: Sequence[str]) -> bool:
        for grouped in groupings(tuple(faces), self.edition.also_apart):
            shelf = self.shelves.get(len(grouped))
            if shelf is not None and shelf.has_prefix(self.encode(grouped)):
                return True
        return False

    def has_longer(self, faces: Sequence[str]) -> bool:
        """Whether a longer word begins with these faces."""
        prefix = self.encode(faces)
        lengths = range(max(len(prefix) + 1, LENGTHS.start), LENGTHS.stop)
        return any(self.shelves[length].has_prefix(prefix) for length in lengths)

    def encode(self, faces: Iterable[str]) -> bytes:
        """The letters for these faces. One that the edition lacks gets a letter of no word."""
        lacking = len(self.alphabet)
        return bytes([self.codes.get(face, lacking) for face in faces])

    def decode(self, letters: bytes) -> tuple[str, ...]:
        """The faces for these letters."""
        return tuple(self.alphabet[letter] for letter in letters)


def pack(lexicon: Lexicon) -> bytes:
    """The list as a file: each shelf's size, then its words column by column, which packs best."""
    shelves = lexicon.shelves.values()
    header = _HEADER.pack(*(shelf.size for shelf in shelves))
    columns = (each.letters[at :: each.length] for each in shelves for at in range(each.length))
    return zlib.compress(header + b"".join(columns), 9)


def unpack(packed: bytes, edition: Edition) -> Lexicon:
    """The list that `pack` was given."""
    data = BytesIO(zlib.decompress(packed))
    shelves = []
    for length, size in zip(LENGTHS, _HEADER.unpack(data.read(_HEADER.size)), strict=True):
        letters = bytearray(length * size)
        for at in range(length):
            letters[at::length] = data.read(size)
        shelves.append(Shelf(length, bytes(letters)))
    return Lexicon(edition, shelves)


@cache
def bundled_lexicon(edition: Edition) -> Lexicon:
    """The list for an edition in `BUNDLED`, read once. A missing file is tried again next time."""
    return unpack(BUNDLED[edition.id].read_bytes(), edition)


def alphabet_of(edition: Edition) -> tuple[str, ...]:
    """The edition's faces, each at the index that is its letter."""
    return (*edition.values, *sorted(edition.blank_only))
