"""Settling racks and overtime at the end of a classic game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from scoring.editions import Edition
from scoring.lines import End, Leftover
from scoring.ranking import places
from scoring.rules import forfeits, overtime_penalty
from scoring.sheet import Setup


@dataclass(frozen=True, slots=True)
class Settlement:
    """One player's way from their score in play to their final total."""

    seat: int
    before: int
    leftover: Leftover
    computed: int
    """The gain or loss from the racks under the sheet's rules."""
    left: bool = False
    """Whether the player was no longer in the game. They have no rack, and rank after the rest."""

    @property
    def racks(self) -> int:
        """The gain or loss from the racks that counts."""
        return self.computed if self.leftover.agreed is None else self.leftover.agreed

    @property
    def time_penalty(self) -> int:
        """The points lost to the clock."""
        return overtime_penalty(self.leftover.overtime)

    @property
    def forfeit(self) -> bool:
        """Whether the player lost on time."""
        return forfeits(self.leftover.overtime)

    @property
    def total(self) -> int:
        """The final total."""
        return self.before + self.racks - self.time_penalty


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `tie_broken` says that the tie-break decided a place."""

    went_out: int | None
    settlements: tuple[Settlement, ...]
    places: Mapping[int, int]
    tie_broken: bool


def leftover_value(leftover: Leftover, edition: Edition) -> int:
    """The points on a player's rack."""
    return leftover.rack if isinstance(leftover.rack, int) else edition.rack_value(leftover.rack)


def settle(
    end: End, totals: Mapping[int, int], setup: Setup, absent: Collection[int] = ()
) -> Result:
    """The result of ending a game at these totals."""
    given = {seat: each for seat, each in enumerate(end.leftovers, 1) if seat not in absent}
    leftovers = dict.fromkeys(setup.seats, Leftover()) | given
    values = {seat: leftover_value(leftovers[seat], setup.edition) for seat in setup.seats}

    def from_racks(seat: int) -> int:
        if not setup.house.count_leftovers:
            return 0
        if seat == end.went_out:
            return setup.rules.going_out_factor * (sum(values.values()) - values[seat])
        return -values[seat] if end.went_out is None or setup.rules.others_lose_racks else 0

    settled = tuple(
        Settlement(seat, totals[seat], leftovers[seat], from_racks(seat), seat in absent)
        for seat in setup.seats
    )
    merits = {each.seat: (not each.left, not each.forfeit, each.total) for each in settled}
    shared = places(merits)
    split = places({each.seat: (*merits[each.seat], each.before) for each in settled})
    final = split if setup.tie_break else shared
    return Result(end.went_out, settled, final, tie_broken=final != shared)


def ahead_before_racks(result: Result) -> int | None:
    """Of players who share first place, the one whom the tie-break would make the winner."""
    tied = [each for each in result.settlements if result.places[each.seat] == 1]
    ahead = [each.seat for each in tied if each.before == max(one.before for one in tied)]
    return ahead[0] if len(ahead) == 1 < len(tied) else None
