"""From a start square and typed letters to tiles on squares."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from scoring.board import Board, Placed
from scoring.placement import run_through
from scoring.squares import Direction, Square
from scoring.tiles import RACK_SIZE, Tile

Laid = Mapping[int, Placed]
"""The new tiles, each under the index of the typed letter that it came from."""


def free_squares(board: Board, start: Square, direction: Direction) -> Iterator[Square]:
    """The empty squares from `start` on. They run past the edge, for the validator to refuse."""
    squares = (start.step(direction, steps) for steps in count())
    return (square for square in squares if square not in board.tiles)


def lay_rack(board: Board, start: Square, direction: Direction, letters: Sequence[Tile]) -> Laid:
    """Read the letters as rack tiles, which step over those already down: BT makes BIT."""
    return dict(enumerate(map(Placed, free_squares(board, start, direction), letters)))


def lay_word(board: Board, start: Square, direction: Direction, letters: Sequence[Tile]) -> Laid:
    """Read the letters as a word through tiles already down: BIT makes BIT.

    The word may begin at `start`, or with the tiles that lead up to it. The result is empty
    unless the letters match those on the board, pass through one at least, and add one.
    """
    head = run_through(board.tiles, start, direction)[0]
    for first in dict.fromkeys([head, start]):
        spelt = [Placed(first.step(direction, at), tile) for at, tile in enumerate(letters)]
        old = [(board.tiles[square], tile) for square, tile in spelt if square in board.tiles]
        if old and all(down.face == typed.face for down, typed in old):
            return {at: each for at, each in enumerate(spelt) if each.square not in board.tiles}
    return {}


def guess_direction(board: Board, start: Square) -> Direction:
    """The way that a move from `start` most likely runs, judging by the tiles around it."""
    return max(Direction, key=lambda direction: _likelihood(board, start, direction))


def _likelihood(board: Board, start: Square, direction: Direction) -> tuple[bool, int]:
    def taken(square: Square, way: Direction, steps: int) -> bool:
        return square.step(way, steps) in board.tiles

    has_room = start.step(direction).on_board
    if start in board.tiles:
        return has_room, -taken(start, direction, 1) - taken(start, direction, -1)
    if taken(start, direction, -1):
        # More words hook on to the end of another than carry it on.
        return has_room, -2
    for steps in range(1, RACK_SIZE + 1):
        ahead = start.step(direction, steps)
        if ahead in board.tiles:
            lengthens = taken(ahead, direction, 1)
            return has_room, 0 if lengthens else 2 * RACK_SIZE - steps
        if taken(ahead, direction.turned, 1) or taken(ahead, direction.turned, -1):
            return has_room, RACK_SIZE + 1 - steps
    return has_room, -1
