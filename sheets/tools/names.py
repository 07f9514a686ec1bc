"""Correcting the names, and who started."""

from dataclasses import replace

from scoring.classic.corrections import may_join
from scoring.sheet import Kind
from sheets.fields import read_number, read_seat
from sheets.formats import limits
from sheets.live.parts import MenuItem, Panel, Part, Tap
from sheets.screens.correction.saving import Edit, Pending, previewing
from sheets.state.game_state import GameState
from sheets.state.view import PanelName

_MOST_ROSTERS = 100_000


def _rename(state: GameState, tap: Tap) -> GameState:
    """Names are saved at once. Who started moves every turn, so that is previewed."""
    setup = state.setup
    roster = read_number(tap.fields.get("roster", str(state.roster)), 0, _MOST_ROSTERS)
    first = setup.first
    if setup.kind is Kind.CLASSIC and "first" in tap.fields:
        first = read_seat(tap.fields["first"], setup)
    if first != setup.first and not may_join(state.sheet):
        return previewing(
            state.with_sheet(state.sheet, roster=roster), Pending(Edit.FIRST, seat=first)
        )
    sheet = replace(state.sheet, setup=replace(setup, first=first))
    return state.with_sheet(sheet, roster=roster).with_view(panel=None)


def _may_join(state: GameState) -> bool:
    return state.setup.kind is Kind.CLASSIC and may_join(state.sheet)


TOOL = Part(
    actions={"rename": _rename},
    panels={
        PanelName.NAMES: Panel(
            "tools/names.html",
            lambda state: (state.roster, state.setup, _may_join(state)),
            lambda state: {"limits": limits, "may_join": _may_join(state)},
        )
    },
    menu=(MenuItem("names"),),
)
