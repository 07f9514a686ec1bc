"""The points field and its number pad."""

from sheets import limits
from sheets.entry.points import PointsDraft
from sheets.feature import Feature, Tap
from sheets.table import Table


def _typed(table: Table, tap: Tap) -> Table:
    return table.set(PointsDraft(tap.value[: limits.TYPED_CHARACTERS]))


FEATURE = Feature(
    actions={"type-points": _typed},
    inputs=lambda table: {"points": table.get(PointsDraft).text},
)
