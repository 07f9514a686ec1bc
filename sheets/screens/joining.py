"""Copying tiles from the table: on joining a game half-way, or to lay moves that were typed."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.classic import corrections
from scoring.classic.corrections import may_join
from scoring.lines import Adjust, given_points, is_carried_over
from scoring.moves import TypedMove
from sheets.fields import read_points, read_seat
from sheets.live.parts import Context, Panel, Part, Region, Tap, sheet_key
from sheets.move_entry.board.grid import GridDraft
from sheets.move_entry.board.unlaid import Joining, first_unlaid, is_copying_the_board
from sheets.move_entry.controls import put_down
from sheets.screens.correction import rewind
from sheets.state.game_state import GameState
from sheets.state.view import Mode, PanelName
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class _Waiting(GridDraft):
    """The move that was being entered when earlier ones had to be laid first."""

    key = "waiting"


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
    totals = given_points(state.sheet.lines)
    carried = (line for line in state.sheet.lines if is_carried_over(line))
    totals.update({line.seat: line.points for line in carried if isinstance(line, Adjust)})
    return {"totals": [(seat, totals[seat] or "") for seat in state.setup.seats]}


def _lay(state: GameState, tap: Tap) -> GameState:
    """Set the draft aside, and begin on the moves that the board lacks."""
    if is_copying_the_board(state):
        return state
    waiting = _Waiting(**vars(state.get(GridDraft)))
    return _next_to_lay(state.with_draft(waiting, Joining(catching_up=True)))


def _next_to_lay(state: GameState) -> GameState:
    match first_unlaid(state):
        case None:
            return _done(state)
        case TypedMove([main, *_crossing]):
            return state.with_draft(GridDraft(letters=tuple(each.tile for each in main)))
    return state.with_draft(GridDraft())


def _put_down(state: GameState, tap: Tap) -> GameState:
    after = put_down(state, tap)
    return _next_to_lay(after) if state.get(Joining).catching_up else after


def _done(state: GameState) -> GameState:
    if state.get(Joining).catching_up:
        state = state.with_draft(GridDraft.read(state.get(_Waiting).write()), _Waiting())
    return state.with_draft(Joining())


OFFER = Part(
    actions={"carry-over": _join},
    panels={PanelName.JOIN: Panel("screens/joining/totals.html", sheet_key, _join_form)},
)
"""The way here, from a classic game that has yet to begin."""

CATCHING_UP = Part(actions={"lay": _lay})
"""The way here, from a game whose board lacks moves that were typed."""

PART = Part(
    actions={"add": _put_down, "laid": lambda state, tap: _done(state)},
    regions={
        "commit": Region("screens/joining/commit.html"),
        "latest": Region("screens/joining/hint.html"),
        "bar": Region(
            "screens/joining/bar.html",
            lambda state: state.get(Joining).catching_up,
            lambda state: {"catching_up": state.get(Joining).catching_up},
        ),
    },
)
