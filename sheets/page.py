"""The parts of the page, in order of precedence."""

from sheets.library import games
from sheets.library import gcg_files as transfer
from sheets.live.parts import Feature
from sheets.move_entry import controls as move
from sheets.move_entry import points_field as points
from sheets.move_entry.words import fields as typed
from sheets.printing import panel as printing
from sheets.screens import undo
from sheets.screens.classic import ending
from sheets.screens.classic import turns as classic
from sheets.screens.correction import screen as review
from sheets.screens.duplicate import drawing as solo
from sheets.screens.duplicate import screen as duplicate
from sheets.state.game_state import Table, once_per_table
from sheets.tools import clocks, finder, help, offline, paper, tracker
from sheets.tools import move_link as links
from sheets.tools import new_game as setup
from sheets.tools import word_check as check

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
