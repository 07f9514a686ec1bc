"""Looking back at any line of a classic game, and correcting it."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.board import Placed
from scoring.classic import Game, fold
from scoring.lines import Adjust, End, Place, Play, Turn, Withdrawn
from scoring.moves import GridMove, PointsMove
from scoring.sheet import Kind
from sheets import move_entry as entry
from sheets.fields import read_number
from sheets.formats import limits
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.screens import joining as players
from sheets.screens.classic import ending
from sheets.screens.classic.sheet import SHEET, unowned_label, wording
from sheets.screens.classic.summary import SUMMARY
from sheets.screens.correction import agreed, saving, taps
from sheets.screens.correction import rewind as winding
from sheets.state.game_state import Table, once_per_table
from sheets.wording.refusals import RefusedError, explain
from sheets.wording.scores import order_of_play

_AGREED = MenuItem(Group.TURN, "agreed", gettext_lazy("Agreed score"))
_CORRECT = MenuItem(Group.TURN, "earlier", gettext_lazy("Correct a turn"))


def _review(table: Table, tap: Tap) -> Table:
    index = read_number(tap.value, 0, limits.LINES)
    if index >= len(table.sheet.lines):
        raise RefusedError(_("That line is no longer on the sheet."))
    return winding.wound_to(table, index).telling("review")


def _review_last(table: Table, tap: Tap) -> Table:
    return winding.wound_to(table, len(table.sheet.lines) - 1) if table.sheet.lines else table


def _menu(table: Table) -> Iterable[MenuItem]:
    if table.reviewing:
        return ()
    items = () if table.sheet.end else (_AGREED,)
    return (*items, _CORRECT) if table.sheet.lines else items


def _line_key(table: Table) -> object:
    return table.folds.stamp, table.view.line, table.get(winding.Review).inserting


def _state_key(table: Table) -> object:
    return _line_key(table), winding.only_looking(table), table.mode, table.settings.lettered_rows


@once_per_table
def _game_then(table: Table) -> Game:
    """The game just after the reviewed line, or just before a line that is being inserted."""
    through = table.view.line + bool(winding.reviewed_line(table))
    return fold(replace(table.sheet, lines=table.sheet.lines[:through]))


def _totals(table: Table) -> Context:
    game, found = _game_then(table), winding.reviewed_entry(table)
    seat = found.seat if found else None if winding.reviewed_line(table) else game.turn
    return {
        "players": [
            {"seat": each, "total": game.totals[each], "to_play": each == seat}
            for each in order_of_play(table.setup)
        ]
    }


def _line(table: Table) -> Context:
    line, found = winding.reviewed_line(table), winding.reviewed_entry(table)
    verdict = found.verdict if found else None
    problem = verdict.problem if verdict else None
    move = winding.move_of(line)
    return {
        "line": line,
        "entry": found,
        "words": wording(found) if found else line and {"label": unowned_label(line)},
        "turn": _game_then(table).turn,
        "score": verdict and verdict.score,
        "reason": problem and explain(problem, lettered_rows=table.settings.lettered_rows),
        "looking": winding.only_looking(table),
        "closed": winding.awaits_opening(table),
        "is_turn": line is None or isinstance(line, Turn | Place),
        "is_uncounted": move and isinstance(line, Withdrawn | Place),
        "is_points": isinstance(move, PointsMove),
        "has_tiles": isinstance(line, Play) and not isinstance(move, PointsMove),
    }


def _deck(table: Table) -> Context:
    at_the_end = isinstance(winding.reviewed_line(table), End)
    return _line(table) | (ending.FEATURE.regions["result"].context(table) if at_the_end else {})


def _penalty(table: Table) -> Context:
    line = None if table.get(saving.Pending).inserts else winding.reviewed_line(table)
    if isinstance(line, Adjust):
        return _line(table) | {
            "chosen": line.seat,
            "amount": abs(line.points),
            "gives": line.points > 0,
        }
    found = winding.reviewed_entry(table)
    return {"chosen": found.seat if found else _game_then(table).turn}


def _fallen_tiles(table: Table) -> Iterable[tuple[Placed, str]]:
    """A move that cannot stand is no draft, so it is shown where it was put."""
    move = winding.move_of(winding.reviewed_line(table))
    if isinstance(move, GridMove) and winding.only_looking(table):
        return () if entry.proposal(table).move else [(each, "new refused") for each in move.tiles]
    return ()


_WOUND_BACK = Feature(
    active=lambda table: table.reviewing,
    actions=taps.ACTIONS,
    regions={
        "totals": Region("screens/classic/totals.html", _line_key, _totals),
        "bar": Region("screens/correction/bar.html"),
        "bar-line": Region("screens/correction/line.html", _line_key, _line, inside="bar"),
        "latest": Region("screens/correction/hint.html", _state_key, _line),
        "deck": Region("screens/correction/deck.html", _state_key, _deck),
        "commit": Region("screens/correction/commit.html", _state_key, _line),
    },
    panels={
        "line": Region("screens/correction/options.html", _line_key, _line),
        "penalty": Region("screens/correction/penalty.html", _line_key, _penalty),
    },
    overlay=_fallen_tiles,
)
_CLASSIC = Feature(
    active=lambda table: table.setup.kind is Kind.CLASSIC,
    actions={
        "review": _review,
        "earlier": _review_last,
        **dict.fromkeys(("later", "present"), lambda table, tap: winding.present(table)),
        **saving.ACTIONS,
        **agreed.ACTIONS,
    },
    regions={"sheet": SHEET, "summary": SUMMARY, **saving.REGIONS},
    panels={**saving.PANELS, **agreed.PANELS},
    menu=_menu,
    styles=("review",),
)
FEATURES = (_WOUND_BACK, players.LAYING, _CLASSIC, players.PLAYERS)
