"""A move entered on the board: letters typed from a start square, or a word with no square."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scoring.board import Board, Placed
from scoring.duplicate.racks import lacking
from scoring.errors import IllegalError
from scoring.guessing.readings import Layout, Reading, interpret
from scoring.guessing.start_square import Laid
from scoring.guessing.whole_word import Spot, find_spots
from scoring.lines import Draw
from scoring.moves import GridMove
from scoring.placement import main_word
from scoring.sheet import Kind
from scoring.squares import SQUARES, Direction, Square
from scoring.tiles import BLANK, Rack, Tile
from sheets.formats.spelling import read_tile, write_tile
from sheets.move_entry.proposals import Proposal
from sheets.state.draft import Part
from sheets.state.game_state import Table, once_per_table
from sheets.state.word_lists import lexicon_at_hand
from sheets.wording.refusals import explain

_READINGS = {reading.value: reading for reading in Reading}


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
    spot: str = ""
    """The place chosen for a word that has no start, as `spot_id` gives it."""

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
class Resolved:
    """Where the draft lies, and the other ways in which its letters can stand."""

    start: Square | None
    direction: Direction
    laid: Laid = field(default_factory=dict)
    proposal: Proposal = field(default_factory=Proposal)
    reading: Reading = Reading.RACK
    readings: Mapping[Reading, Layout] = field(default_factory=dict)
    spots: Sequence[Spot] = ()
    """The places of a word that has no start, the likeliest first."""


@once_per_table
def resolve(table: Table) -> Resolved:
    """Lay the draft's letters on the board. What the player has chosen beats any guess."""
    draft = table.get(GridDraft)
    start = draft.square
    if not draft.letters:
        return Resolved(start, draft.direction)
    return _from_start(table, draft, start) if start else _word_alone(table, draft)


def _from_start(table: Table, draft: GridDraft, start: Square) -> Resolved:
    chosen = _READINGS.get(draft.reading)
    meant = interpret(
        table.board,
        start,
        draft.tiles,
        draft.direction,
        table.edition,
        guessed=draft.guessed,
        preferred=chosen or _READINGS.get(table.settings.reading),
        lexicon=lexicon_at_hand(table.edition),
    )
    reading = chosen if chosen and chosen in meant.layouts else meant.default
    layout = meant.layouts[reading]
    proposed = _proposed(layout, table)
    return Resolved(start, meant.direction, layout.laid, proposed, reading, meant.layouts)


def _word_alone(table: Table, draft: GridDraft) -> Resolved:
    try:
        spots = find_spots(table.board, draft.tiles, table.edition, lexicon_at_hand(table.edition))
    except IllegalError as problem:
        return Resolved(None, draft.direction, proposal=_proposed(Layout({}, None, problem), table))
    if not spots:
        return Resolved(None, draft.direction)
    if rack := shared_rack(table):
        spots.sort(key=lambda spot: _beyond_rack(rack, spot))
    if not draft.guessed:
        spots.sort(key=lambda spot: spot.direction is not draft.direction)
    spot = next((each for each in spots if spot_id(each) == draft.spot), spots[0])
    proposed = _proposed(Layout(spot.laid, spot.score, None), table)
    return Resolved(spot.start, spot.direction, spot.laid, proposed, Reading.WORD, spots=spots)


def _beyond_rack(rack: Rack, spot: Spot) -> bool:
    """Whether a place needs tiles that even the rack's blanks cannot give."""
    letters = [Tile(tile.face) for _, tile in spot.laid.values()]
    return len(lacking(rack, letters)) > rack.count(BLANK)


def _proposed(layout: Layout, table: Table) -> Proposal:
    if layout.score:
        return Proposal(GridMove(tuple(layout.laid.values())), layout.score.total, layout.score)
    assert layout.problem
    return Proposal(refusal=explain(layout.problem, lettered_rows=table.settings.lettered_rows))


def spot_id(place: Spot | Resolved) -> str:
    """What a tap and the draft call a word's place."""
    return f"{place.start.name} {place.direction.value}" if place.start else ""


@once_per_table
def shared_rack(table: Table) -> Rack:
    """The rack of the duplicate round being entered, if it is known. Nothing is folded."""
    lines = reversed(table.sheet.lines) if table.setup.kind is Kind.DUPLICATE else ()
    draws = (line for line in lines if isinstance(line, Draw) and line.round == table.round)
    return next((draw.rack for draw in draws), ())


def proposal(table: Table) -> Proposal:
    """The draft as a move."""
    return resolve(table).proposal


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


@once_per_table
def next_square(table: Table) -> Square | None:
    """Where the next letter would go. A word with no start may move with any letter."""
    resolved = resolve(table)
    if resolved.spots:
        return None
    laid = [square for square, _ in resolved.laid.values()]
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
    look = "new refused" if resolved.proposal.refusal else "new"
    result.update((square, (tile, look)) for square, tile in resolved.laid.values())
    if cursor := next_square(table):
        result[cursor] = (None, f"cursor {resolved.direction.value}")
    return result
