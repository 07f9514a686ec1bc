"""A finished game's summary: a chart of the running totals, and how each player did."""

from itertools import count

from scoring.classic.statistics import best_move, performances, running_totals
from sheets.live.parts import Context, Region
from sheets.state.game_state import Table
from sheets.wording.scores import order_of_play

_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 304, 10, 160
_MOST_MARKS = 6


def _summary(table: Table) -> Context:
    if not table.sheet.end:
        return {}
    game, seats = table.folds.classic, order_of_play(table.setup)
    done = performances(game)
    return {
        "players": [done[seat] for seat in seats],
        "best": best_move(game.entries),
        "bingos": sorted((b for each in done.values() for b in each.bingos), key=lambda b: b.index),
        "chart": _chart(running_totals(game)),
    }


def _chart(totals: dict[int, list[int]]) -> Context:
    every = [total for series in totals.values() for total in series]
    low, high = min(0, *every), max(10, *every)
    step = _mark_step(high - low)
    low, high = low // step * step, -(-high // step) * step
    last = len(totals[1]) - 1

    def x(number: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * number / last)

    def y(total: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (total - low) / (high - low))

    rounds = range(0, last, _mark_step(last))
    return {
        "left": _LEFT,
        "right": _RIGHT,
        "levels": [(total, y(total)) for total in range(low, high + 1, step)],
        "rounds": [(number, x(number)) for number in rounds if x(number) < _RIGHT - 24],
        "lines": [
            (seat, " ".join(f"{x(number)},{y(total)}" for number, total in enumerate(series)))
            for seat, series in totals.items()
        ],
    }


def _mark_step(span: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that marks out the span without crowding."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * _MOST_MARKS >= span)


SUMMARY = Region("screens/classic/summary.html", lambda t: t.sheet.end and t.folds.stamp, _summary)
