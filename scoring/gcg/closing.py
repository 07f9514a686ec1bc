"""The lines after the last turn, gathered into the sheet's one `End`."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scoring import limits
from scoring.classic.ending import leftover_value, settle
from scoring.gcg.reasons import DamageError, Fault, Problem
from scoring.lines import End, Leftover
from scoring.rules import HOME, OVERTIME_LIMIT_SECONDS, WESPA, Rules, overtime_penalty
from scoring.sheet import Setup
from scoring.tiles import RACK_SIZE, Rack

_OVERTIME = {-overtime_penalty(over): over for over in range(60, OVERTIME_LIMIT_SECONDS + 1, 60)}


class RackLine(NamedTuple):
    """A line that gains or loses the tiles in its parentheses."""

    line: int
    tiles: Rack
    score: int


@dataclass(slots=True)
class Closing:
    """The ending as far as it has been read, by seat."""

    went_out: int | None = None
    racks: dict[int, RackLine] = field(default_factory=dict)
    overtime: dict[int, int] = field(default_factory=dict)

    def add_racks(self, seat: int, line: RackLine, *, goes_out: bool) -> None:
        """Take a going-out or own-rack line. Raises `DamageError` if it repeats one."""
        if seat in self.racks or (goes_out and self.went_out):
            raise DamageError(Fault.AFTER_THE_END)
        self.racks[seat] = line
        if goes_out:
            self.went_out = seat

    def add_overtime(self, seat: int, points: int) -> bool:
        """Take a time penalty, if the game has ended and whole minutes of overtime come to it."""
        fits = bool(self.racks) and points in _OVERTIME and seat not in self.overtime
        if fits:
            self.overtime[seat] = _OVERTIME[points]
        return fits

    def rules(self, players: int) -> Rules:
        """Tournament rules, which GCG assumes, unless the table or the ending is a home one."""
        return HOME if players > WESPA.max_players or self._home_style else WESPA

    def end(self, setup: Setup) -> End:
        """The ending, with what the file gives as agreed wherever the rules give otherwise."""
        plain = End(self.went_out, self._leftovers(setup))
        leftovers = []
        for each in settle(plain, dict.fromkeys(setup.seats, 0), setup).settlements:
            recorded = self.racks[each.seat].score if each.seat in self.racks else 0
            agreed = None if recorded == each.computed else recorded
            leftovers.append(replace(each.leftover, agreed=agreed))
        return replace(plain, leftovers=tuple(leftovers))

    def problems(self, setup: Setup) -> list[Problem]:
        """The lines whose points are not those of the tiles."""
        values = [leftover_value(each, setup.edition) for each in self._leftovers(setup)]
        factor = (HOME if self._home_style else WESPA).going_out_factor
        problems = []
        for seat, (line, _, score) in self.racks.items():
            due = factor * sum(values) if seat == self.went_out else -values[seat - 1]
            if score != due:
                problems.append(Problem(line, Fault.WRONG_ENDING, recorded=score, computed=due))
        return problems

    @property
    def _home_style(self) -> bool:
        return self.went_out is not None and len(self.racks) > 1

    def _leftovers(self, setup: Setup) -> tuple[Leftover, ...]:
        held = {seat: line.tiles for seat, line in self.racks.items() if seat != self.went_out}
        if self.went_out:
            # The going-out line does not say who held what. Tiles that no own-rack line claims
            # are dealt to the players who have no such line.
            spare = _without(self.racks[self.went_out].tiles, sum(held.values(), ()))
            silent = [seat for seat in setup.seats if seat not in self.racks]
            for seat in silent:
                share = len(spare) if seat == silent[-1] else RACK_SIZE
                held[seat], spare = spare[:share], spare[share:]
        return tuple(
            Leftover(_storable(held.get(seat, ()), setup), self.overtime.get(seat, 0))
            for seat in setup.seats
        )


def _without(tiles: Rack, claimed: Rack) -> Rack:
    return tuple((Counter(tiles) - Counter(claimed)).elements()) if claimed else tiles


def _storable(rack: Rack, setup: Setup) -> Rack | int:
    return rack if len(rack) <= limits.RACK_TILES else setup.edition.rack_value(rack)
