"""A correction that waits to be saved, and the panel that says what it would change."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from scoring.classic import Entry, Game
from scoring.classic.corrections import Change, Correction, Outcome, correct
from scoring.errors import ScoringError
from scoring.lines import Adjust, Cause, Exchange, Lift, Line, Pass, Place, Play, Withdrawn
from scoring.moves import GridMove, Move, PointsMove, judge
from sheets import move_entry as entry
from sheets.fields import read_points, read_seat
from sheets.live.parts import Action, Context, Region, Tap
from sheets.screens.classic.sheet import unowned_label, wording
from sheets.screens.correction import rewind as winding
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError, explain
from sheets.wording.scores import order_of_play

_PANEL = "correction"
_PLAIN_LINES: dict[str, Line] = {"pass": Pass(), "exchange": Exchange(), "lift": Lift()}


@dataclass(frozen=True)
class Pending(Part):
    """What the player has asked for. The move itself stays in the draft."""

    key = "pending"

    kind: str = ""
    """The kind of line to write, or else `delete`, or `first` for who started."""
    inserts: bool = False
    seat: str = ""
    points: str = ""
    """An adjustment's points, or the table's own count of a play."""
    ours: bool = False
    """Whether a play counts our score after all."""
    keep_seats: bool = False
    keep_points: tuple[str, ...] = ()
    """The lines that keep their points though their moves would no longer stand."""


def previewing(table: Table, pending: Pending) -> Table:
    """The table with a correction laid out for a second look. Refuses one that cannot be made."""
    table = table.set(pending)
    if _outcome(table).sheet == table.sheet:
        raise RefusedError(_("That is what the sheet says already."))
    return table.showing(panel=_PANEL)


def chosen_move(table: Table) -> Move:
    """The draft's move. Until it is changed that is the line's own, even if it cannot stand."""
    own = winding.move_of(winding.reviewed_line(table))
    return own if own and winding.only_looking(table) else entry.drafted_move(table)


def _correction(table: Table) -> Correction:
    pending = table.get(Pending)
    if pending.kind == "first":
        return Correction(first=read_seat(pending.seat, table.setup))
    if table.reviewing and pending.kind == "delete":
        return Correction(table.view.line, removes=bool(winding.reviewed_line(table)))
    if not table.reviewing:
        raise RefusedError(_("Tap the line to correct first."))
    old = None if pending.inserts else winding.replaced_line(table)
    return Correction(table.view.line, _line(table, pending, old), removes=bool(old))


def _line(table: Table, pending: Pending, old: Line | None) -> Line:
    if plain := _PLAIN_LINES.get(pending.kind):
        return old if old and type(old) is type(plain) else plain
    if pending.kind == "adjust":
        return _adjustment(table, pending, old)
    if pending.kind == "withdrawn":
        move = entry.proposal(table).move or winding.move_of(old)
        return Withdrawn(move, old.agreed if isinstance(old, Play | Withdrawn) else None)
    move = chosen_move(table)
    if pending.kind != "place":
        return _play(table, pending, move, old)
    if not isinstance(move, GridMove):
        raise RefusedError(_("Only a move entered on the board can be put on it."))
    return Place(move.tiles)


def _adjustment(table: Table, pending: Pending, old: Line | None) -> Adjust:
    seat, points = read_seat(pending.seat, table.setup), read_points(pending.points)
    usual = Cause.CHALLENGE if points > 0 else Cause.PENALTY
    if not isinstance(old, Adjust):
        return Adjust(seat, points, usual)
    by_sign = old.cause in (Cause.CHALLENGE, Cause.PENALTY) and (old.points > 0) != (points > 0)
    return replace(old, seat=seat, points=points, cause=usual if by_sign else old.cause)


def _play(table: Table, pending: Pending, move: Move, old: Line | None) -> Play:
    """Points typed for a move that has tiles are its agreed score: the tiles stay."""
    counted = read_points(pending.points) if pending.points else None
    if isinstance(move, PointsMove):
        if not isinstance(old, Play) or isinstance(old.move, PointsMove):
            return Play(move)
        counted = move.points
        move = old.move
    verdict = judge(move, table.board, table.edition)
    same = counted == verdict.points and not verdict.problem
    return Play(move, None if pending.ours or same else counted)


def _outcome(table: Table) -> Outcome:
    pending = table.get(Pending)
    kept = (index for index in range(len(table.sheet.lines)) if str(index) in pending.keep_points)
    return correct(
        table.sheet,
        replace(_correction(table), keep_seats=pending.keep_seats, keep_points=frozenset(kept)),
    )


def _keep_points(table: Table, tap: Tap) -> Table:
    pending = table.get(Pending)
    return table.set(
        replace(pending, keep_points=tuple(sorted({*pending.keep_points} ^ {tap.value})))
    )


def _keep_seats(table: Table, tap: Tap) -> Table:
    pending = table.get(Pending)
    return table.set(replace(pending, keep_seats=not pending.keep_seats))


def _keep_count(table: Table, tap: Tap) -> Table:
    pending = table.get(Pending)
    return table.set(replace(pending, ours=not pending.ours))


def _save(table: Table, tap: Tap) -> Table:
    if table.view.panel != _PANEL:
        return table
    sheet = _outcome(table).sheet
    return winding.present(table).changed(sheet).set(Pending()).showing(panel="")


def _preview(table: Table) -> Context:
    try:
        correction, outcome = _correction(table), _outcome(table)
    except (ScoringError, RefusedError) as error:
        return {"problem": explain(error)}
    pending, index = table.get(Pending), correction.index
    shifts = any(each.moves_seat for each in outcome.changes)
    now = _described(outcome.after, index, correction.line) if correction.line else None
    return {
        "pending": pending,
        "was": correction.removes and _described(outcome.before, index, table.sheet.lines[index]),
        "now": now,
        "counted": _disputed(table, correction.line),
        "falling": [_fallen(table, each) for each in outcome.changes if each.falls],
        "changes": [
            {"change": each, "was": wording(each.before), "now": wording(each.after)}
            for each in outcome.changes
            if not each.falls
        ],
        "may_keep_seats": pending.kind != "first" and (shifts or pending.keep_seats),
        "check_ending": shifts and outcome.sheet.end,
        "totals": [
            (seat, outcome.before.totals[seat], outcome.after.totals[seat])
            for seat in order_of_play(outcome.sheet.setup)
        ],
        "after": outcome.after,
    }


def _described(game: Game, index: int, line: Line) -> Context:
    found: Entry | None = next((each for each in game.entries if each.index == index), None)
    if found is None:
        return {"label": unowned_label(line)}
    return {"seat": found.seat, **wording(found)._asdict()}


def _disputed(table: Table, line: Line | None) -> str:
    """The table's earlier count of a play whose tiles have changed, where ours is another."""
    pending = table.get(Pending)
    changed = isinstance(line, Play) and line.move != winding.move_of(winding.reviewed_line(table))
    differs = isinstance(line, Play) and (line.agreed is not None or pending.ours)
    return pending.points if changed and differs else ""


def _fallen(table: Table, change: Change) -> Context:
    problem = change.after.verdict.problem if change.after.verdict else None
    lettered_rows = table.settings.lettered_rows
    return {
        "change": change,
        "word": wording(change.before).label,
        "reason": explain(problem, lettered_rows=lettered_rows) if problem else "",
        "kept": str(change.before.index) in table.get(Pending).keep_points,
    }


ACTIONS: dict[str, Action] = {
    "keep-points": _keep_points,
    "keep-seats": _keep_seats,
    "keep-count": _keep_count,
    "save-correction": _save,
}
PANELS = {_PANEL: Region("screens/correction/saving.html")}
REGIONS = {
    "correction-preview": Region(
        "screens/correction/preview.html",
        lambda table: table.view.panel == _PANEL and (table.folds.stamp, repr(table.draft)),
        _preview,
        inside=f"panel:{_PANEL}",
    )
}
