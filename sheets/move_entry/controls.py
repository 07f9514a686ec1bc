"""The draft move: the line under the board, its score and sums, and the tile keyboard."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.errors import IllegalError, Reason
from scoring.lines import Lift, Place
from scoring.moves import GridMove
from sheets import move_entry as entry
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.move_entry.board import grid
from sheets.move_entry.board import taps as grid_taps
from sheets.move_entry.verdict import sums, verdict
from sheets.state.game_state import Table, once_per_table
from sheets.state.word_lists import lexicon_at_hand
from sheets.wording.notation import position_name
from sheets.wording.refusals import RefusedError, explain

_LETTERED_ROWS = gettext_lazy("Letter the rows, as French boards do")
_CLEAR_BOARD = MenuItem(Group.GAME, "lift", gettext_lazy("Clear the board"))


def _mode(table: Table, tap: Tap) -> Table:
    if tap.action == "board" and not table.edition.standard_board:
        raise IllegalError(Reason.NO_STANDARD_BOARD)
    return table.showing(mode=tap.action)


def _place(table: Table, tap: Tap) -> Table:
    move = entry.drafted_move(table)
    if not isinstance(move, GridMove):
        raise RefusedError(_("Only a move entered on the board can be put on it."))
    return entry.cleared(table.with_lines(Place(move.tiles)))


def _lift(table: Table, tap: Tap) -> Table:
    return entry.cleared(table.with_lines(Lift())) if table.folds.board.unscored else table


def _letter_rows(table: Table, tap: Tap) -> Table:
    return table.choosing(lettered_rows=not table.settings.lettered_rows)


def _start_key(table: Table) -> object:
    resolved = grid.resolve(table)
    return resolved.start, resolved.direction.value, table.settings.lettered_rows


def _start(table: Table) -> Context:
    resolved = grid.resolve(table)
    start, direction = resolved.start, resolved.direction
    return {
        "direction": direction.value,
        "position": start and position_name(start, direction, table.settings.lettered_rows),
    }


@once_per_table
def draft_key(table: Table) -> object:
    """A key for a region that shows the draft move."""
    # Offline, a list may arrive after the letters that it ranks or checks.
    wants_list = table.settings.word_check or table.get(grid.GridDraft).letters
    listless = wants_list and lexicon_at_hand(table.edition) is None
    return repr((table.folds.stamp, table.draft, table.settings, listless))


def _keyboard(table: Table) -> Context:
    edition = table.edition
    return {
        "rows": [[(face, edition.values.get(face)) for face in row] for row in edition.keyboard]
    }


def _modes(table: Table) -> Context:
    no_board = IllegalError(Reason.NO_STANDARD_BOARD)
    return {"no_board": "" if table.edition.standard_board else explain(no_board)}


def _menu(table: Table) -> list[MenuItem]:
    rows = MenuItem(Group.SETTINGS, "lettered-rows", _LETTERED_ROWS, table.settings.lettered_rows)
    clearable = table.setup.players and table.folds.board.unscored and not table.sheet.end
    return [_CLEAR_BOARD, rows] if clearable else [rows]


FEATURE = Feature(
    actions={
        **grid_taps.ACTIONS,
        **dict.fromkeys(("board", "words", "points"), _mode),
        "discard": lambda table, tap: entry.cleared(table),
        "place": _place,
        "lift": _lift,
        "lettered-rows": _letter_rows,
    },
    regions={
        "start": Region("move_entry/board/start.html", _start_key, _start),
        "verdict": Region("move_entry/verdict.html", draft_key, verdict),
        "sums": Region("move_entry/sums.html", draft_key, sums),
        "keyboard": Region(
            "move_entry/board/keyboard.html", lambda table: table.edition.id, _keyboard
        ),
        "modes": Region("move_entry/modes.html", lambda table: table.mode),
        "board-note": Region(
            "move_entry/board/no_board.html", lambda t: t.edition.standard_board, _modes
        ),
        "move-actions": Region("move_entry/actions.html", lambda table: table.setup.players > 0),
    },
    menu=_menu,
    styles=("words",),
)
