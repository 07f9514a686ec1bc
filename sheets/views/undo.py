"""Undo and redo."""

from django.utils.translation import gettext_lazy

from sheets import entry
from sheets.feature import Feature, Group, MenuItem
from sheets.table import Table

_REDO = MenuItem(Group.GAME, "redo", gettext_lazy("Redo"))


def _settled(before: Table, after: Table) -> Table:
    """Come back to the present. A draft survives, unless its tiles are another edition's."""
    after = after.showing(line=-1, panel="")
    return after if after.edition is before.edition else entry.cleared(after)


FEATURE = Feature(
    actions={
        "undo": lambda table, tap: _settled(table, table.undone()),
        "redo": lambda table, tap: _settled(table, table.redone()),
    },
    menu=lambda table: (_REDO,) if table.history.forward else (),
)
