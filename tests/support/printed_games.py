"""Small games of each kind, for the tests with and without a browser."""

from scoring.board import Board
from scoring.editions import EDITIONS
from scoring.lines import (
    Adjust,
    Draw,
    End,
    Exchange,
    Leftover,
    Lift,
    Pass,
    Place,
    Play,
    Score,
    Top,
    Withdrawn,
    put_down,
)
from scoring.moves import PointsMove
from scoring.sheet import Kind, Setup, Sheet
from tests.support import classic, grid_move

EVERY_KIND = classic(
    *("D8 across TRAIN", "I7 down ASK", Adjust(1, -10), Pass(), 17, Exchange(3), Withdrawn()),
    *("D9 down ROUBLE", Place(grid_move("E13 across O").tiles), Lift()),
    End(1, (Leftover(), Leftover(("Q",)))),
)
"""A finished classic game with a line of every kind."""


def finished_classic():
    """Player 1 goes out on 29 + 11. Player 2 has 3 - 10, keeps QI and is 1:01 over time."""
    end = End(1, (Leftover(), Leftover(("Q", "I"), overtime=61)))
    return classic("D8 across TRAIN", "E7 down AEa", Adjust(2, -10), 17, Pass(), end)


def with_racks(*more):
    """TRAIN from AEINRST, an exchange of QV from AKQSUVW, and any more lines."""
    train = Play(grid_move("D8 across TRAIN"), rack=tuple("AEINRST"))
    return classic(train, Exchange(tuple("QV"), rack=tuple("AKQSUVW")), *more)


def duplicate(players=2, rounds=3):
    """TRAIN for 12, STRAIN for 6, then tops of 30. Each seat is a point behind the last."""
    lines, board = [Draw(1, tuple("TRAINS?"))], Board()
    for number in range(1, rounds + 1):
        text, points = {1: ("D8 across TRAIN", 12), 2: ("C8 across S", 6)}.get(number, ("", 30))
        lines.append(Top(number, grid_move(text, board) if text else PointsMove(points)))
        board = put_down(board, lines[-1])
        lines += [Score(number, n + 1, PointsMove(max(points - n, 0))) for n in range(players)]
    return Sheet(Setup(Kind.DUPLICATE, EDITIONS["en"], players), tuple(lines))
