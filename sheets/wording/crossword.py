"""A move's words drawn as they cross, for a link's page and for Help."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.crossings import ties_of
from scoring.editions import Edition
from scoring.words import MarkedTile, Word, text_of
from sheets.wording.tiles import ShownTile, shown_tile


class Crossword(NamedTuple):
    """Rows of equal length, with `None` for an empty square, and the same for a screen reader."""

    rows: list[list[ShownTile | None]]
    spoken: str


def crossword(words: Sequence[Word], edition: Edition) -> Crossword:
    """The main word across, and each crossing word down through the tile that it shares.

    A word that shares none lies apart, below the others.
    """
    tiles = _by_row_and_column(words)
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*tiles, strict=True))
    shown = {at: shown_tile(marked, edition) for at, marked in tiles.items()}
    return Crossword(
        [[shown.get((row, column)) for column in columns] for row in rows],
        " ".join(_spoken(word, edition) for word in words),
    )


def _by_row_and_column(words: Sequence[Word]) -> dict[tuple[int, int], MarkedTile]:
    main, *others = words
    tiles = _across(main, row=0)
    apart = []
    for word, tie in zip(others, ties_of(words), strict=True):
        if tie:
            tiles |= {(at - tie.at, tie.source): marked for at, marked in enumerate(word)}
        else:
            apart.append(word)
    for word in apart:
        tiles |= _across(word, row=max(row for row, _column in tiles) + 2)
    return tiles


def _across(word: Word, row: int) -> dict[tuple[int, int], MarkedTile]:
    return {(row, column): marked for column, marked in enumerate(word)}


def _spoken(word: Word, edition: Edition) -> str:
    tiles = "; ".join(shown_tile(marked, edition).spoken for marked in word)
    return f"{text_of(word)}: {tiles}."
