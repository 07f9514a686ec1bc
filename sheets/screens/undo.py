"""Undo and redo."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets import move_entry
from sheets.live.parts import Action, MenuItem, Part, Tap
from sheets.move_entry import dropped
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError


def undo(state: GameState, tap: Tap) -> GameState:
    """Take back the last change to the sheet."""
    if state.view.locked and state.sheet.end:
        raise RefusedError(
            _("This game is finished. To change it, choose Adjust a score in the menu.")
        )
    after = _settled(state, dropped.pick_up(state, state.undone()))
    if move_entry.cleared(after).draft != after.draft:
        # The draft fills the status line, which would otherwise show what has changed.
        return after.with_remark(_("The last change to the sheet is undone. Redo is in the menu."))
    return after


def redo(state: GameState, tap: Tap) -> GameState:
    """Make again the change that was last undone."""
    return _settled(state, state.redone())


def part(undo: Action = undo, redo: Action = redo) -> Part:
    """Both actions, which a screen may have wrapped."""
    item = MenuItem("redo", gettext_lazy("Redo"), shown=lambda state: bool(state.history.forward))
    return Part(actions={"undo": undo, "redo": redo}, menu=(item,))


def _settled(before: GameState, after: GameState) -> GameState:
    """A draft survives, unless its tiles are another edition's."""
    after = after.with_view(line=None, panel=None, replay=None)
    return after if after.edition is before.edition else move_entry.cleared(after)
