"""The classic sheet: totals, turns and the table by round."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.board import Placed
from scoring.classic import challenge_off, moves_off_board
from scoring.lines import Adjust, Cause, Exchange, Line, Pass, Play, Withdrawn
from scoring.moves import GridMove
from scoring.sheet import Kind
from sheets import move_entry as entry
from sheets.fields import read_points, read_seat
from sheets.live.parts import Action, Context, Feature, Group, MenuItem, Region, Tap
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError
from sheets.wording.scores import order_of_play

_TURNS = (
    MenuItem(Group.TURN, "exchange", gettext_lazy("Exchange")),
    MenuItem(Group.TURN, "take-back", gettext_lazy("Word taken back")),
    MenuItem(Group.TURN, "challenge-off", gettext_lazy("Challenged off")),
    MenuItem(Group.TURN, "penalty", gettext_lazy("Penalty")),
)


def _add(table: Table, tap: Tap) -> Table:
    return entry.cleared(table.with_lines(Play(entry.drafted_move(table))))


def _turn(line: Line) -> Action:
    return lambda table, tap: entry.dropped(table.with_lines(line))


def _take_back(table: Table, tap: Tap) -> Table:
    move = entry.proposal(table).move
    after = entry.cleared(table.with_lines(Withdrawn(move)))
    if move is None and any(isinstance(line, Play) for line in table.sheet.lines[-1:]):
        return after.remarking(
            _("That cost a turn. To lift the word before it, Undo and choose Challenged off.")
        )
    return after


def _challenge_off(table: Table, tap: Tap) -> Table:
    return table.changed(challenge_off(table.sheet)).showing(panel="")


def _adjust(table: Table, tap: Tap) -> Table:
    seat = read_seat(tap.fields.get("seat", ""), table.setup)
    points = abs(read_points(tap.fields.get("amount", "")))
    if not points:
        raise RefusedError(_("A penalty of 0 would change nothing."))
    line = Adjust(seat, points, Cause.CHALLENGE) if tap.value == "give" else Adjust(seat, -points)
    return table.with_lines(line).showing(panel="")


def _sheet_key(table: Table) -> int:
    return table.folds.stamp


def _totals(table: Table) -> Context:
    game = table.folds.classic
    ranked = len(set(game.totals.values())) > 1
    return {
        "players": [
            {
                "seat": seat,
                "total": game.totals[seat],
                "place": game.places[seat] if ranked or game.result else None,
                "to_play": seat == game.turn and not game.result,
            }
            for seat in order_of_play(table.setup)
        ]
    }


def _latest(table: Table) -> Context:
    game = table.folds.classic
    return {"game": game, "last": game.entries[-1] if game.entries else None}


def _missing(table: Table) -> int:
    return moves_off_board(table.sheet) if table.mode == "board" else 0


def _last_move(table: Table) -> Iterable[tuple[Placed, str]]:
    match table.sheet.lines[-1:]:
        case (Play(GridMove(tiles)),) if not table.reviewing:
            return [(placed, "recent") for placed in tiles]
    return ()


FEATURE = Feature(
    active=lambda table: table.setup.kind is Kind.CLASSIC,
    actions={
        "add": _add,
        "pass": _turn(Pass()),
        "exchange": _turn(Exchange()),
        "take-back": _take_back,
        "challenge-off": _challenge_off,
        "adjust": _adjust,
    },
    regions={
        "totals": Region("screens/classic/totals.html", _sheet_key, _totals),
        "latest": Region(
            "screens/classic/latest.html",
            lambda table: (table.folds.stamp, table.mode),
            lambda table: _latest(table) | {"missing": _missing(table)},
        ),
        "notes": Region(
            "screens/incomplete.html", _missing, lambda table: {"missing": _missing(table)}
        ),
        "commit": Region("screens/classic/commit.html"),
    },
    panels={"penalty": Region("screens/classic/penalty.html", _sheet_key, _latest)},
    menu=lambda table: () if table.sheet.end or table.reviewing else _TURNS,
    overlay=_last_move,
)
