"""The players of a duplicate game: how a large field differs, and whom a round waits for."""

from dataclasses import dataclass

from scoring.duplicate import last_round
from scoring.duplicate.slips import Slips, packed, slips_by_round
from scoring.sheet import Setup, Sheet
from sheets.formats.versions import may_pack_rounds
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState, once_per_state

_MOST_AT_HOME = 4
_MOST_SIDE_BY_SIDE = 8


@dataclass(frozen=True)
class Chosen(DraftPart):
    """The player whose cell Add writes into. By default it is the first whose cell is empty."""

    key = "chosen"

    seat: int | None = None
    by_hand: bool = False
    """Whether the player was picked, and did not just come next."""


def has_an_arbiter(setup: Setup) -> bool:
    """Whether rulings are on offer. A few players at home have no use for them."""
    return setup.solos or setup.players > _MOST_AT_HOME


def is_listed_in_rows(setup: Setup) -> bool:
    """Whether the totals are too many to stand side by side."""
    return setup.players > _MOST_SIDE_BY_SIDE


def compact(sheet: Sheet) -> Sheet:
    """The sheet with its earlier rounds packed, unless an older release could still open it."""
    return packed(sheet) if may_pack_rounds(sheet.setup) else sheet


@once_per_state
def slips(state: GameState) -> list[Slips]:
    """Those of every round up to the one after the last. A key's tap asks, so nothing is scored."""
    return slips_by_round(state.sheet, max(last_round(state.sheet) + 1, state.round))


def slips_in_hand(state: GameState) -> Slips:
    """Those of the round being entered."""
    return slips(state)[state.round - 1]


def next_seat(state: GameState) -> int | None:
    """Whose cell Add writes into, unless all are settled and none is chosen."""
    chosen = state.get(Chosen).seat
    return chosen if chosen and chosen in state.setup.seats else awaited_seat(state, after=0)


def awaited_seat(state: GameState, after: int) -> int | None:
    """The first player that the round waits for, going round from this seat."""
    seats, settled = state.setup.seats, slips_in_hand(state).settled
    return next((seat for seat in (*seats[after:], *seats[:after]) if seat not in settled), None)
