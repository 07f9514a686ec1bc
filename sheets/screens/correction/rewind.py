"""Winding the board back to a line, with the move that was being typed set aside meanwhile."""

import json
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from scoring.classic import Entry
from scoring.lines import Adjust, End, Line, Place, Play, Withdrawn
from scoring.moves import GridMove, Move
from sheets import move_entry as entry
from sheets.state.draft import Part
from sheets.state.game_state import Table, once_per_table

_SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Review(Part):
    """What is being done at the line that the board is wound back to."""

    key = "review"

    mode: str = "board"
    """The way of entry to come back to."""
    loaded: int = 0
    """The stamp of the draft as the line gave it; 0 once the player has asked to change it."""
    inserting: bool = False


def wound_to(table: Table, index: int) -> Table:
    """The table at a line, with that line's move as its draft."""
    if not table.reviewing:
        aside = {**table.draft, _SET_ASIDE: _move_parts(table)}
        table = replace(table, draft=aside).set(Review(table.view.mode))
    mode = table.get(Review).mode
    table = entry.cleared(table).showing(line=index, mode=mode, panel="").set(Review(mode))
    line = reviewed_line(table)
    if isinstance(line, End):
        table = table.showing(mode="board")
    elif move := move_of(line):
        table = entry.drafting(table, move)
        if entry.proposal(table).move != move:
            # As a draft, its tiles would step over whatever now lies in their way.
            table = entry.cleared(table)
    return table.set(Review(mode, loaded=_stamp(table)))


def present(table: Table) -> Table:
    """The table after its last line, with the move that was set aside."""
    if not table.reviewing:
        return table
    draft = dict(entry.cleared(table).draft)
    aside = draft.pop(_SET_ASIDE, None)
    restored = replace(table, draft=(aside if isinstance(aside, dict) else {}) | draft)
    return restored.showing(line=-1, mode=table.get(Review).mode, panel="").set(Review())


def editing(table: Table, *, inserting: bool = False) -> Table:
    """The table ready for the line to be changed, or for a new one to go before it."""
    return table.set(Review(table.get(Review).mode, inserting=inserting))


@once_per_table
def only_looking(table: Table) -> bool:
    """Whether the draft is still as the line gave it."""
    return table.get(Review).loaded == _stamp(table)


def awaits_opening(table: Table) -> bool:
    """Whether changing the line takes a tap first: for the keyboard, or for a form of its own."""
    has_form = isinstance(reviewed_line(table), Adjust | End)
    return only_looking(table) and (has_form or table.mode == "board")


def reviewed_line(table: Table) -> Line | None:
    """The line that the board is wound back to, unless a new one is being put before it."""
    if not table.reviewing or table.get(Review).inserting:
        return None
    return next(iter(table.sheet.lines[table.view.line :]), None)


def replaced_line(table: Table) -> Line | None:
    """The line that a turn entered here takes the place of. The ending makes room instead."""
    line = reviewed_line(table)
    return None if isinstance(line, End) else line


def reviewed_entry(table: Table) -> Entry | None:
    """How the reviewed line stands on the sheet, if it is a player's."""
    entries = table.folds.classic.entries if reviewed_line(table) else ()
    return next((each for each in entries if each.index == table.view.line), None)


def move_of(line: Line | None) -> Move | None:
    """The move that a line holds, scored or not."""
    if isinstance(line, Place):
        return GridMove(line.tiles)
    return line.move if isinstance(line, Play | Withdrawn) else None


def _move_parts(table: Table) -> dict[str, Any]:
    others = entry.cleared(table).draft
    return {key: part for key, part in table.draft.items() if key not in others}


def _stamp(table: Table) -> int:
    return 1 + crc32(json.dumps([table.mode, _move_parts(table)], sort_keys=True).encode())
