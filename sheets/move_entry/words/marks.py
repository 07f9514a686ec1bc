"""The marks on a typed word's tiles: how they are stored, shared and kept through an edit."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from scoring.editions import Edition
from scoring.tiles import Tile
from scoring.words import MarkedTile, Word
from sheets.formats.spelling import read_marked, write_marked


class Shared(NamedTuple):
    """A crossing word's tile that is also in the main word.

    There it is the `nth` with its face, from 0, which stays true while other letters are edited.
    """

    at: int
    nth: int


class Marks(NamedTuple):
    """A word as the players marked it."""

    word: Word = ()
    shared: Shared | None = None


def write_marks(marks: Marks) -> str:
    """The marked tiles, then `=` and the shared tile's two numbers if there is one."""
    tiles = " ".join(map(write_marked, marks.word))
    return f"{tiles}={marks.shared.at} {marks.shared.nth}" if marks.shared else tiles


def read_marks(text: str, edition: Edition) -> Marks:
    """The inverse of `write_marks`. Anything else is a word that nobody has marked."""
    tiles, _, numbers = text.partition("=")
    try:
        word = tuple(read_marked(each, edition) for each in tiles.split())
        return Marks(word, Shared(*map(int, numbers.split())) if numbers else None)
    except (TypeError, ValueError):
        return Marks()


def unmarked(faces: Sequence[str]) -> Word:
    """New tiles on plain squares."""
    return tuple(MarkedTile(Tile(face)) for face in faces)


def carried(marks: Marks, faces: Sequence[str]) -> Marks | None:
    """The marks moved onto an edited word, or `None` if that is another word altogether.

    Marks follow their letters, and a letter that replaces another takes over its marks.
    """
    before = [each.tile.face for each in marks.word]
    if before == list(faces):
        return marks if before else None
    matcher = SequenceMatcher(None, before, faces, autojunk=False)
    kept = sum(block.size for block in matcher.get_matching_blocks())
    if not kept or 2 * kept < min(len(before), len(faces)):
        return None
    moved = dict(_moves(matcher))
    word = list(unmarked(faces))
    for old, new in moved.items():
        word[new] = marks.word[old]._replace(tile=Tile(faces[new], marks.word[old].tile.blank))
    if marks.shared and marks.shared.at in moved:
        return Marks(tuple(word), marks.shared._replace(at=moved[marks.shared.at]))
    return Marks(tuple(word))


def places_of(face: str, word: Word) -> list[int]:
    """Where the word has this face."""
    return [at for at, each in enumerate(word) if each.tile.face == face]


def sharing(main: Word, source: int, at: int) -> Shared:
    """The tie between the main word's tile at `source` and a crossing word's tile."""
    return Shared(at, places_of(main[source].tile.face, main).index(source))


def source_of(marks: Marks, main: Word) -> int | None:
    """Where the main word has this word's shared tile, if it still does."""
    if not marks.shared or marks.shared.at not in range(len(marks.word)):
        return None
    places = places_of(marks.word[marks.shared.at].tile.face, main)
    return places[marks.shared.nth] if marks.shared.nth in range(len(places)) else None


def crossed(word: Word, at: int, shared: MarkedTile) -> Word:
    """A crossing word through the main word's tile. All its other tiles were there before."""
    return tuple(
        shared if place == at else each._replace(new=False) for place, each in enumerate(word)
    )


def _moves(matcher: "SequenceMatcher[str]") -> Iterator[tuple[int, int]]:
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old, new = range(old_start, old_end), range(new_start, new_end)
        # A changed beginning lines up with the rest of the word, so from its right.
        step = 1 if old_start else -1
        yield from zip(old[::step], new[::step], strict=False)
