"""The three ways to enter a move, behind one face."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.moves import GridMove, Move, PointsMove, TypedMove
from sheets.move_entry import points
from sheets.move_entry.board import grid
from sheets.move_entry.proposals import Proposal
from sheets.move_entry.words import typed
from sheets.state.game_state import Table, once_per_table
from sheets.wording.refusals import RefusedError

_PROPOSALS = {"board": grid.proposal, "words": typed.proposal, "points": points.proposal}


@once_per_table
def proposal(table: Table) -> Proposal:
    """What the draft comes to, in the way of entry that is showing."""
    return _PROPOSALS[table.mode](table)


def drafted_move(table: Table) -> Move:
    """The draft as a move. Raises `RefusedError` unless it can stand."""
    drafted = proposal(table)
    if drafted.move is None:
        empty = _("Type the points first.") if table.mode == "points" else _("Enter a move first.")
        raise RefusedError(drafted.refusal or empty)
    return drafted.move


def cleared(table: Table) -> Table:
    """The table with no draft move."""
    return table.set(grid.GridDraft(), typed.TypedDraft(), points.PointsDraft())


@dataclass(frozen=True)
class _Dropped(grid.GridDraft):
    """The draft on the board when a turn was given up, and the length of the sheet after that."""

    key = "dropped"

    lines: int = 0


def dropped(table: Table) -> Table:
    """As `cleared`, just after a turn was given up. Pass lies beside Add, and thumbs slip."""
    draft = table.get(grid.GridDraft)
    kept = _Dropped(**vars(draft), lines=len(table.sheet.lines)) if draft.letters else _Dropped()
    return cleared(table).set(kept)


def picked_up(before: Table, after: Table) -> Table:
    """The table after an undo, with the draft that the undone turn had dropped, if any."""
    kept = before.get(_Dropped)
    if not kept.lines == len(before.sheet.lines) == len(after.sheet.lines) + 1:
        return after
    draft = after.get(grid.GridDraft)
    return after.set(_Dropped(), draft if draft.letters else grid.GridDraft.read(kept.write()))


def drafting(table: Table, move: Move) -> Table:
    """The table with this move as its draft, in the way of entry that suits it."""
    table = cleared(table)
    match move:
        case GridMove(tiles):
            return table.set(grid.draft_of(table.board, tiles)).showing(mode="board")
        case TypedMove(words):
            return table.set(typed.draft_of(words, table.edition)).showing(mode="words")
        case PointsMove(total):
            return table.set(points.PointsDraft(str(total))).showing(mode="points")
