"""The points field and its number pad."""

from sheets.formats import limits
from sheets.live.parts import Feature, Tap
from sheets.move_entry.points import PointsDraft
from sheets.state.game_state import Table


def _typed(table: Table, tap: Tap) -> Table:
    return table.set(PointsDraft(tap.value[: limits.TYPED_CHARACTERS]))


FEATURE = Feature(
    actions={"type-points": _typed},
    inputs=lambda table: {"points": table.get(PointsDraft).text},
)
