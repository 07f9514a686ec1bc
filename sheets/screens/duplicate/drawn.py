"""Which of a duplicate game's racks came from our own bag, or from a published game."""

from dataclasses import dataclass

from scoring.sheet import PublishedRound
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
    """Whether the round's rack came from us, so that the next one is wanted too."""
    drawn, rack = state.get(Drawing), state.rack
    is_ours = state.setup.published or rack == drawn.rack or " ".join(rack) in drawn.earlier
    return bool(can_draw(state) and rack and is_ours)


def published_round(state: GameState, number: int) -> PublishedRound | None:
    """A round as it was published, if the game was and had so many."""
    rounds = state.setup.published
    return rounds[number - 1] if 1 <= number <= len(rounds) else None


def is_last_published(state: GameState) -> bool:
    """Whether a published game has no round after the one being entered."""
    return state.round == len(state.setup.published)


def can_draw(state: GameState) -> bool:
    """Whether our bag and finder can serve this game."""
    return not state.sheet.end and state.edition.standard_board
