"""The score table, in which every line is a button."""

from bisect import bisect
from collections import defaultdict
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.classic import Entry
from scoring.lines import Lift, Line, Order, Place, Play, Presence, Swap
from scoring.moves import tiles_played
from sheets.live.parts import Context, Part, Region
from sheets.state.game_state import GameState
from sheets.wording.scores import entry_label, entry_points, number, rows_by_round


class Wording(NamedTuple):
    """A player's line in words: what it was, and how we differ from what it counts."""

    label: str
    points: str
    remark: str


def wording(entry: Entry) -> Wording:
    """The words for a player's line. A move that cannot stand is named by its own tiles."""
    points = entry_points(entry)
    if isinstance(entry.line, Play) and entry.verdict:
        if entry.verdict.problem:
            faces = "".join(tile.face for tile in tiles_played(entry.line.move))
            return Wording(faces, points, _("cannot stand"))
        if entry.verdict.points != entry.points:
            # Translators: our own score of a move, beside the one that the players agreed.
            remark = _("we make it %(points)s") % {"points": entry.verdict.points}
            return Wording(entry_label(entry), points, remark)
    return Wording(entry_label(entry), points, "")


def unowned_label(line: Line) -> str:
    """The words for a line that is nobody's."""
    if isinstance(line, Place):
        faces = "".join(tile.face for _square, tile in line.tiles)
        return _("Unscored tiles: %(tiles)s") % {"tiles": faces}
    if isinstance(line, Order):
        return _("New order of play")
    return _("Unscored tiles lifted") if isinstance(line, Lift) else _("The end of the game")


def _sheet(state: GameState) -> Context:
    game, seats = state.folds.classic, state.folds.classic.seating.order
    indexes = [each.index for each in game.entries]
    unscored = defaultdict(list)
    for index, line in enumerate(state.sheet.lines):
        if isinstance(line, Place | Lift | Order):
            earlier = bisect(indexes, index)
            after_round = game.entries[earlier - 1].round if earlier else None
            unscored[after_round].append(_button(state, index, escape(unowned_label(line))))
    rows = [
        (round_, [_cell(state, each) for each in cells], unscored[round_])
        for round_, cells in rows_by_round(game)
    ]
    settled = [game.result.settlements[seat - 1] for seat in seats] if game.result else []
    return {
        "seats": seats,
        "rows": [(None, None, unscored[None]), *rows],
        "settled": settled,
        "timed": any(each.time_penalty for each in settled),
        "end": len(state.sheet.lines) - 1,
    }


def _cell(state: GameState, entries: list[Entry]) -> SafeString:
    """Built here, as the table goes with every Add and a template's loop would be the slow part."""
    buttons = []
    for each in entries:
        label, points, remark = wording(each)
        aside = f" <i>{escape(remark)}</i>" if remark else ""
        is_aside = isinstance(each.line, Swap | Presence) and not each.points
        total = "" if is_aside else f" <b>{number(each.total)}</b>"
        markup = f"<small>{escape(label)}</small> {points}{total}{aside}"
        buttons.append(_button(state, each.index, markup))
    return SafeString("".join(buttons))


def _button(state: GameState, index: int, markup: str) -> SafeString:
    current = ' aria-current="true"' if index == state.view.line else ""
    return SafeString(
        f'<button data-line data-action="review" data-value="{index}"{current}>{markup}</button>'
    )


PART = Part(
    regions={
        "sheet": Region(
            "screens/classic/sheet.html", lambda state: (state.folds.stamp, state.view.line), _sheet
        )
    }
)
