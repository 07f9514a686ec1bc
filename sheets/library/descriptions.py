"""What the list of games says of each stored one."""

from enum import StrEnum
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from scoring.sheet import Kind, Setup
from sheets.formats.document import DocumentError
from sheets.live.posted import Posted, read_table
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_MOST_UNDOS = 200


class _State(StrEnum):
    EMPTY = "empty"
    PRACTICE = "practice"
    RUNNING = "running"
    FINISHED = "finished"
    CLEARED = "cleared"
    UNREADABLE = "unreadable"


class _Player(NamedTuple):
    seat: int
    total: int
    place: int


def describe(stored: Posted) -> dict[str, Any]:
    """A stored game's state, its row of the list, and the figures that go by its names."""
    try:
        table = read_table(stored)
    except DocumentError as error:
        return {"state": _State.UNREADABLE, "reason": str(error)}
    state = _State.FINISHED if table.sheet.end else _State.RUNNING
    if table.setup.kind is Kind.PRACTICE:
        state = _State.PRACTICE if table.folds.board.tiles else _State.EMPTY
        if cleared := before_clearing(table):
            table, state = cleared, _State.CLEARED
    players, rounds = _standings(table)
    context = {"setup": table.setup, "state": state, "players": players, "rounds": rounds}
    return {
        "state": state,
        "kind": table.setup.kind.value,
        "roster": table.roster,
        "players": [player._asdict() for player in players],
        "rematch": _rematch_fields(table.setup),
        "html": render_to_string("library/game_row.html", context).strip(),
    }


def before_clearing(table: Table) -> Table | None:
    """The table undone as far as the game that was cleared from it, if there is one."""
    try:
        for _step in range(_MOST_UNDOS):
            if not table.history.holds_a_game:
                break
            table = table.undone()
            if table.setup.kind is not Kind.PRACTICE:
                return table
    except RefusedError:
        pass
    return None


def _standings(table: Table) -> tuple[list[_Player], int]:
    """The players from first place down, and how many rounds they have played."""
    if table.setup.kind is Kind.DUPLICATE:
        game = table.folds.duplicate
        players = [_Player(each.seat, each.total, each.place) for each in game.standings]
        rounds = len(game.rounds)
    elif table.setup.kind is Kind.CLASSIC:
        classic = table.folds.classic
        players = [
            _Player(seat, total, classic.places[seat]) for seat, total in classic.totals.items()
        ]
        rounds = classic.entries[-1].round if classic.entries else 0
    else:
        return [], 0
    return sorted(players, key=lambda player: player.place), rounds


def _rematch_fields(setup: Setup) -> dict[str, str]:
    """The set-up form, filled in for the same players again. The next of them starts."""
    fields = {
        "kind": setup.kind.value,
        "edition": setup.edition.id,
        "players": str(setup.players),
        "first": str(setup.first % (setup.players or 1) + 1),
        "rules": setup.rules.id,
    }
    if setup.tie_break:
        fields["tie_break"] = "on"
    if setup.clock_minutes:
        fields |= {"clock": "on", "clock_minutes": str(setup.clock_minutes)}
    return fields
