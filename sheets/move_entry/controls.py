"""The controls for entering a move, which every screen has."""

from scoring.errors import IllegalError, Reason
from scoring.lines import Lift, Place
from sheets import move_entry
from sheets.live.parts import Context, Part, Region, Tap, join
from sheets.move_entry import points
from sheets.move_entry.board import controls as board
from sheets.move_entry.board.squares import Overlay, board_region
from sheets.move_entry.verdict import draft_key, sums, verdict
from sheets.move_entry.words import fields as words
from sheets.state.game_state import GameState
from sheets.state.view import Mode
from sheets.wording.refusals import explain


def move_controls(overlay: Overlay = lambda state: ()) -> Part:
    """The board with a screen's overlay, the three ways of entry, and the draft's score."""
    shared = Part(
        actions=dict.fromkeys(Mode, _switch_mode),
        regions={
            "board": board_region(overlay),
            "verdict": Region("move_entry/verdict.html", draft_key, verdict),
            "sums": Region("move_entry/sums.html", draft_key, sums),
            "modes": Region("move_entry/modes.html", lambda state: state.mode),
            "way-choices": Region(
                "move_entry/ways.html", lambda state: (state.mode, state.edition.id), _ways
            ),
            "move-actions": Region(
                "move_entry/actions.html",
                lambda state: (state.setup.players > 0, bool(state.folds.board.unscored)),
                shown=lambda state: state.mode is Mode.BOARD,
            ),
        },
    )
    return join(shared, board.PART, words.PART, points.PART)


def _ways(state: GameState) -> Context:
    has_board = state.edition.standard_board
    return {"no_board": "" if has_board else explain(IllegalError(Reason.NO_STANDARD_BOARD))}


def put_down(state: GameState, tap: Tap) -> GameState:
    """Put the draft's tiles on the board without a score."""
    tiles = move_entry.tiles_of(move_entry.drafted_move(state))
    return move_entry.cleared(state.with_lines(Place(tiles)))


def _lift(state: GameState, tap: Tap) -> GameState:
    return move_entry.cleared(state.with_lines(Lift())) if state.folds.board.unscored else state


def _switch_mode(state: GameState, tap: Tap) -> GameState:
    mode = Mode(tap.action)
    if mode is Mode.BOARD and not state.edition.standard_board:
        raise IllegalError(Reason.NO_STANDARD_BOARD)
    return state.with_view(mode=mode)


ON_THE_LATEST_BOARD = Part(
    actions={
        "discard": lambda state, tap: move_entry.cleared(state),
        "place": put_down,
        "lift": _lift,
    }
)
"""What becomes of a draft that is not scored. A correction has its own ways."""
