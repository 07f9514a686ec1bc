"""The clocks' faces. The browser keeps their time, so that they tick without a request."""

from scoring.lines import Turn
from scoring.sheet import Kind
from sheets.live.parts import Context, Feature, Region
from sheets.state.game_state import Table
from sheets.wording.scores import order_of_play

_ROUND_MINUTES = (1, 2, 3)


def _face(table: Table) -> Context:
    return {"seats": order_of_play(table.setup), "choices": _ROUND_MINUTES}


def _progress(table: Table) -> int:
    """How far the game has come: the duplicate round, or the turns taken against a chess clock."""
    if table.setup.kind is Kind.DUPLICATE:
        return table.round
    lines = table.sheet.lines if table.setup.clock_minutes else ()
    return sum(isinstance(line, Turn) for line in lines)


FEATURE = Feature(
    active=lambda table: table.setup.kind is not Kind.PRACTICE and not table.sheet.end,
    regions={
        "clock": Region(
            "tools/clocks/clock.html",
            lambda table: (table.setup.kind, table.setup.clock_minutes, order_of_play(table.setup)),
            _face,
        ),
        # Apart from the face, whose buttons would lose the focus if they were swapped each turn.
        "clock-progress": Region(
            "tools/clocks/progress.html",
            _progress,
            lambda table: {"progress": _progress(table)},
            inside="clock",
        ),
    },
    styles=("clocks",),
)
