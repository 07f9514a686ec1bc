"""Undo and redo."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets import move_entry as entry
from sheets.live.parts import Feature, Group, MenuItem, Tap
from sheets.screens.correction import rewind as winding
from sheets.state.game_state import Table

_REDO = MenuItem(Group.GAME, "redo", gettext_lazy("Redo"))


def _undo(table: Table, tap: Tap) -> Table:
    """A correction that is not saved yet is the first thing to be undone."""
    if table.reviewing and not winding.only_looking(table):
        return winding.wound_to(table, table.view.line)
    after = _settled(table, entry.picked_up(table, winding.present(table).undone()))
    if entry.cleared(after).draft != after.draft:
        # The draft fills the status line, which would otherwise show what has changed.
        return after.remarking(_("The last change to the sheet is undone. Redo is in the menu."))
    return after


def _redo(table: Table, tap: Tap) -> Table:
    return _settled(table, winding.present(table).redone())


def _settled(before: Table, after: Table) -> Table:
    """A draft survives, unless its tiles are another edition's."""
    after = after.showing(line=-1, panel="")
    return after if after.edition is before.edition else entry.cleared(after)


FEATURE = Feature(
    actions={"undo": _undo, "redo": _redo},
    menu=lambda table: (_REDO,) if table.history.forward else (),
)
