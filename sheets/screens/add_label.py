"""What the Add button says. With no board to show whose move it is, it names the player."""

from collections.abc import Callable

from sheets import move_entry
from sheets.live.parts import Context, Region
from sheets.state.game_state import GameState
from sheets.state.view import Mode


def add_label(whose: Callable[[GameState], int | None]) -> dict[str, Region]:
    """The inner region of a screen's Add button."""

    def context(state: GameState) -> Context:
        drafted = move_entry.proposal(state)
        named = state.mode is Mode.POINTS and drafted.move
        return {"seat": whose(state), "points": drafted.points} if named else {}

    return {"add-label": Region("screens/add_label.html", context, context)}
