"""Unscored tiles in a game: the note that the board lacks some, and the offer to lift them."""

from django.utils.translation import gettext_lazy

from sheets.live.parts import MenuItem, Part, Region, is_running
from sheets.state.view import Mode

PART = Part(
    regions={
        "notes": Region(
            "screens/incomplete.html",
            lambda state: (state.folds.stamp, state.view.round),
            lambda state: {"missing": state.moves_off_board},
            shown=lambda state: state.mode is Mode.BOARD,
        )
    },
    menu=(
        MenuItem(
            "lift",
            gettext_lazy("Clear the board"),
            shown=lambda state: bool(state.folds.board.unscored) and is_running(state),
            confirm=gettext_lazy("Tap again to clear"),
        ),
    ),
)
