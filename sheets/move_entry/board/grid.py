"""A move entered on the board: letters typed from a start square, or a word with no square."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from django.utils.translation import gettext as _

from scoring.board import Board, Placed
from scoring.duplicate.racks import can_spell
from scoring.errors import IllegalError
from scoring.guessing.readings import Layout, Reading, interpret
from scoring.guessing.start_square import Laid
from scoring.guessing.whole_word import Spot, find_spots
from scoring.moves import GridMove
from scoring.placement import main_word
from scoring.squares import Direction, Square, find_square
from scoring.tiles import Tile
from sheets.formats.spelling import read_tile, write_tile
from sheets.move_entry.board import unlaid
from sheets.move_entry.proposals import Proposal
from sheets.state.draft import DraftPart, as_text
from sheets.state.game_state import GameState, once_per_state
from sheets.state.word_lists import lexicon_at_hand


class Position(NamedTuple):
    """Where a word starts, and the way that it runs."""

    start: Square
    direction: Direction

    @classmethod
    def read(cls, text: str) -> "Position":
        """The position that `str` wrote, such as "I7 down". Raises `ValueError` for other text."""
        square, direction = text.split()
        return cls(find_square(square), Direction(direction))

    def __str__(self) -> str:
        return f"{self.start.name} {self.direction.value}"


@dataclass(frozen=True)
class GridDraft(DraftPart):
    """What has been tapped and typed so far."""

    key = "grid"

    start: Annotated[Square | None, as_text(find_square, lambda square: square.name)] = None
    down: bool = False
    guessed: bool = True
    """Whether the direction is ours, not the player's."""
    letters: tuple[Annotated[Tile, as_text(read_tile, write_tile)], ...] = ()
    reading: Reading | None = None
    """The reading chosen for this move, if the player has chosen."""
    spot: Annotated[Position | None, as_text(Position.read)] = None
    """The place chosen for a word that has no start."""
    loaded: bool = False
    """Whether the letters and their reading came from a move, and have not been typed on."""
    blank_next: bool = False
    """Whether Blank has been tapped, and waits for its letter."""
    last_key: str = ""
    """The key just typed, where it bears on the next: `|`, or the Q that a U may follow."""

    @property
    def direction(self) -> Direction:
        """The way that the letters run."""
        return Direction.DOWN if self.down else Direction.ACROSS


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


@once_per_state
def resolve(state: GameState) -> Resolved:
    """Lay the draft's letters on the board. What the player has chosen beats any guess."""
    draft = state.get(GridDraft)
    start = draft.start
    if not draft.letters:
        return Resolved(start, draft.direction)
    return _from_start(state, draft, start) if start else _word_alone(state, draft)


def _from_start(state: GameState, draft: GridDraft, start: Square) -> Resolved:
    chosen = draft.reading
    meant = interpret(
        state.board,
        start,
        draft.letters,
        draft.direction,
        state.edition,
        guessed=draft.guessed,
        preferred=chosen or state.settings.reading,
        lexicon=lexicon_at_hand(state.edition),
        house=state.move_rules,
    )
    reading = chosen if chosen and chosen in meant.layouts else meant.default
    layout = meant.layouts[reading]
    proposed = _proposed(layout, state)
    return Resolved(start, meant.direction, layout.laid, proposed, reading, meant.layouts)


def _word_alone(state: GameState, draft: GridDraft) -> Resolved:
    try:
        spots = find_spots(
            state.board,
            draft.letters,
            state.edition,
            lexicon_at_hand(state.edition),
            state.move_rules,
        )
    except IllegalError as problem:
        return Resolved(None, draft.direction, proposal=_proposed(Layout({}, None, problem), state))
    if not spots:
        # The first letters of any word may fit nowhere.
        why = unlaid.nowhere(state) if len(draft.letters) > 2 else Proposal()
        return Resolved(None, draft.direction, proposal=why)
    if rack := state.rack:
        spots.sort(
            key=lambda spot: not can_spell(rack, (tile for _square, tile in spot.laid.values()))
        )
    if not draft.guessed:
        spots.sort(key=lambda spot: spot.direction is not draft.direction)
    spot = next((each for each in spots if position_of(each) == draft.spot), spots[0])
    proposed = _proposed(Layout(spot.laid, spot.score, None), state)
    return Resolved(spot.start, spot.direction, spot.laid, proposed, Reading.WORD, spots=spots)


def _proposed(layout: Layout, state: GameState) -> Proposal:
    if layout.score:
        return Proposal(GridMove(tuple(layout.laid.values())), layout.score.total, layout.score)
    assert layout.problem
    return unlaid.refusal(state, layout.problem)


def position_of(place: Spot | Resolved) -> Position | None:
    """Where a word lies, if it lies anywhere."""
    return Position(place.start, place.direction) if place.start else None


def proposal(state: GameState) -> Proposal:
    """The draft as a move."""
    if state.get(GridDraft).blank_next:
        return Proposal(refusal=_("Type the blank’s letter, or tap a new tile that is the blank."))
    return resolve(state).proposal


def draft_of(board: Board, placed: Sequence[Placed]) -> GridDraft:
    """The draft that puts these tiles down."""
    if not placed:
        return GridDraft()
    ordered = sorted(placed)
    first, last = ordered[0].square, ordered[-1].square
    single = len(ordered) == 1
    down = main_word(board, ordered)[1] is Direction.DOWN if single else first.row != last.row
    letters = tuple(tile for _square, tile in ordered)
    return GridDraft(first, down, guessed=False, letters=letters, reading=Reading.RACK, loaded=True)


@once_per_state
def next_square(state: GameState) -> Square | None:
    """Where the next letter would go. A word with no start may move with any letter."""
    resolved = resolve(state)
    if resolved.spots:
        return None
    laid = [square for square, _tile in resolved.laid.values()]
    square = max(laid).step(resolved.direction) if laid else resolved.start
    while square in state.board.tiles and square:
        square = square.step(resolved.direction)
    return square if square and square.on_board else None


def looks(state: GameState) -> Mapping[Square, tuple[Tile | None, str]]:
    """How the draft shows on the board."""
    resolved = resolve(state)
    result: dict[Square, tuple[Tile | None, str]] = {}
    if resolved.start in state.board.tiles and resolved.start:
        result[resolved.start] = (state.board.tiles[resolved.start], "start")
    look = "new refused" if resolved.proposal.refusal else "new"
    result.update((square, (tile, look)) for square, tile in resolved.laid.values())
    if cursor := next_square(state):
        result[cursor] = (None, f"cursor {resolved.direction.value}")
    return result
