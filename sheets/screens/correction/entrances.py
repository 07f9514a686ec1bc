"""The ways from a classic game to one of its earlier lines, and back."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets.fields import read_number
from sheets.formats import limits
from sheets.live.parts import MenuItem, Part, Tap
from sheets.move_entry.board.unlaid import is_playing
from sheets.screens.correction import rewind
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError


def _review(state: GameState, tap: Tap) -> GameState:
    index = read_number(tap.value, 0, limits.LINES)
    if index >= len(state.sheet.lines):
        raise RefusedError(_("That line is no longer on the sheet."))
    return rewind.to_line(state, index).with_event("review")


def _review_last(state: GameState, tap: Tap) -> GameState:
    return rewind.to_line(state, len(state.sheet.lines) - 1) if state.sheet.lines else state


def _to_present(state: GameState, tap: Tap) -> GameState:
    return rewind.to_present(state)


FROM_THE_SHEET = Part(actions={"review": _review, "present": _to_present})
FROM_THE_MENU = Part(
    # A tap on the stepper's last arrow may be answered when the present has been reached already.
    actions={"earlier": _review_last, "later": _to_present},
    menu=(
        MenuItem("agreed", gettext_lazy("Agreed score"), is_playing),
        MenuItem("earlier", gettext_lazy("Correct a turn"), lambda state: bool(state.sheet.lines)),
    ),
)
