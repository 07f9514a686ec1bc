"""The marks on a typed word's tiles: how they are stored, shared and kept through an edit."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from scoring.crossings import Tie, crossed, places_of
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


def untied(word: Word) -> Marks:
    """A crossing word that has lost its shared tile. Only the blanks among the rest are its own."""
    return Marks(
        tuple(MarkedTile(Tile(each.tile.face) if each.new else each.tile) for each in word)
    )


def carried(marks: Marks, faces: Sequence[str]) -> Marks | None:
    """The marks moved onto an edited word, or `None` if that is another word altogether.

    It is the same word if it has only grown, or if more than half of it is unchanged. Marks follow
    their letters, and a letter that replaces another takes over its marks.
    """
    before = [each.tile.face for each in marks.word]
    if before == list(faces):
        return marks if before else None
    matcher = SequenceMatcher(None, before, faces, autojunk=False)
    runs = [block.size for block in matcher.get_matching_blocks()]
    grown = 0 < len(before) == max(runs)
    if not grown and 2 * sum(runs) <= max(len(before), len(faces)):
        return None
    moved = dict(_moves(matcher))
    kept = marks.word if not marks.shared or marks.shared.at in moved else untied(marks.word).word
    word = list(unmarked(faces))
    for old, new in moved.items():
        word[new] = kept[old]._replace(tile=Tile(faces[new], kept[old].tile.blank))
    if marks.shared and marks.shared.at in moved:
        return Marks(tuple(word), marks.shared._replace(at=moved[marks.shared.at]))
    return Marks(tuple(word))


def remembered(marks: Marks, faces: Sequence[str]) -> Marks:
    """What to keep of a word's marks once it reads so.

    They stay while its end is only erased, since that may be typed again.
    """
    moved = carried(marks, faces)
    if moved and len(faces) >= len(marks.word):
        return moved
    erased = faces and list(faces) == [each.tile.face for each in marks.word[: len(faces)]]
    return marks if moved or erased else Marks()


def tied(main: Word, word: Word, tie: Tie) -> Marks:
    """A crossing word that shares this tile of the main word."""
    shared = main[tie.source]
    nth = places_of(shared.tile.face, main).index(tie.source)
    return Marks(crossed(word, tie.at, shared), Shared(tie.at, nth))


def tie_of(marks: Marks, main: Word) -> Tie | None:
    """Where both words have this word's shared tile, if it is still new in the main one."""
    if not marks.shared or marks.shared.at not in range(len(marks.word)):
        return None
    at, nth = marks.shared
    places = places_of(marks.word[at].tile.face, main)
    return Tie(places[nth], at) if nth in range(len(places)) and main[places[nth]].new else None


def _moves(matcher: "SequenceMatcher[str]") -> Iterator[tuple[int, int]]:
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old, new = range(old_start, old_end), range(new_start, new_end)
        # A changed beginning lines up with the rest of the word, so from its right.
        step = 1 if old_start else -1
        yield from zip(old[::step], new[::step], strict=False)
