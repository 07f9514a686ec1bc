"""Applying taps to a table."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.errors import ScoringError
from sheets.live.parts import Tap
from sheets.page import active_features
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError, explain


def apply_taps(table: Table, taps: Sequence[Tap]) -> tuple[Table, int]:
    """The table after the taps, and how many of them were applied.

    A tap that opens another game is answered alone, so that each game is stored whole.
    """
    for done, tap in enumerate(taps):
        after = apply_tap(table, tap)
        if after.fresh:
            return (table, done) if done else (after, 1)
        table = after
    return table, len(taps)


def apply_tap(table: Table, tap: Tap) -> Table:
    """The table after one tap, or the same table with a notice if it is refused."""
    try:
        return _answer(table, tap)
    except (ScoringError, RefusedError) as error:
        return replace(table, notice=explain(error, lettered_rows=table.settings.lettered_rows))


def _answer(table: Table, tap: Tap) -> Table:
    if tap.action == "close":
        return table.showing(panel="")
    if tap.action == "open":
        tap = Tap(tap.value)
    for feature in active_features(table):
        if tap.action in feature.actions:
            return feature.actions[tap.action](table, tap)
        if tap.action in feature.panels:
            return table.showing(panel=tap.action)
    raise RefusedError(_("That cannot be done at this point of the game."))
