"""The move being entered when a turn was given up or the game ended, since thumbs slip."""

from dataclasses import dataclass

from sheets import move_entry
from sheets.move_entry.board.grid import GridDraft
from sheets.move_entry.points import PointsDraft
from sheets.move_entry.words.typed import TypedDraft
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState


@dataclass(frozen=True)
class _Grid(GridDraft):
    key = "dropped"

    lines: int | None = None
    """The length of the sheet with the turn that was given up."""


@dataclass(frozen=True)
class _Words(TypedDraft):
    key = "dropped-typed"


@dataclass(frozen=True)
class _Points(PointsDraft):
    key = "dropped-points"


_KEPT_AS: dict[type[DraftPart], type[DraftPart]] = {
    GridDraft: _Grid,
    TypedDraft: _Words,
    PointsDraft: _Points,
}


def drop(state: GameState) -> GameState:
    """The state with no draft move, just after a turn was given up."""
    if not move_entry.is_begun(state):
        return move_entry.cleared(state)
    return move_entry.cleared(state).with_draft(
        _Grid(**vars(state.get(GridDraft)), lines=len(state.sheet.lines)),
        _Words(**vars(state.get(TypedDraft))),
        _Points(**vars(state.get(PointsDraft))),
    )


def pick_up(before: GameState, after: GameState) -> GameState:
    """The state after an undo, with the draft that the undone turn had dropped, if any."""
    if not before.get(_Grid).lines == len(before.sheet.lines) == len(after.sheet.lines) + 1:
        return after
    if not move_entry.is_begun(after):
        after = after.with_draft(
            *(part.read(before.get(_KEPT_AS[part]).write()) for part in _KEPT_AS)
        )
    return after.with_draft(_Grid(), _Words(), _Points())
