"""What a finished game shares with its copies, even if one of them was corrected afterwards."""

from itertools import pairwise
from zlib import crc32

from scoring.duplicate.slips import unpacked
from scoring.lines import Play, Score, Turn
from scoring.moves import GridMove, PointsMove
from scoring.sheet import Sheet


def traits(sheet: Sheet) -> dict[str, list[int]]:
    """Digests of the moves that survive in a link, and of those that survive in a GCG file."""
    moves = [line.move for line in unpacked(sheet.lines) if isinstance(line, Play | Score)]
    # Any two games have many scores in common, but seldom the same two in a row.
    in_link = [
        (before, move) if isinstance(move, PointsMove) else move
        for before, move in pairwise([None, *moves])
    ]
    # GCG writes any other move as a pass, so of some games only the length is left.
    on_board = [sorted(map(repr, move.tiles)) for move in moves if isinstance(move, GridMove)]
    turns = sum(isinstance(line, Turn) for line in sheet.lines)
    return {
        source: sorted({crc32(repr(each).encode()) for each in kept or [turns]})
        for source, kept in (("link", in_link), ("gcg", on_board))
    }
