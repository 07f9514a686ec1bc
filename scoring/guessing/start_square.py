"""From a start square and typed letters to tiles on squares."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count, filterfalse, islice, repeat
from math import exp

from scoring.board import Board, Placed
from scoring.squares import CENTRE, PREMIUMS, Direction, Premium, Square
from scoring.tiles import RACK_SIZE, Tile

Laid = Mapping[int, Placed]
"""The new tiles, each under the index of the typed letter that it came from."""

# What each trait adds to the logarithm of a move's odds; a number counts tiles, with 3 for more.
# `python -m benchmarks.entry --tune` fits them to real games.
_WEIGHTS: Mapping[str, float] = {
    "1 new": 0.13,
    "2 new": 0.31,
    "3 new": 0.74,
    "4 new": 0.42,
    "5 new": -0.54,
    "6 new": -1.69,
    "7 new": -0.58,
    "after 1": 0.59,
    "after 2": -1.21,
    "after 3": -2.16,
    "before 1": -1.29,
    "before 2": -2.32,
    "before 3": -6.28,
    "beginning 1": -0.34,
    "beginning 2": -0.60,
    "beginning 3": -2.69,
    "between 2": -0.91,
    "between 3": -3.27,
    "double letter": 0.68,
    "double word": 2.09,
    "ending 1": -0.33,
    "ending 2": -0.27,
    "ending 3": -1.63,
    "from mid-word": -2.45,
    "triple letter": 0.98,
    "triple word": 3.18,
}


def free_squares(board: Board, start: Square, direction: Direction) -> Iterator[Square]:
    """The empty squares from `start` on. They run past the edge, for the validator to refuse."""
    squares = map(start.step, repeat(direction), count())
    return filterfalse(board.tiles.__contains__, squares)


def lay_rack(board: Board, start: Square, direction: Direction, letters: Sequence[Tile]) -> Laid:
    """Read the letters as rack tiles, which step over those already down: BT makes BIT."""
    return dict(enumerate(map(Placed, free_squares(board, start, direction), letters)))


def lay_word(board: Board, start: Square, direction: Direction, letters: Sequence[Tile]) -> Laid:
    """Read the letters as a word through tiles already down: BIT makes BIT.

    The word may begin at `start`, or with the tiles that lead up to it. The result is empty
    unless the letters match those on the board, pass through one at least, and add one.
    """
    head = start
    while (before := head.step(direction, -1)) in board.tiles:
        head = before
    for first in dict.fromkeys([head, start]):
        laid = {}
        for at, typed in enumerate(letters):
            square = first.step(direction, at)
            if square not in board.tiles:
                laid[at] = Placed(square, typed)
            elif board.tiles[square].face != typed.face:
                break
        else:
            if len(laid) < len(letters):
                return laid
    return {}


def guess_direction(board: Board, start: Square) -> Direction:
    """The way that a move from `start` most likely runs, judging by the squares around it."""
    if not board.tiles:
        above_the_star = start.column == CENTRE.column and start.row < CENTRE.row
        return Direction.DOWN if above_the_star else Direction.ACROSS

    def likelihood(direction: Direction) -> tuple[float, bool]:
        shapes = move_shapes(board, start, direction)
        return sum(map(_odds, shapes)), start.step(direction).on_board

    return max(Direction, key=likelihood)


def _odds(shape: list[str]) -> float:
    # The real games are experts', who lay words side by side far more than a family does.
    plain_crossing = "before 1" in shape
    return exp(sum(_WEIGHTS[trait] for trait in shape)) * (2 if plain_crossing else 1)


def move_shapes(board: Board, start: Square, direction: Direction) -> Iterator[list[str]]:
    """The traits of each move that could run this way from `start`, whatever its letters."""
    on, down = (1, 0) if direction is Direction.ACROSS else (0, 1)
    tiles: Container[tuple[int, int]] = board.tiles

    def run(row: int, column: int, rows: int, columns: int) -> int:
        length = 0
        while (row := row + rows, column := column + columns) in tiles:
            length += 1
        return length

    traits: list[str] = []
    touches = False
    for number, square in enumerate(islice(free_squares(board, start, direction), RACK_SIZE), 1):
        if not square.on_board:
            return
        if behind := number == 1 and run(*square, -down, -on):
            mid_word = start.step(direction, -1) in tiles
            traits += [f"after {min(behind, 3)}", *["from mid-word"] * mid_word]
        if ahead := run(*square, down, on):
            traits.append(f"before {min(ahead, 3)}")
        above, below = run(*square, -on, -down), run(*square, on, down)
        if above or below:
            side = "between" if above and below else "ending" if above else "beginning"
            traits.append(f"{side} {min(above + below, 3)}")
        if PREMIUMS[square] is not Premium.PLAIN:
            traits.append(PREMIUMS[square].name.lower().replace("_", " "))
        touches = touches or bool(behind or ahead or above or below)
        if touches and (number > 1 or behind or ahead):
            yield [*traits, f"{number} new"]
