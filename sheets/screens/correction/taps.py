"""What taps do while the board is wound back. None of them writes to the sheet by itself."""

from django.utils.translation import gettext as _

from scoring.lines import Adjust, End, Line, Place, Play, Withdrawn
from scoring.moves import PointsMove
from sheets import move_entry as entry
from sheets.fields import read_points, read_seat
from sheets.live.parts import Action, Tap
from sheets.screens.classic import ending
from sheets.screens.correction import rewind as winding
from sheets.screens.correction.saving import Pending, previewing
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError


def _step(lines: int) -> Action:
    def step(table: Table, tap: Tap) -> Table:
        index = max(table.view.line + lines, 0)
        if index >= len(table.sheet.lines):
            return winding.present(table)
        return winding.wound_to(table, index)

    return step


def _correct_or_save(table: Table, tap: Tap) -> Table:
    """The main button opens the line for correcting, and once it is changed, previews that."""
    line = winding.reviewed_line(table)
    if not winding.awaits_opening(table):
        kind = {Withdrawn: "withdrawn", Place: "place"}.get(type(line), "play")
        return _writing(kind)(table, tap)
    if isinstance(line, End):
        return ending.FEATURE.actions["end"](table, tap)
    if isinstance(line, Adjust):
        return table.set(Pending()).showing(panel="penalty")
    move = winding.move_of(line)
    return winding.editing(entry.drafting(table, move) if move else table)


def _counted(line: Line | None) -> str:
    """What the table made of a play, if they did the sum."""
    match line:
        case Play(agreed=int(points)) | Withdrawn(agreed=int(points)) | Play(PointsMove(points)):
            return str(points)
    return ""


def _writing(kind: str) -> Action:
    def write(table: Table, tap: Tap) -> Table:
        return previewing(table, Pending(kind, points=_counted(winding.reviewed_line(table))))

    return write


def _insert(table: Table, tap: Tap) -> Table:
    kind = "exchange" if tap.value == "exchange" else "pass"
    return previewing(table, Pending(kind, inserts=True))


def _insert_move(table: Table, tap: Tap) -> Table:
    empty = entry.cleared(table).showing(panel="", mode=table.get(winding.Review).mode)
    return winding.editing(empty, inserting=True)


def _open_penalty(table: Table, tap: Tap) -> Table:
    return table.set(Pending(inserts=True)).showing(panel="penalty")


def _adjust(table: Table, tap: Tap) -> Table:
    points = abs(read_points(tap.fields.get("amount", "")))
    if not points:
        raise RefusedError(_("A penalty of 0 would change nothing."))
    signed = points if tap.fields.get("way") == "give" else -points
    seat = read_seat(tap.fields.get("seat", ""), table.setup)
    return previewing(table, Pending("adjust", table.get(Pending).inserts, str(seat), str(signed)))


def _finish(table: Table, tap: Tap) -> Table:
    return ending.FEATURE.actions["finish"](winding.present(table), tap)


def _back_out(table: Table, tap: Tap) -> Table:
    """Drop a change that is not saved, or else come back to the present."""
    if winding.only_looking(table):
        return winding.present(table)
    return winding.wound_to(table, table.view.line)


ACTIONS: dict[str, Action] = {
    "earlier": _step(-1),
    "later": _step(1),
    "add": _correct_or_save,
    "pass": _writing("pass"),
    "exchange": _writing("exchange"),
    "take-back": _writing("withdrawn"),
    "challenge-off": _writing("withdrawn"),
    "count": _writing("play"),
    "place": _writing("place"),
    "lift": lambda table, tap: previewing(table, Pending("lift", inserts=True)),
    "delete-line": _writing("delete"),
    "insert": _insert,
    "insert-move": _insert_move,
    "penalty": _open_penalty,
    "adjust": _adjust,
    "finish": _finish,
    "discard": _back_out,
}
