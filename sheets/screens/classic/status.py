"""The line that says whose turn it is, and the buttons that end the turn."""

from scoring.lines import is_head_start
from sheets.live.parts import Context, Part, Region
from sheets.screens.add_label import add_label
from sheets.screens.classic import turns
from sheets.state.game_state import GameState
from sheets.state.view import Mode


def _latest(state: GameState) -> Context:
    game = state.folds.classic
    last = game.entries[-1] if game.entries else None
    return {
        "game": game,
        "went_out": state.folds.went_out,
        "last": None if last and is_head_start(last.line) else last,
        "missing": state.mode is Mode.BOARD and state.moves_off_board,
    }


PART = Part(
    actions={"add": turns.add},
    regions={
        "latest": Region(
            "screens/classic/latest.html", lambda state: (state.folds.stamp, state.mode), _latest
        ),
        "commit": Region(
            "screens/classic/commit.html", inner=add_label(lambda state: state.folds.classic.turn)
        ),
    },
)
