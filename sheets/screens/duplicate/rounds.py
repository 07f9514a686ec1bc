"""Writing into a duplicate sheet: whose cell is next, the top, and moving between rounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest

from django.utils.translation import gettext as _

from scoring.duplicate import Round, corrected, last_round
from scoring.lines import Draw, End, Score, Top
from scoring.moves import Move
from sheets import move_entry as entry
from sheets.fields import read_number, read_seat
from sheets.formats import limits
from sheets.live.parts import Action, Tap
from sheets.screens import undo
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class Chosen(Part):
    """The player whose cell Add writes into; 0 for the first whose cell is empty."""

    key = "chosen"

    seat: int = 0


def this_round(table: Table) -> Round:
    """The round being entered."""
    return table.folds.duplicate.round(table.round)


def next_seat(table: Table) -> int | None:
    """Whose cell Add writes into, unless all are filled and none is chosen."""
    chosen = table.get(Chosen).seat
    return chosen if chosen in table.setup.seats else _empty_seat(table, after=0)


def with_top(table: Table, move: Move) -> Table:
    """The table with this move as the top of the round being entered, and still in that round."""
    _check_running(table)
    written = table.changed(corrected(table.sheet, Top(table.round, move)))
    return entry.cleared(written).showing(round=table.round)


def _check_running(table: Table) -> None:
    if table.sheet.end:
        raise RefusedError(_("The game has ended. Undo reopens it."))


def _empty_seat(table: Table, after: int) -> int | None:
    seats, filled = table.setup.seats, this_round(table).scores
    return next((seat for seat in (*seats[after:], *seats[:after]) if seat not in filled), None)


def _add(table: Table, tap: Tap) -> Table:
    """Carry on from the cell just written, so that an absent player is passed over only once."""
    move, seat = entry.drafted_move(table), next_seat(table)
    if seat is None:
        raise RefusedError(
            _("Every player has a score in this round. Go to the next, or tap a name to change it.")
        )
    table = table.with_lines(Score(table.round, seat, move)).showing(round=table.round)
    return entry.cleared(table).set(Chosen(_empty_seat(table, after=seat) or 0))


def _set_top(table: Table, tap: Tap) -> Table:
    return with_top(table, entry.drafted_move(table))


def _enter(table: Table, tap: Tap) -> Table:
    """The Enter key walks through a round: each player, the top, and on to the next."""
    if next_seat(table):
        return _add(table, tap)
    if not this_round(table).top:
        return _set_top(table, tap)
    drafted = entry.proposal(table)
    return _add(table, tap) if drafted.move or drafted.refusal else _next_round(table, tap)


def in_round(table: Table, number: int) -> Table:
    """The table with this as the round being entered."""
    return table.set(Chosen()).showing(round=number, panel="")


def _next_round(table: Table, tap: Tap) -> Table:
    _check_running(table)
    later = table.folds.duplicate.rounds[table.round - 1 :]
    if not any(each.is_scored for each in later):
        message = _("This is round %(round)s, and it has no score yet.")
        raise RefusedError(message % {"round": table.round})
    if table.round == limits.ROUNDS:
        raise RefusedError(_("A sheet holds at most %(limit)s rounds.") % {"limit": limits.ROUNDS})
    scored = len(this_round(table).scores)
    if 0 < scored < table.setup.players:
        remark = _("Round %(round)s has scores for %(scored)s of %(players)s players.")
        counts = {"round": table.round, "scored": scored, "players": table.setup.players}
        table = table.remarking(remark % counts)
    return in_round(table, table.round + 1)


def read_round(text: str, table: Table) -> int:
    """The number of a round that the sheet shows, or of the one after its last."""
    last = max(last_round(table.sheet) + 1, table.round)
    return read_number(text, 1, min(last, limits.ROUNDS))


def _following(step: Action) -> Action:
    """Undo or redo, and show the round and the player whose cell that changed."""

    def follow(table: Table, tap: Tap) -> Table:
        after = step(table, tap)
        pairs = list(zip_longest(table.sheet.lines, after.sheet.lines))
        changed = (line for pair in pairs if pair[0] != pair[1] for line in pair)
        cells = [line for line in changed if isinstance(line, Top | Score | Draw)]
        if not cells or after.setup != table.setup:
            return after
        after = in_round(after, cells[-1].round)
        match cells:
            case [Score(seat=seat)] if seat not in this_round(after).scores:
                return after.set(Chosen(seat))
        return after

    return follow


def _finish(table: Table, tap: Tap) -> Table:
    return entry.cleared(table.with_lines(End())).showing(panel="")


ACTIONS: Mapping[str, Action] = {
    "add": _add,
    "set-top": _set_top,
    "enter": _enter,
    "choose": lambda table, tap: table.set(Chosen(read_seat(tap.value, table.setup))),
    "next-round": _next_round,
    "show-round": lambda table, tap: in_round(table, read_round(tap.value, table)),
    "finish": _finish,
    **{name: _following(undo.FEATURE.actions[name]) for name in ("undo", "redo")},
}
