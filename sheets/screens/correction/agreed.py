"""The agreed score: what the table counts for a move, where that is not what we make it."""

from django.utils.translation import gettext as _

from scoring.errors import ScoringError
from scoring.lines import Play
from scoring.moves import Move, PointsMove, judge
from sheets import move_entry as entry
from sheets.fields import read_points
from sheets.live.parts import Action, Context, Region, Tap
from sheets.move_entry.controls import draft_key
from sheets.screens.correction import rewind as winding
from sheets.screens.correction.saving import Pending, chosen_move, previewing
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError


def _open(table: Table, tap: Tap) -> Table:
    """The move in question is the one being entered, or else the last that was played."""
    drafted = entry.proposal(table)
    if not (table.reviewing or drafted.move or drafted.refusal):
        plays = [index for index, line in enumerate(table.sheet.lines) if isinstance(line, Play)]
        table = winding.wound_to(table, plays[-1]) if plays else table
    _move(table)
    return table.showing(panel="agreed")


def _move(table: Table) -> Move:
    move = chosen_move(table)
    if isinstance(move, PointsMove):
        raise RefusedError(_("A move entered as points counts just as it is typed."))
    return move


def _agree(table: Table, tap: Tap) -> Table:
    move = _move(table)
    ours = judge(move, table.board, table.edition).points
    points = ours if tap.value == "ours" else read_points(tap.fields.get("agreed", ""))
    if table.reviewing:
        return previewing(table, Pending("play", points=str(points), ours=tap.value == "ours"))
    added = table.with_lines(Play(move, None if points == ours else points))
    return entry.cleared(added).showing(panel="")


def _form(table: Table) -> Context:
    try:
        verdict = judge(_move(table), table.board, table.edition)
    except (ScoringError, RefusedError):
        verdict = None
    line = winding.reviewed_line(table)
    return {"verdict": verdict, "agreed": line.agreed if isinstance(line, Play) else None}


ACTIONS: dict[str, Action] = {"agreed": _open, "agree": _agree}
PANELS = {"agreed": Region("screens/correction/agreed.html", draft_key, _form)}
