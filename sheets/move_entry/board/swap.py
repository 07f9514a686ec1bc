"""The house rule by which a blank on the board is taken for its real letter."""

from scoring.errors import IllegalError, Reason
from scoring.lines import Swap
from sheets.move_entry.board.grid import GridDraft
from sheets.state.game_state import GameState


def on_offer(state: GameState) -> Swap | None:
    """The swap of the blank that was just tapped, if this table swaps blanks."""
    square = state.get(GridDraft).start
    if not (square and state.house.swap_blanks and state.board.has_blank(square)):
        return None
    return Swap(square)


def chosen(state: GameState) -> Swap:
    """That swap. Raises `IllegalError` if there is none."""
    if not (swap := on_offer(state)):
        raise IllegalError(Reason.NO_BLANK_THERE)
    return swap
