"""The controls for a move on the board: the line under it, the tile keyboard and its labels."""

from django.utils.translation import gettext_lazy

from sheets.live.parts import Context, MenuItem, Part, Region, Tap
from sheets.move_entry.board import grid, taps
from sheets.state.game_state import GameState
from sheets.wording.notation import start_name


def _letter_rows(state: GameState, tap: Tap) -> GameState:
    return state.with_settings(lettered_rows=not state.settings.lettered_rows)


def _start_key(state: GameState) -> object:
    resolved = grid.resolve(state)
    return resolved.start, resolved.direction.value, state.settings.lettered_rows


def _start(state: GameState) -> Context:
    resolved = grid.resolve(state)
    start, direction = resolved.start, resolved.direction
    rows = state.settings.lettered_rows
    return {"direction": direction.value, "start": start and start_name(start, direction, rows)}


def _keyboard(state: GameState) -> Context:
    edition = state.edition
    return {
        "rows": [[(face, edition.values.get(face)) for face in row] for row in edition.keyboard]
    }


PART = Part(
    actions={**taps.ACTIONS, "lettered-rows": _letter_rows},
    regions={
        "start": Region("move_entry/board/start.html", _start_key, _start),
        "keyboard": Region(
            "move_entry/board/keyboard.html", lambda state: state.edition.id, _keyboard
        ),
    },
    menu=(
        MenuItem(
            "lettered-rows",
            gettext_lazy("Letter the rows, as French boards do"),
            checked=lambda state: state.settings.lettered_rows,
        ),
    ),
)
