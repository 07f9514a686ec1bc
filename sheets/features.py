"""The parts of the page, in order of precedence."""

from sheets.feature import Feature
from sheets.table import Table, once_per_table
from sheets.views import (
    classic,
    clocks,
    ending,
    games,
    help,
    links,
    move,
    offline,
    paper,
    points,
    printing,
    setup,
    tracker,
    transfer,
    typed,
    undo,
)
from sheets.views.duplicate import screen as duplicate
from sheets.views.review import screen as review
from sheets.views.words import check, finder, solo

FEATURES: tuple[Feature, ...] = (
    *review.FEATURES,
    *check.FEATURES,
    *finder.FEATURES,
    solo.FEATURE,
    duplicate.FEATURE,
    clocks.FEATURE,
    move.FEATURE,
    typed.FEATURE,
    points.FEATURE,
    classic.FEATURE,
    ending.FEATURE,
    setup.FEATURE,
    undo.FEATURE,
    paper.FEATURE,
    tracker.FEATURE,
    links.FEATURE,
    games.FEATURE,
    transfer.FEATURE,
    printing.FEATURE,
    help.FEATURE,
    offline.FEATURE,
)


@once_per_table
def active_features(table: Table) -> list[Feature]:
    """The features that apply to this table."""
    return [feature for feature in FEATURES if feature.active(table)]
