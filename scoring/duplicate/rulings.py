"""Solos, warnings, penalties and zeros, by sections 3.5 and 5.5 to 5.9 of FISF's rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields

from scoring.duplicate.slips import Slips
from scoring.lines import Decision, Ruling
from scoring.sheet import Setup

SOLO = 10
SOLO_FIELD = 16
"""How many players it takes for a solo to earn its bonus, unless a club chooses otherwise."""
PENALTY = 5
WARNING = 5
"""What each warning costs once the free ones are used."""


@dataclass(frozen=True, slots=True)
class Extras:
    """What is noted beside a player's moves, in one round or in a whole game."""

    solos: int = 0
    warnings: int = 0
    paid_warnings: int = 0
    penalties: int = 0
    zeros: int = 0

    @property
    def solo_points(self) -> int:
        """What the solos add."""
        return SOLO * self.solos

    @property
    def warning_points(self) -> int:
        """What the warnings add, which is 0 or less."""
        return -WARNING * self.paid_warnings

    @property
    def penalty_points(self) -> int:
        """What the penalties add, which is 0 or less."""
        return -PENALTY * self.penalties

    @property
    def points(self) -> int:
        """What all of it adds to the moves' scores. A zero has no score to add to."""
        return self.solo_points + self.warning_points + self.penalty_points


NO_EXTRAS = Extras()


def added_up(extras: Iterable[Extras]) -> Extras:
    """Several rounds' as one."""
    rounds = list(extras)
    return Extras(*(sum(getattr(each, count.name) for each in rounds) for count in fields(Extras)))


def is_zero(ruling: Ruling, points: int | None) -> bool:
    """Whether a move counts for nothing, as it does if it cannot pay its penalty."""
    too_small = points is not None and points < PENALTY
    return ruling.decision is Decision.ZERO or (ruling.decision is Decision.PENALTY and too_small)


def warnings_in(ruling: Ruling) -> int:
    """A move has one decision, so only a warning for conduct comes on top of another."""
    return (ruling.decision is Decision.WARNING) + ruling.conduct


def extras_of_round(
    slips: Slips, points: Mapping[int, int], warned: Counter[int], setup: Setup
) -> dict[int, Extras]:
    """By seat, for those who have any. `warned` counts the warnings of the earlier rounds."""
    zeros = {seat for seat, each in slips.rulings.items() if is_zero(each, points.get(seat))}
    all_in = len(slips.settled) == setup.players > 1
    counted = {seat: each for seat, each in points.items() if seat not in zeros}
    solo = _sole_best(counted) if setup.solos and all_in else None

    def extras(seat: int) -> Extras:
        ruling = slips.rulings.get(seat)
        warnings = warnings_in(ruling) if ruling else 0
        is_penalised = ruling is not None and ruling.decision is Decision.PENALTY
        free = max(0, setup.formula.free_warnings - warned[seat])
        return Extras(
            solos=int(seat == solo),
            warnings=warnings,
            paid_warnings=max(0, warnings - free),
            penalties=int(is_penalised and seat in counted),
            zeros=int(seat in zeros),
        )

    noted = {*slips.rulings, solo} if solo else slips.rulings
    return {seat: each for seat in noted if (each := extras(seat)) != NO_EXTRAS}


def _sole_best(points: Mapping[int, int]) -> int | None:
    best = max(points.values(), default=0)
    seats = [seat for seat, each in points.items() if each == best]
    return seats[0] if len(seats) == 1 and best > 0 else None
