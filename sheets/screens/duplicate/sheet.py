"""The duplicate table, sent a row at a time, and the form that edits a row by hand."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from zlib import crc32

from django.utils.translation import gettext as _

from scoring.duplicate import Cell, Round, corrected
from scoring.lines import Draw, Score, Top
from scoring.moves import GridMove, PointsMove
from scoring.placement import main_word
from sheets.fields import read_points
from sheets.live.parts import Action, Context, Region, Tap
from sheets.screens.duplicate.rack import read_draw
from sheets.screens.duplicate.rounds import in_round, read_round
from sheets.state.draft import Part
from sheets.state.game_state import Table, once_per_table
from sheets.wording.notation import position_name
from sheets.wording.refusals import RefusedError

_ROWS = range(1, 31)
"""The rounds that have a region to themselves. The last also holds any that come after it."""


@dataclass(frozen=True)
class Editing(Part):
    """The round in the form, and the seat whose cell was tapped; 0 for the top."""

    key = "editing"

    round: int = 1
    seat: int = 0


def describe_top(table: Table, played: Round) -> Context:
    """The main word of a round's top and its position, as far as they are known."""
    top = played.top
    if not top or not top.verdict.score:
        return {}
    position = ""
    if isinstance(top.move, GridMove):
        squares, direction = main_word(played.board, top.move.tiles)
        position = position_name(squares[0], direction, table.settings.lettered_rows)
    return {"word": top.verdict.score.words[0].text, "position": position}


def _row(table: Table, number: int) -> Context:
    played = table.folds.duplicate.round(number)
    cells = [(seat, played.scores.get(seat), played.is_slip(seat)) for seat in table.setup.seats]
    return {"round": played, "top": describe_top(table, played), "cells": cells}


@once_per_table
def _row_keys(table: Table) -> dict[int, object]:
    """A row depends on its own lines and on the tiles put down before it."""
    own = defaultdict(list)
    for line in table.folds.document["lines"]:
        own[line.get("round")].append(line)
    current = 0 if table.sheet.end else table.round
    # Where unscored tiles lie depends on their place among the tops.
    board = table.folds.stamp if own.pop(None, None) else 0
    layout = table.setup.players, table.settings.lettered_rows
    keys: dict[int, object] = {}
    for number in range(1, max([current, *own]) + 1):
        key = (own[number], board, number == current, layout)
        row = min(number, _ROWS[-1])
        keys[row] = crc32(repr((key, keys.get(row))).encode())
        board = crc32(repr([each for each in own[number] if each["line"] == "top"]).encode(), board)
    return keys


def _row_region(row: int) -> Region:
    def context(table: Table) -> Context:
        shown = max(len(table.folds.duplicate.rounds), 0 if table.sheet.end else table.round)
        last = shown if row == _ROWS[-1] else min(row, shown)
        return {"rows": [_row(table, number) for number in range(row, last + 1)]}

    return Region(
        "screens/duplicate/rows.html", lambda t: _row_keys(t).get(row), context, inside="sheet"
    )


def _open(table: Table, tap: Tap) -> Table:
    number, _space, seat = tap.value.partition(" ")
    tapped = int(seat) if seat in map(str, table.setup.seats) else 0
    return table.set(Editing(read_round(number, table), tapped)).showing(panel="round")


def _form(table: Table) -> Context:
    editing = table.get(Editing)
    row = _row(table, editing.round)
    return row | {"tapped": editing.seat, "rack": table.edition.spell(row["round"].rack)}


def _edits(table: Table, fields: Mapping[str, str]) -> Iterator[Top | Score | Draw]:
    """A line for each field that differs from its cell, so that the others keep their moves."""
    number = read_round(str(table.get(Editing).round), table)
    played = table.folds.duplicate.round(number)
    if "rack" in fields and (rack := read_draw(fields["rack"], table)) != played.rack:
        yield Draw(number, rack)
    cells: dict[int, Cell | None] = {0: played.top}
    cells |= {seat: played.scores.get(seat) for seat in table.setup.seats}
    for seat, cell in cells.items():
        text = fields.get(f"cell-{seat}")
        if text is None:
            continue
        points = _read_cell(text, seat)
        if points != (cell.points if cell else None):
            move = None if points is None else PointsMove(points)
            yield Score(number, seat, move) if seat else Top(number, move)


def _read_cell(text: str, seat: int) -> int | None:
    try:
        return read_points(text) if text.strip() else None
    except RefusedError as error:
        message = _("Player %(seat)s: %(problem)s") if seat else _("The top: %(problem)s")
        raise RefusedError(message % {"seat": seat, "problem": error}) from None


def _save(table: Table, tap: Tap) -> Table:
    edited = table.changed(corrected(table.sheet, *_edits(table, tap.fields)))
    edited = edited.set(Editing()).showing(panel="", round=table.round)
    return in_round(edited, table.get(Editing).round) if tap.value == "go" else edited


ACTIONS: Mapping[str, Action] = {"cell": _open, "save-round": _save}
REGIONS: Mapping[str, Region] = {
    "sheet": Region(
        "screens/duplicate/sheet.html",
        lambda table: table.setup.players,
        lambda table: {"rows": _ROWS},
    ),
    **{f"round-{row}": _row_region(row) for row in _ROWS},
    "standings": Region(
        "screens/duplicate/standings.html",
        lambda table: table.folds.stamp,
        lambda table: {"game": table.folds.duplicate},
        inside="sheet",
    ),
}
FORM = Region(
    "screens/duplicate/round.html", lambda table: (table.folds.stamp, table.get(Editing)), _form
)
