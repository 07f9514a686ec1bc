"""The note that a game's board lacks the moves that were typed."""

from sheets.live.parts import Part, Region, is_running
from sheets.state.view import Mode

PART = Part(
    regions={
        "notes": Region(
            "screens/incomplete.html",
            lambda state: (state.folds.stamp, state.view.round),
            lambda state: {"missing": state.moves_off_board},
            shown=lambda state: state.mode is Mode.BOARD and is_running(state),
        )
    },
)
