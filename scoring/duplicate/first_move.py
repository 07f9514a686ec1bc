"""A first word is paid its best score whatever place is given, by section 5.4 of FISF's rules."""

from collections.abc import Sequence

from scoring.board import Board, Placed
from scoring.moves import GridMove, judge
from scoring.sheet import Setup
from scoring.squares import CENTRE, Square
from scoring.tiles import Tile


def best_placed(word: Sequence[Tile], setup: Setup) -> GridMove:
    """The word where it scores most on an empty board. It goes across, as down scores the same."""

    def starting_at(column: int) -> GridMove:
        placed = (Placed(Square(CENTRE.row, at), tile) for at, tile in enumerate(word, column))
        return GridMove(tuple(placed))

    moves = (starting_at(CENTRE.column - before) for before in range(len(word)))
    return max(moves, key=lambda move: judge(move, Board(), setup.edition, setup.move_rules).points)
