"""Where a word can stand when it is typed whole, with no square."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from scoring.board import Board, Placed
from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.finder.slots import LANES, anchors
from scoring.guessing.start_square import Laid
from scoring.guessing.weights import Evidence
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lexicon.word_list import Lexicon
from scoring.placement import score_placement
from scoring.squares import SIZE, Direction, Square
from scoring.tiles import Tile
from scoring.words import MoveScore


class Spot(NamedTuple):
    """A place for a word. `start` is the square of its first letter, new or old."""

    start: Square
    direction: Direction
    laid: Laid
    score: MoveScore


def find_spots(
    board: Board,
    letters: Sequence[Tile],
    edition: Edition,
    lexicon: Lexicon | None = None,
    house: HouseRules = BY_THE_BOOK,
) -> list[Spot]:
    """Every place where these letters are a whole word and can stand, the likeliest first.

    A list only helps to rank them. A letter typed as a blank never falls on an ordinary tile.
    Raises `IllegalError` if the edition has another board, or the word needs a tile that it lacks.
    """
    if not edition.standard_board:
        raise IllegalError(Reason.NO_STANDARD_BOARD)
    spots: dict[tuple[Placed, ...], Spot] = {}
    refusal = None
    for start, direction, laid in _fits(board, letters, house.most_laid):
        tiles = tuple(laid.values())
        try:
            score = score_placement(board, tiles, edition, house)
            spots.setdefault(tiles, Spot(start, direction, laid, score))
        except IllegalError as problem:
            refusal = problem
    if refusal and not spots:
        raise refusal
    evidence = Evidence(board, edition, lexicon)
    order = sorted(spots, key=lambda tiles: -evidence.weigh(tiles, spots[tiles].score, letters))
    return [spots[tiles] for tiles in order]


def _fits(
    board: Board, letters: Sequence[Tile], most: int
) -> Iterator[tuple[Square, Direction, Laid]]:
    if len(letters) < 2:
        return
    touching = anchors(board)
    for direction, lanes in LANES.items():
        for lane in filterfalse(touching.isdisjoint, lanes):
            for first in range(SIZE - len(letters) + 1):
                stop = first + len(letters)
                squares = lane[first:stop]
                ends = (*lane[first - 1 : first], *lane[stop : stop + 1])
                if touching.isdisjoint(squares) or not board.tiles.keys().isdisjoint(ends):
                    continue
                if 0 < len(laid := _new_tiles(board, squares, letters)) <= most:
                    yield squares[0], direction, laid


def _new_tiles(board: Board, squares: Sequence[Square], letters: Sequence[Tile]) -> Laid:
    laid = {}
    for at, (square, typed) in enumerate(zip(squares, letters, strict=True)):
        old = board.tiles.get(square)
        if old is None:
            laid[at] = Placed(square, typed)
        elif old.face != typed.face or (typed.blank and not old.blank):
            return {}
    return laid
