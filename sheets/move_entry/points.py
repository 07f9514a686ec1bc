"""A move entered as its total."""

from dataclasses import dataclass

from scoring.moves import PointsMove
from sheets.fields import read_points
from sheets.formats import limits
from sheets.live.parts import Part, Region, Tap
from sheets.move_entry.proposals import Proposal, propose
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class PointsDraft(DraftPart):
    """The text in the points field."""

    key = "points"

    text: str = ""
    loaded: bool = False
    """Whether the text came from a move, so that the first digit typed replaces it."""


def proposal(state: GameState) -> Proposal:
    """The typed total. A sign alone is a number that has only been begun."""
    text = state.get(PointsDraft).text
    if not text.strip(" +-−"):
        return Proposal()
    try:
        return propose(PointsMove(read_points(text)), state)
    except RefusedError as error:
        return Proposal(refusal=str(error))


def _type(state: GameState, tap: Tap) -> GameState:
    return state.with_draft(PointsDraft(tap.value[: limits.TYPED_CHARACTERS]))


PART = Part(
    actions={"type-points": _type},
    regions={
        "points-loaded": Region(
            "move_entry/points/loaded.html", shown=lambda state: state.get(PointsDraft).loaded
        )
    },
    inputs=(lambda state: {"points": state.get(PointsDraft).text},),
)
