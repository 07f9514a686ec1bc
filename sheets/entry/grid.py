"""A move entered on the board: a start, a direction and typed letters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scoring.board import Board, Placed
from scoring.laying import Laid, lay_rack, lay_word
from scoring.moves import GridMove
from scoring.placement import main_word
from scoring.squares import SQUARES, Direction, Square
from scoring.tiles import Tile
from sheets.draft import Part
from sheets.entry.proposal import Proposal, propose
from sheets.spelling import read_tile, write_tile
from sheets.table import Table, once_per_table


@dataclass(frozen=True)
class GridDraft(Part):
    """What has been tapped and typed so far."""

    key = "grid"

    start: str = ""
    down: bool = False
    guessed: bool = True
    """Whether the direction is ours, not the player's."""
    letters: tuple[str, ...] = ()
    reading: str = ""
    """The reading chosen for this move, if the player has chosen."""

    @property
    def square(self) -> Square | None:
        """The start square."""
        return SQUARES.get(self.start)

    @property
    def direction(self) -> Direction:
        """The way that the letters run."""
        return Direction.DOWN if self.down else Direction.ACROSS

    @property
    def tiles(self) -> list[Tile]:
        """The typed letters."""
        return [read_tile(letter) for letter in self.letters]


@dataclass(frozen=True)
class Reading:
    """One way to take the typed letters: as `rack` tiles, or as the whole `word`."""

    name: str = "rack"
    laid: Laid = field(default_factory=dict)
    proposal: Proposal = field(default_factory=Proposal)


@dataclass(frozen=True)
class Resolved:
    """Where the draft lies. `choices` has both readings if both can stand, else nothing."""

    start: Square | None
    direction: Direction
    reading: Reading = field(default_factory=Reading)
    choices: tuple[Reading, ...] = ()


@once_per_table
def resolve(table: Table) -> Resolved:
    """Lay the draft's letters on the board."""
    draft = table.get(GridDraft)
    start, direction, tiles = draft.square, draft.direction, draft.tiles
    if start is None or not tiles:
        return Resolved(start, direction)
    readings = [
        Reading(name, laid, propose(GridMove(tuple(laid.values())), table))
        for name, lay in (("rack", lay_rack), ("word", lay_word))
        if (laid := lay(table.board, start, direction, tiles))
    ]
    standing = tuple(each for each in readings if each.proposal.move)
    wanted = draft.reading or table.settings.reading
    chosen = max(standing or readings, key=lambda each: each.name == wanted)
    return Resolved(start, direction, chosen, standing if len(standing) > 1 else ())


def proposal(table: Table) -> Proposal:
    """The draft as a move."""
    return resolve(table).reading.proposal


def draft_of(board: Board, placed: Sequence[Placed]) -> GridDraft:
    """The draft that puts these tiles down."""
    if not placed:
        return GridDraft()
    ordered = sorted(placed)
    first, last = ordered[0].square, ordered[-1].square
    single = len(ordered) == 1
    down = main_word(board, ordered)[1] is Direction.DOWN if single else first.row != last.row
    letters = tuple(write_tile(tile) for _, tile in ordered)
    return GridDraft(first.name, down, guessed=False, letters=letters, reading="rack")


def next_square(table: Table) -> Square | None:
    """Where the next letter would go."""
    resolved = resolve(table)
    laid = [square for square, _ in resolved.reading.laid.values()]
    square = max(laid).step(resolved.direction) if laid else resolved.start
    while square in table.board.tiles and square:
        square = square.step(resolved.direction)
    return square if square and square.on_board else None


def looks(table: Table) -> Mapping[Square, tuple[Tile | None, str]]:
    """How the draft shows on the board."""
    resolved = resolve(table)
    result: dict[Square, tuple[Tile | None, str]] = {}
    if resolved.start in table.board.tiles and resolved.start:
        result[resolved.start] = (table.board.tiles[resolved.start], "start")
    look = "new refused" if resolved.reading.proposal.refusal else "new"
    result.update((square, (tile, look)) for square, tile in resolved.reading.laid.values())
    if cursor := next_square(table):
        result[cursor] = (None, f"cursor {resolved.direction.value}")
    return result
