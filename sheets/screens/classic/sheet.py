"""The sheet as a table, in which every line is a button."""

from bisect import bisect
from collections import defaultdict
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.classic import Entry
from scoring.lines import Lift, Line, Place, Play
from scoring.moves import tiles_played
from sheets.live.parts import Context, Region
from sheets.state.game_state import Table
from sheets.templatetags.scores import signed
from sheets.wording.scores import entry_label, order_of_play, rows_by_round


class Wording(NamedTuple):
    """A player's line in words: what it was, and how we differ from what it counts."""

    label: str
    points: str
    remark: str


def wording(entry: Entry) -> Wording:
    """The words for a player's line. A move that cannot stand is named by its own tiles."""
    points = signed(entry.points)
    if isinstance(entry.line, Play) and entry.verdict:
        if entry.verdict.problem:
            faces = "".join(tile.face for tile in tiles_played(entry.line.move))
            return Wording(faces, points, _("cannot stand"))
        if entry.verdict.points != entry.points:
            remark = _("we make it %(points)s") % {"points": entry.verdict.points}
            return Wording(entry_label(entry), points, remark)
    return Wording(entry_label(entry), points, "")


def unowned_label(line: Line) -> str:
    """The words for a line that is nobody's."""
    if isinstance(line, Place):
        faces = "".join(tile.face for _square, tile in line.tiles)
        return _("Unscored tiles: %(tiles)s") % {"tiles": faces}
    return _("Unscored tiles lifted") if isinstance(line, Lift) else _("The end of the game")


def _sheet(table: Table) -> Context:
    game, seats = table.folds.classic, order_of_play(table.setup)
    indexes = [each.index for each in game.entries]
    unscored = defaultdict(list)
    for index, line in enumerate(table.sheet.lines):
        if isinstance(line, Place | Lift):
            earlier = bisect(indexes, index)
            after_round = game.entries[earlier - 1].round if earlier else None
            unscored[after_round].append(_button(table, index, escape(unowned_label(line))))
    rows = [
        (number, [_cell(table, each) for each in cells], unscored[number])
        for number, cells in rows_by_round(game, table.setup)
    ]
    settled = [game.result.settlements[seat - 1] for seat in seats] if game.result else []
    return {
        "seats": seats,
        "rows": [(None, None, unscored[None]), *rows],
        "settled": settled,
        "timed": any(each.time_penalty for each in settled),
        "end": len(table.sheet.lines) - 1,
    }


def _cell(table: Table, entries: list[Entry]) -> SafeString:
    """Built here, as the table goes with every Add and a template's loop would be the slow part."""
    buttons = []
    for each in entries:
        label, points, remark = wording(each)
        aside = f" <i>{escape(remark)}</i>" if remark else ""
        markup = f"<small>{escape(label)}</small> {points} <b>{each.total}</b>{aside}"
        buttons.append(_button(table, each.index, markup))
    return SafeString("".join(buttons))


def _button(table: Table, index: int, markup: str) -> SafeString:
    current = ' aria-current="true"' if index == table.view.line else ""
    return SafeString(
        f'<button data-action="review" data-value="{index}"{current}>{markup}</button>'
    )


SHEET = Region(
    "screens/classic/sheet.html", lambda table: (table.folds.stamp, table.view.line), _sheet
)
