"""The house rule by which a blank on the board is taken for its real letter."""

from scoring.board import Board
from scoring.sheet import Setup
from scoring.squares import Square
from scoring.tiles import Tile


def may_swap(square: Square, board: Board, setup: Setup) -> bool:
    """Whether a blank lies there for which a player could be holding the real letter."""
    if not (setup.house.swap_blanks and board.has_blank(square)):
        return False
    real = Tile(board.tiles[square].face)
    return list(board.tiles.values()).count(real) < setup.edition.counts.get(real.face, 0)
