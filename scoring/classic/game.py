"""The fold of a classic game: players take turns with their own tiles."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scoring.board import Board
from scoring.classic.ending import Result, settle
from scoring.errors import IllegalError, Reason
from scoring.lines import Adjust, Line, Pass, Play, Turn, Withdrawn, put_down
from scoring.moves import PointsMove, Verdict, judge
from scoring.ranking import places
from scoring.rules import Rules
from scoring.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Entry:
    """A line as it stands on the sheet: whose it is, what it counts and their total after it.

    `verdict` is our own scoring of the line's move, also for one that was withdrawn.
    """

    index: int
    line: Turn | Adjust
    seat: int
    round: int
    points: int
    total: int
    verdict: Verdict | None


@dataclass(frozen=True, slots=True)
class Game:
    """What a classic sheet's lines come to. `totals` are final once there is a `result`."""

    entries: tuple[Entry, ...]
    totals: Mapping[int, int]
    places: Mapping[int, int]
    turn: int
    board: Board
    scoreless_run: int
    may_end: bool
    """Whether the run has reached the rules' limit. The players decide what follows."""
    result: Result | None


def fold(sheet: Sheet) -> Game:
    """Replay a classic sheet. A move that cannot stand counts 0, and its verdict says why."""
    setup = sheet.setup
    totals = dict.fromkeys(setup.seats, 0)
    entries = []
    board = Board()
    turn = setup.first
    round_number = run = 0
    last_position = setup.players
    for index, line in enumerate(sheet.lines):
        if isinstance(line, Turn | Adjust):
            seat = line.seat or turn
            move = line.move if isinstance(line, Play | Withdrawn) else None
            verdict = judge(move, board, setup.edition) if move else None
            points = _points(line, verdict)
            totals[seat] += points
            if not isinstance(line, Adjust):
                position = (seat - setup.first) % setup.players
                round_number += position <= last_position
                last_position = position
                turn = seat % setup.players + 1
                run = run + 1 if _lengthens_run(line, setup.rules) else 0
            entries.append(Entry(index, line, seat, round_number, points, totals[seat], verdict))
        board = put_down(board, line)

    result = settle(sheet.end, totals, setup) if sheet.end else None
    if result:
        totals = {each.seat: each.total for each in result.settlements}
    return Game(
        entries=tuple(entries),
        totals=totals,
        places=result.places if result else places({seat: (totals[seat],) for seat in totals}),
        turn=turn,
        board=board,
        scoreless_run=run,
        may_end=run >= setup.rules.run_limit(setup.players),
        result=result,
    )


def challenge_off(sheet: Sheet) -> Sheet:
    """Turn the play just added into a withdrawn word. The turn stays where it is."""
    match sheet.lines[-1:]:
        case (Play(move, agreed, seat, rack),):
            return replace(sheet, lines=(*sheet.lines[:-1], Withdrawn(move, agreed, seat, rack)))
        case _:
            raise IllegalError(Reason.NOTHING_TO_CHALLENGE)


def _points(line: Line, verdict: Verdict | None) -> int:
    match line:
        case Adjust(points=points) | Play(agreed=int(points)):
            return points
        case Play() if verdict:
            return verdict.points
        case _:
            return 0


def _lengthens_run(line: Turn, rules: Rules) -> bool:
    if rules.scoreless_turns is None:
        return isinstance(line, Pass)
    # Tiles played for 0 reset the run, but a typed 0 stands for a pass or an exchange.
    return not isinstance(line, Play) or line.move == PointsMove(0)
