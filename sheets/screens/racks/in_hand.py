"""The rack of a turn that is not written yet. It waits in the draft, under its player's seat."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from scoring.classic.leaves import after_swaps, swapped_this_turn
from scoring.lines import Turn
from scoring.sheet import Kind
from scoring.tiles import Rack
from sheets.formats import limits
from sheets.state.draft import DraftPart, as_text
from sheets.state.game_state import GameState, once_per_state

_MOST_WAITING = 60


class _Waiting(NamedTuple):
    """A rack, and the swaps of its turn that had been made when it was noted."""

    seat: int
    tiles: Rack
    swapped: Rack

    @classmethod
    def read(cls, text: str) -> "_Waiting":
        seat, tiles, swapped = text.split("/")
        return cls(int(seat), tuple(tiles.split()), tuple(swapped.split()))

    def __str__(self) -> str:
        return f"{self.seat}/{' '.join(self.tiles)}/{' '.join(self.swapped)}"


@dataclass(frozen=True)
class _Racks(DraftPart):
    """Each player's coming turns in order. Only Undo makes that more than one."""

    key = "racks"

    waiting: tuple[Annotated[_Waiting, as_text(_Waiting.read)], ...] = ()


@once_per_state
def rack(state: GameState) -> Rack:
    """The rack that was noted for the player to move."""
    if not state.get(_Racks).waiting:
        return ()
    seat = state.folds.classic.turn
    noted = next((each for each in state.get(_Racks).waiting if each.seat == seat), None)
    if noted is None or not noted.tiles:
        return ()
    tiles = after_swaps(noted.tiles, swapped_this_turn(state.sheet, seat), noted.swapped)
    # A draft is not checked as a sheet is, and this must never make the sheet unreadable.
    fits = len(tiles) <= limits.RACK_TILES and state.edition.full_set.keys() >= set(tiles)
    return tiles if fits else ()


def noting(state: GameState, tiles: Rack) -> GameState:
    """The state with this rack, or none, for the player to move."""
    seat = state.folds.classic.turn
    return _pushed(_popped(state, seat), seat, tiles)


def written(state: GameState, turn: Turn) -> GameState:
    """The state with the next turn on the sheet, holding the rack that waited for it."""
    if not state.get(_Racks).waiting:
        return state.with_lines(turn)
    return _popped(state.with_lines(replace(turn, rack=rack(state))), state.folds.classic.turn)


def follow(before: GameState, after: GameState) -> GameState:
    """The state after an undo or a redo: a turn taken off gives its rack back, and the reverse."""
    if not before.setup.kind is after.setup.kind is Kind.CLASSIC:
        return after
    if undone := _last_turn(before, after):
        return _pushed(after, *undone)
    redone = _last_turn(after, before)
    return _popped(after, redone[0]) if redone else after


def _last_turn(longer: GameState, shorter: GameState) -> tuple[int, Rack] | None:
    """The seat and the rack of the turn that one sheet has at its foot and the other lacks."""
    lines = longer.sheet.lines
    if lines and isinstance(lines[-1], Turn) and lines[:-1] == shorter.sheet.lines:
        return longer.folds.classic.entries[-1].seat, lines[-1].rack
    return None


def _pushed(state: GameState, seat: int, tiles: Rack) -> GameState:
    waiting = state.get(_Racks).waiting
    # An empty rack only keeps a later one of that player's from moving up.
    if not tiles and all(each.seat != seat for each in waiting):
        return state
    noted = _Waiting(seat, tiles, swapped_this_turn(state.sheet, seat))
    return state.with_draft(_Racks((noted, *waiting)[:_MOST_WAITING]))


def _popped(state: GameState, seat: int) -> GameState:
    waiting = state.get(_Racks).waiting
    at = next((at for at, each in enumerate(waiting) if each.seat == seat), len(waiting))
    return state.with_draft(_Racks(waiting[:at] + waiting[at + 1 :]))
