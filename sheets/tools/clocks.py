"""The clocks' faces. The browser keeps their time, so that they tick without a request."""

from scoring.lines import Turn
from scoring.sheet import Kind
from sheets.live.parts import Context, Part, Region, is_running
from sheets.state.game_state import GameState

_ROUND_MINUTES = (1, 2, 3)


def _progress_key(state: GameState) -> object:
    if state.setup.kind is Kind.DUPLICATE:
        return state.round
    return state.setup.clock_minutes and (state.folds.stamp,)


def _progress(state: GameState) -> Context:
    """How far the game has come: the duplicate round, or the turns taken and whose is next."""
    if state.setup.kind is Kind.DUPLICATE:
        return {"progress": state.round}
    if not state.setup.clock_minutes:
        return {"progress": 0}
    turns = sum(isinstance(line, Turn) for line in state.sheet.lines)
    return {"progress": turns, "turn": state.folds.classic.turn}


TOOL = Part(
    regions={
        "clock": Region(
            "tools/clocks/clock.html",
            lambda state: (state.setup.kind, state.setup.clock_minutes, state.setup.order_of_play),
            lambda state: {"seats": state.setup.order_of_play, "choices": _ROUND_MINUTES},
            shown=is_running,
            # Apart from the face, whose buttons would lose the focus if swapped each turn.
            inner={
                "clock-progress": Region("tools/clocks/progress.html", _progress_key, _progress)
            },
        )
    }
)
