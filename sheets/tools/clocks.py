"""The clocks' faces. The browser keeps their time, so that they tick without a request."""

from scoring.lines import Turn
from scoring.sheet import Kind
from sheets.formats import limits
from sheets.live.parts import Context, Part, Region, is_running
from sheets.move_entry.board.unlaid import is_copying_the_board
from sheets.state.game_state import GameState
from sheets.state.view import PanelName

_ROUND_MINUTES = (1, 2, 3)
_STOPPAGES = (
    PanelName.CHALLENGE,
    PanelName.END,
    PanelName.JOIN,
    PanelName.NAMES,
    PanelName.PENALTY,
)


def _seats(state: GameState) -> tuple[int, ...]:
    """Those with a time on the chess clock, in the order of the totals above them."""
    return state.folds.classic.seating.order if state.setup.clock_minutes else ()


def _face_key(state: GameState) -> object:
    return state.setup.kind, state.setup.clock_minutes, state.move_rules.turn_seconds, _seats(state)


def _is_held(state: GameState) -> bool:
    """Whether nobody is on move: in a ruling, while a board is copied, or after the last tile."""
    stopped = state.view.panel in _STOPPAGES or is_copying_the_board(state)
    return stopped or state.folds.went_out is not None


def _progress_key(state: GameState) -> object:
    if state.setup.kind is Kind.DUPLICATE:
        return state.round
    return state.setup.is_timed and (state.folds.stamp, _is_held(state))


def _progress(state: GameState) -> Context:
    """How far the game has come: the duplicate round, or the turns taken against a clock."""
    if state.setup.kind is Kind.DUPLICATE:
        return {"progress": state.round}
    if not state.setup.is_timed:
        return {"progress": 0}
    game = state.folds.classic
    seats = [each.seat for each in game.entries if isinstance(each.line, Turn)]
    return {
        "progress": len(seats),
        # Several turns may be answered at once, and each is charged to its own player.
        "sides": [*seats, game.turn][-limits.TAPS_PER_REQUEST :],
        "held": _is_held(state),
    }


TOOL = Part(
    regions={
        "clock": Region(
            "tools/clocks/clock.html",
            _face_key,
            lambda state: {"seats": _seats(state), "choices": _ROUND_MINUTES},
            shown=is_running,
            # Apart from the face, whose buttons would lose the focus if swapped each turn.
            inner={
                "clock-progress": Region("tools/clocks/progress.html", _progress_key, _progress)
            },
        )
    }
)
