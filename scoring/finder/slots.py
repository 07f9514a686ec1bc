"""The stretches of a board that a word could fill, whatever its letters."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scoring.board import Board
from scoring.placement import run_through
from scoring.squares import CENTRE, SIZE, Direction, Square

LANES: Mapping[Direction, Sequence[Sequence[Square]]] = {
    way: [
        [Square(0, 0).step(way.turned, lane).step(way, at) for at in range(SIZE)]
        for lane in range(SIZE)
    ]
    for way in Direction
}
"""The squares of each row, and of each column."""


class Slot(NamedTuple):
    """A word's place in a lane, as a slice of it, and the empty squares within as its indexes."""

    start: int
    stop: int
    empty: tuple[int, ...]


def anchors(board: Board) -> set[Square]:
    """The empty squares of which a move must cover one."""
    if not board.tiles:
        return {CENTRE}
    steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
    beside = {Square(row + down, column + on) for row, column in board.tiles for down, on in steps}
    return {square for square in beside if square.on_board and square not in board.tiles}


def crossing_word(board: Board, square: Square, direction: Direction) -> list[Square]:
    """The squares of the word that a move in `direction` would cross here, if it crosses one."""
    way = direction.turned
    before, after = (
        run_through(board.tiles, side, way) if side in board.tiles else []
        for side in (square.step(way, -1), square.step(way))
    )
    return [*before, square, *after] if before or after else []


def slots(taken: Sequence[bool], anchored: Sequence[bool], most_tiles: int) -> Iterator[Slot]:
    """Every slot of a lane that covers an anchor and needs at most so many new tiles."""
    free = [at for at in range(SIZE) if not taken[at]]
    bounds = [-1, *free, SIZE]
    for first in range(len(free)):
        start = bounds[first] + 1
        touches = False
        for last in range(first, min(first + most_tiles, len(free))):
            touches = touches or anchored[free[last]]
            stop = bounds[last + 2]
            if touches and stop - start > 1:
                yield Slot(start, stop, tuple(free[first : last + 1]))
