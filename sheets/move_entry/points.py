"""A move entered as its total."""

from dataclasses import dataclass

from scoring.moves import PointsMove
from sheets.fields import read_points
from sheets.move_entry.proposals import Proposal, propose
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class PointsDraft(Part):
    """The text in the points field."""

    key = "points"

    text: str = ""


def proposal(table: Table) -> Proposal:
    """The typed total. A sign alone is a number that has only been begun."""
    text = table.get(PointsDraft).text
    if not text.strip(" +-−"):
        return Proposal()
    try:
        return propose(PointsMove(read_points(text)), table)
    except RefusedError as error:
        return Proposal(refusal=str(error))
