"""Swapping the blank that was tapped."""

from scoring.classic.swaps import may_swap
from scoring.errors import IllegalError, Reason
from scoring.lines import Swap
from sheets.move_entry.board.grid import GridDraft
from sheets.state.game_state import GameState


def on_offer(state: GameState) -> Swap | None:
    """The swap of the blank that was just tapped, if this table swaps blanks."""
    square = state.get(GridDraft).start
    return Swap(square) if square and may_swap(square, state.board, state.setup) else None


def chosen(state: GameState) -> Swap:
    """That swap. Raises `IllegalError` if there is none."""
    if not (swap := on_offer(state)):
        raise IllegalError(Reason.NO_BLANK_THERE)
    return swap
