"""What a duplicate sheet holds for its players, found without scoring, and its compact form."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scoring.limits import ROUNDS
from scoring.lines import Decision, Line, Ruling, Score, Scores
from scoring.moves import GridMove, Move, PointsMove
from scoring.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Slips:
    """One round's moves and rulings, by seat."""

    moves: Mapping[int, Move]
    rulings: Mapping[int, Ruling]
    absent: frozenset[int]

    @property
    def settled(self) -> set[int]:
        """The seats that the round no longer waits for."""
        zeros = (seat for seat, each in self.rulings.items() if each.decision is Decision.ZERO)
        return {*self.moves, *self.absent, *zeros}


def slips_by_round(sheet: Sheet, rounds: int) -> list[Slips]:
    """Those of the first rounds. An absence lasts until the player has a move or another ruling."""
    cells: dict[int, dict[int, Move | None]] = defaultdict(dict)
    rulings: dict[int, dict[int, Ruling]] = defaultdict(dict)
    for line in sheet.lines:
        if isinstance(line, Score):
            cells[line.round][line.seat] = line.move
        elif isinstance(line, Scores):
            cells[line.round].update(line.by_seat)
        elif isinstance(line, Ruling):
            rulings[line.round][line.seat] = line
    found, absent = [], frozenset[int]()
    for number in range(1, rounds + 1):
        moves = {seat: move for seat, move in cells[number].items() if move}
        ruled = rulings[number]
        leaving = (seat for seat, each in ruled.items() if each.decision is Decision.ABSENT)
        absent = absent.difference(ruled).union(leaving).difference(moves)
        found.append(Slips(moves, ruled, absent))
    return found


def missed_rounds(sheet: Sheet, seat: int) -> tuple[Ruling, ...]:
    """The lines that excuse a newcomer to this sheet from the rounds before the one in hand."""
    last = _last_scored(sheet)
    is_over = not last or slips_by_round(sheet, last)[-1].settled >= set(sheet.setup.seats)
    first = min(last + is_over, ROUNDS)
    return (Ruling(1, seat, Decision.ABSENT), Ruling(first, seat)) if first > 1 else ()


def lasting_absences(sheet: Sheet, lines: Sequence[Line]) -> list[Ruling]:
    """What to write with these lines, so that they end no absence in later rounds already begun.

    Those rounds would otherwise wait for the player again, and lose their solos.
    """
    last = _last_scored(sheet)
    edited = {line.round for line in lines if isinstance(line, Score | Ruling)}
    following = [number + 1 for number in sorted(edited) if number < last]
    if not following:
        return []
    before, after = (slips_by_round(each, last) for each in (sheet, sheet.with_lines(*lines)))
    return [
        Ruling(number, seat, Decision.ABSENT)
        for number in following
        for seat in sorted(before[number - 1].absent - after[number - 1].absent)
    ]


def _last_scored(sheet: Sheet) -> int:
    return max((line.round for line in sheet.lines if isinstance(line, Score | Scores)), default=0)


def unpacked(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with a `Score` for each move of a `Scores`."""
    for line in lines:
        if isinstance(line, Scores):
            yield from (Score(line.round, seat, move) for seat, move in line.by_seat.items())
        else:
            yield line


def packed(sheet: Sheet) -> Sheet:
    """The same game, with one `Scores` for each round before the latest that has a score.

    Only what a cell held first is packed, so a correction still follows what it corrects.
    """
    lines = list(unpacked(sheet.lines))
    latest = max((line.round for line in lines if isinstance(line, Score)), default=0)
    rows: dict[int, dict[int, GridMove | PointsMove]] = defaultdict(dict)
    written: set[tuple[int, int]] = set()
    kept: list[Line] = []
    for line in lines:
        if isinstance(line, Score) and (line.round, line.seat) not in written:
            written.add((line.round, line.seat))
            if line.round < latest and isinstance(line.move, GridMove | PointsMove):
                if line.round not in rows:
                    kept.append(Scores(line.round, ()))
                rows[line.round][line.seat] = line.move
                continue
        kept.append(line)

    def filled(row: Scores) -> Scores:
        moves = rows[row.round]
        return Scores(row.round, tuple(map(moves.get, range(1, max(moves) + 1))))

    return replace(sheet, lines=tuple(filled(x) if isinstance(x, Scores) else x for x in kept))
