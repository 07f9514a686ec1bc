"""Squares, directions and the premium grid."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from scoring.errors import Reason, UnreadableError

SIZE = 15
LETTERS = "ABCDEFGHIJKLMNO"


class Direction(Enum):
    """The way that a word runs."""

    ACROSS = "across"
    DOWN = "down"

    @property
    def turned(self) -> "Direction":
        """The other direction."""
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


class Square(NamedTuple):
    """A place on the board, or off it, counted from 0. Squares sort in reading order."""

    row: int
    column: int

    @property
    def on_board(self) -> bool:
        """Whether the square exists."""
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE

    @property
    def name(self) -> str:
        """Column letter, then row number: the centre is H8."""
        return f"{LETTERS[self.column]}{self.row + 1}"

    def step(self, direction: Direction, count: int = 1) -> "Square":
        """The square `count` further along; a negative count goes back."""
        if direction is Direction.ACROSS:
            return Square(self.row, self.column + count)
        return Square(self.row + count, self.column)


class Premium(Enum):
    """What a square does to a new tile. The value is its sign in a picture of the board."""

    PLAIN = "."
    DOUBLE_LETTER = "d"
    TRIPLE_LETTER = "t"
    DOUBLE_WORD = "D"
    TRIPLE_WORD = "T"

    def __init__(self, sign: str) -> None:
        self.letter_factor = {"d": 2, "t": 3}.get(sign, 1)
        self.word_factor = {"D": 2, "T": 3}.get(sign, 1)


# The board is symmetrical about its middle row and its middle column.
_TOP_LEFT = """
    T . . d . . . T
    . D . . . t . .
    . . D . . . d .
    d . . D . . . d
    . . . . D . . .
    . t . . . t . .
    . . d . . . d .
    T . . d . . . D
"""
_QUARTER = [row.split() for row in _TOP_LEFT.strip().splitlines()]

CENTRE = Square(7, 7)
PREMIUMS: Mapping[Square, Premium] = {
    Square(row, column): Premium(_QUARTER[min(row, SIZE - 1 - row)][min(column, SIZE - 1 - column)])
    for row in range(SIZE)
    for column in range(SIZE)
}
SQUARES: Mapping[str, Square] = {square.name: square for square in PREMIUMS}


def find_square(name: str) -> Square:
    """The square with this name, such as D8. Raises `UnreadableError` if there is none."""
    square = SQUARES.get(name.strip().upper())
    if square is None:
        raise UnreadableError(Reason.NO_SUCH_SQUARE, name)
    return square
