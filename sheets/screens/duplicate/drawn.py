"""Which of a duplicate game's racks came from our own bag."""

from dataclasses import dataclass

from scoring.tiles import Rack
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState

_REMEMBERED = 40


@dataclass(frozen=True)
class Drawing(DraftPart):
    """The game's seed, which the first tap on "Draw for me" brings, and the racks drawn."""

    key = "drawing"

    seed: int | None = None
    rack: tuple[str, ...] = ()
    """The last one."""
    earlier: tuple[str, ...] = ()
    """The others, each as one text, for when a round is undone or gone back to."""

    def after(self, seed: int, rack: Rack) -> "Drawing":
        """The record with one more draw."""
        earlier = (*self.earlier, " ".join(self.rack)) if self.rack else self.earlier
        return Drawing(seed, rack, earlier[-_REMEMBERED:])


def is_drawn(state: GameState) -> bool:
    """Whether the round's rack came from our bag, so that the next one is wanted too."""
    drawn, rack = state.get(Drawing), state.rack
    return (
        can_draw(state) and bool(rack) and (rack == drawn.rack or " ".join(rack) in drawn.earlier)
    )


def can_draw(state: GameState) -> bool:
    """Whether our bag and finder can serve this game."""
    return not state.sheet.end and state.edition.standard_board
