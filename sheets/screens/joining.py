"""Joining a classic game half-way: its totals, and then the tiles on its board."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.classic import corrections
from scoring.classic.corrections import may_join
from scoring.lines import Adjust, is_carried_over
from sheets.fields import read_points, read_seat
from sheets.live.parts import Context, MenuItem, Panel, Part, Region, Tap, sheet_key
from sheets.move_entry.controls import put_down
from sheets.screens.correction import rewind
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState
from sheets.state.view import Mode, PanelName
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class Joining(DraftPart):
    """Whether the tiles of a game that was joined half-way are being put down."""

    key = "joining"

    laying: bool = False
    """The name under which this was released."""


def _join(state: GameState, tap: Tap) -> GameState:
    if not may_join(state.sheet):
        raise RefusedError(_("A game can be joined only before its first turn is written."))
    texts = {seat: tap.fields.get(f"total-{seat}", "").strip() for seat in state.setup.seats}
    totals = {seat: read_points(text or "0") for seat, text in texts.items()}
    sheet = corrections.join(
        state.sheet, totals, read_seat(tap.fields.get("turn", ""), state.setup)
    )
    state = rewind.to_present(state).with_sheet(sheet).with_view(panel=None)
    if tap.value == "tiles" and state.edition.standard_board:
        return state.with_draft(Joining(laying=True)).with_view(mode=Mode.BOARD)
    return state


def _join_form(state: GameState) -> Context:
    carried = (line for line in state.sheet.lines if is_carried_over(line))
    totals = {line.seat: line.points for line in carried if isinstance(line, Adjust)}
    return {"totals": [(seat, totals.get(seat, "")) for seat in state.setup.seats]}


def is_copying_the_board(state: GameState) -> bool:
    """Whether the tiles that are already on the table are being put down."""
    return state.get(Joining).laying and state.mode is Mode.BOARD and may_join(state.sheet)


OFFER = Part(
    actions={"carry-over": _join},
    panels={PanelName.JOIN: Panel("screens/joining/totals.html", sheet_key, _join_form)},
    menu=(MenuItem("join", gettext_lazy("Join half-way"), lambda state: may_join(state.sheet)),),
)
"""The way here, from a classic game that has yet to begin."""

PART = Part(
    actions={"add": put_down, "laid": lambda state, tap: state.with_draft(Joining())},
    regions={
        "commit": Region("screens/joining/commit.html"),
        "latest": Region("screens/joining/hint.html"),
    },
)
