"""One interface for a move entered on the board, as words or as points."""

from django.utils.translation import gettext as _

from scoring.board import Placed
from scoring.moves import GridMove, Move, PointsMove, TypedMove
from sheets.move_entry import points
from sheets.move_entry.board import grid
from sheets.move_entry.proposals import Proposal
from sheets.move_entry.words import typed
from sheets.state.game_state import GameState, once_per_state
from sheets.state.view import Mode
from sheets.wording.refusals import RefusedError

_PROPOSALS = {Mode.BOARD: grid.proposal, Mode.WORDS: typed.proposal, Mode.POINTS: points.proposal}


@once_per_state
def proposal(state: GameState) -> Proposal:
    """What the draft comes to, in the way of entry that is showing."""
    return _PROPOSALS[state.mode](state)


def drafted_move(state: GameState) -> Move:
    """The draft as a move. Raises `RefusedError` unless it can stand."""
    drafted = proposal(state)
    if drafted.move is None:
        empty = (
            _("Type the points first.") if state.mode is Mode.POINTS else _("Enter a move first.")
        )
        raise RefusedError(drafted.refusal or empty)
    return drafted.move


def tiles_of(move: Move) -> tuple[Placed, ...]:
    """A move's tiles on their squares. Raises `RefusedError` if it was typed."""
    if not isinstance(move, GridMove):
        raise RefusedError(_("Only a move entered on the board can be put on it."))
    return move.tiles


def is_begun(state: GameState) -> bool:
    """Whether anything has been typed, in any way of entry."""
    texts = (*state.get(typed.TypedDraft).texts, state.get(points.PointsDraft).text)
    return bool(state.get(grid.GridDraft).letters) or any(texts)


def cleared(state: GameState) -> GameState:
    """The state with no draft move."""
    return state.with_draft(grid.GridDraft(), typed.TypedDraft(), points.PointsDraft())


def drafting(state: GameState, move: Move) -> GameState:
    """The state with this move as its draft, in the way of entry that suits it."""
    state = cleared(state)
    match move:
        case GridMove(tiles):
            return state.with_draft(grid.draft_of(state.board, tiles)).with_view(mode=Mode.BOARD)
        case TypedMove(words):
            return state.with_draft(typed.draft_of(words, state.edition)).with_view(mode=Mode.WORDS)
        case PointsMove(total):
            draft = points.PointsDraft(str(total), loaded=True)
            return state.with_draft(draft).with_view(mode=Mode.POINTS)
