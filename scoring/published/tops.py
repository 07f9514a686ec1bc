"""One row's word as a move on a board, with its blanks worked out from the rack and the points."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from scoring.board import Board, Placed
from scoring.duplicate.racks import lacking
from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.moves import GridMove, tiles_played
from scoring.placement import score_placement
from scoring.published.faults import Cause, Fault
from scoring.published.rows import Row
from scoring.sheet import Setup
from scoring.tiles import BLANK, Rack, Tile

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MOST_BLANKS = 2


class MisfitError(Exception):
    """A row that cannot be put on the board."""

    def __init__(self, row: Row, cause: Cause, given: str = "", expected: str | int = "") -> None:
        super().__init__(row.line, cause)
        self.fault = Fault(row.line, cause, row.word, given, expected)


def possible_tops(
    row: Row, rack: Rack, board: Board, setup: Setup, lettered_rows: bool
) -> dict[GridMove, int]:
    """Each way for the rack to play the row's word, with its points.

    Raises `MisfitError`, or the validator's `ScoringError`, if there is none.
    """
    edition, rules = setup.edition, setup.move_rules
    if len(rack) > rules.rack_size:
        raise MisfitError(row, Cause.RACK_TOO_LONG, str(len(rack)), rules.rack_size)
    tops: dict[GridMove, int] = {}
    for word in _spellings(row.word, edition):
        new = _new_tiles(row, word, board, lettered_rows)
        # A word in the wrong place also lacks tiles, and the place is what needs mending.
        score_placement(board, [Placed(at, Tile(t.face, True)) for at, t in new], edition, rules)
        for move in _with_blanks(new, rack):
            tops[move] = score_placement(board, move.tiles, edition, rules).total
        if row.points in tops.values():
            break
    if not tops:
        missing = lacking(rack, (tile for _, tile in new))
        raise MisfitError(row, Cause.BEYOND_THE_RACK, edition.spell(missing))
    return tops


def _spellings(text: str, edition: Edition) -> Iterator[list[Tile]]:
    """Brackets mark a blank. So may small letters, unless they are just how the word was typed."""
    if not text.islower() and any(map(str.islower, text)):
        capitals = "".join(f"({each})" if each.islower() else each for each in text)
        if not _BRACKETED.search(text):
            yield _marked(capitals.replace(")(", ""), edition)
    yield _marked(text, edition)


def _marked(text: str, edition: Edition) -> list[Tile]:
    runs = enumerate(_BRACKETED.split(text))
    return [Tile(face, blank=bool(at % 2)) for at, run in runs for face in edition.read(run)]


def _new_tiles(row: Row, word: Sequence[Tile], board: Board, lettered_rows: bool) -> list[Placed]:
    """Brackets on a tile that is already down mean nothing: some pages mark all of those so."""
    start, direction = row.position.on_board(lettered_rows)
    placed = [Placed(start.step(direction, at), tile) for at, tile in enumerate(word)]
    for square, tile in placed:
        if not square.on_board:
            raise IllegalError(Reason.OFF_THE_BOARD)
        if (old := board.tiles.get(square)) and old.face != tile.face:
            raise MisfitError(row, Cause.OTHER_LETTER_THERE, tile.face, old.face)
    if any(start.step(direction, at) in board.tiles for at in (-1, len(word))):
        raise MisfitError(row, Cause.PART_OF_A_WORD)
    if new := [each for each in placed if each.square not in board.tiles]:
        return new
    raise MisfitError(row, Cause.NOTHING_NEW)


def _with_blanks(new: Sequence[Placed], rack: Rack) -> Iterator[GridMove]:
    """An unmarked blank stands only for a letter that the rack lacks, as a real one scores more."""
    needed = len([face for face in lacking(rack, (tile for _, tile in new)) if face != BLANK])
    if needed > _MOST_BLANKS:
        return
    for blanks in combinations([at for at, tile in new if not tile.blank], needed):
        move = GridMove(tuple(Placed(at, Tile(t.face, t.blank or at in blanks)) for at, t in new))
        if not lacking(rack, tiles_played(move)):
            yield move
