"""The fold of a duplicate game: everyone has the same rack, and the top goes on the board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import takewhile

from scoring.board import Board
from scoring.duplicate.joker import Laid, UsedBlank, laid_lines
from scoring.duplicate.racks import left_over
from scoring.duplicate.rulings import NO_EXTRAS, Extras, added_up, extras_of_round
from scoring.duplicate.slips import slips_by_round
from scoring.formulas import NORMAL
from scoring.lines import Draw, Lift, Line, Place, Ruling, Score, Scores, Top, board_after, put_down
from scoring.moves import Move, Verdict, judge, tiles_played
from scoring.ranking import places
from scoring.sheet import Sheet
from scoring.tiles import Rack


@dataclass(frozen=True, slots=True)
class Cell:
    """A move written into the table."""

    move: Move
    verdict: Verdict

    @property
    def points(self) -> int:
        """What the cell counts."""
        return self.verdict.points


@dataclass(frozen=True, slots=True)
class Round:
    """One row of the table. `board` is without the top; an empty cell is absent, not 0."""

    number: int
    board: Board
    rack: Rack
    top: Cell | None
    scores: Mapping[int, Cell]
    blank: UsedBlank | None = None
    """In the joker game, what became of the top's blank."""
    extras: Mapping[int, Extras] = field(default_factory=dict)
    absent: frozenset[int] = frozenset()
    settled: frozenset[int] = frozenset()
    """The seats that the round no longer waits for."""

    @property
    def is_scored(self) -> bool:
        """Whether any of its cells is filled."""
        return bool(self.top or self.scores or self.extras)

    @property
    def counted(self) -> dict[int, Cell]:
        """The players' moves that were not given a zero."""
        return {seat: cell for seat, cell in self.scores.items() if not self.is_zero(seat)}

    @property
    def solo(self) -> int | None:
        """The seat that earns the solo's bonus."""
        return next((seat for seat, each in self.extras.items() if each.solos), None)

    @property
    def cells(self) -> dict[int | None, Cell]:
        """The filled cells by seat. The top's is `None`."""
        top: dict[int | None, Cell] = {None: self.top} if self.top else {}
        return top | dict(self.scores.items())

    @property
    def has_fallen(self) -> bool:
        """Whether one of its moves cannot stand."""
        return any(cell.verdict.problem for cell in self.cells.values())

    @property
    def left_over(self) -> Rack:
        """What the top leaves of the rack, where both are known tile by tile."""
        played = tiles_played(self.top.move) if self.top else ()
        return left_over(self.rack, played) if played else ()

    def is_zero(self, seat: int) -> bool:
        """Whether this player was given a zero."""
        return bool(self.extras.get(seat, NO_EXTRAS).zeros)

    def points_for(self, seat: int) -> int:
        """All that the round adds to this player's total."""
        own = self._own(seat)
        return (own.points if own else 0) + (self.extras[seat].points if seat in self.extras else 0)

    def _own(self, seat: int) -> Cell | None:
        return None if self.is_zero(seat) else self.scores.get(seat)

    def finds_top(self, seat: int) -> bool:
        """Whether this player's move equals a top that stands, whatever bonus or penalty it has."""
        top, own = self.top, self._own(seat)
        return bool(top and own and not top.verdict.problem and own.points == top.points)

    def is_slip(self, seat: int) -> bool:
        """Whether this player's score beats the top, which no move can."""
        own = self._own(seat)
        return bool(self.top and own and own.points > self.top.points)


@dataclass(frozen=True, slots=True)
class Standing:
    """A player against the tops. `distance` and `percentage` use the rounds that have a top."""

    seat: int
    place: int
    total: int
    distance: int
    percentage: Decimal | None
    tops_found: int
    extras: Extras = NO_EXTRAS

    @property
    def moves(self) -> int:
        """The moves' scores alone, without the solos, warnings and penalties."""
        return self.total - self.extras.points


@dataclass(frozen=True, slots=True)
class Game:
    """What a duplicate sheet's lines come to."""

    rounds: tuple[Round, ...]
    tops_total: int
    standings: tuple[Standing, ...]
    board: Board

    @property
    def has_extras(self) -> bool:
        """Whether anyone has a solo, a warning, a penalty or a zero."""
        return any(each.extras for each in self.rounds)

    def round(self, number: int) -> Round:
        """A round by its number. One that has not been reached is empty."""
        if 1 <= number <= len(self.rounds):
            return self.rounds[number - 1]
        return Round(number, self.board, (), None, {})


def fold(sheet: Sheet) -> Game:
    """Replay a duplicate sheet. Moves score on the board without their round's top."""
    setup = sheet.setup
    racks = _racks(sheet)
    slips = slips_by_round(sheet, last_round(sheet))
    warned: Counter[int] = Counter()
    board = Board()
    rounds = []

    def cell(move: Move) -> Cell:
        return Cell(move, judge(move, board, setup.edition, setup.move_rules))

    for line, laid, blank in _laid(sheet):
        if isinstance(line, Top):
            number = line.round
            handed_in = slips[number - 1]
            # In a large field, many play the same move.
            cells = {move: cell(move) for move in set(handed_in.moves.values())}
            scores = {seat: cells[move] for seat, move in sorted(handed_in.moves.items())}
            points = {seat: each.points for seat, each in scores.items()}
            extras = extras_of_round(handed_in, points, warned, setup)
            warned.update({seat: each.warnings for seat, each in extras.items()})
            top = cell(line.move) if line.move else None
            rack = racks.get(number, ())
            absent, settled = handed_in.absent, frozenset(handed_in.settled)
            rounds.append(Round(number, board, rack, top, scores, blank, extras, absent, settled))
        board = put_down(board, laid)
    # A rack that was drawn and never played makes no round.
    while sheet.end and rounds and not rounds[-1].is_scored:
        rounds.pop()
    tops_total = sum(each.top.points for each in rounds if each.top)
    return Game(tuple(rounds), tops_total, _standings(rounds, setup.seats, tops_total), board)


def last_round(sheet: Sheet) -> int:
    """The last round that has a line, or 0."""
    kinds = (Top, Score, Scores, Ruling, Draw)
    numbers = (line.round for line in sheet.lines if isinstance(line, kinds))
    return max(numbers, default=0)


def round_after_the_tops(sheet: Sheet) -> int:
    """The round that follows the last one with a top."""
    return max((line.round for line in sheet.lines if isinstance(line, Top)), default=0) + 1


def has_top(sheet: Sheet, number: int) -> bool:
    """Whether a round has its top, found without scoring."""
    tops = (line for line in reversed(sheet.lines) if isinstance(line, Top))
    return next((top.move is not None for top in tops if top.round == number), False)


def rack_in_round(sheet: Sheet, number: int) -> Rack:
    """A round's rack if it was noted, found without scoring."""
    draws = (line for line in reversed(sheet.lines) if isinstance(line, Draw))
    return next((draw.rack for draw in draws if draw.round == number), ())


def before_round(sheet: Sheet, number: int) -> Sheet:
    """The tops and unscored tiles that are down when a round begins, as a sheet.

    A joker game gives an ordinary one, whose tops have the real letters where those were put in.
    """
    laid = (each.line for each in _laid(sheet))
    earlier = takewhile(lambda line: not isinstance(line, Top) or line.round < number, laid)
    setup = replace(sheet.setup, formula=NORMAL) if sheet.setup.formula.joker else sheet.setup
    return Sheet(setup, tuple(earlier))


def board_in_round(sheet: Sheet, number: int) -> Board:
    """The board that a round's moves are made on, found without scoring."""
    return board_after(before_round(sheet, number).lines)


def _racks(sheet: Sheet) -> dict[int, Rack]:
    return {line.round: line.rack for line in sheet.lines if isinstance(line, Draw)}


def _laid(sheet: Sheet) -> Iterable[Laid]:
    if sheet.setup.formula.joker:
        return laid_lines(_board_lines(sheet), _racks(sheet), sheet.setup.edition)
    return (Laid(line, line) for line in _board_lines(sheet))


def _board_lines(sheet: Sheet) -> Iterator[Line]:
    """One top for every round, in order. Unscored tiles follow the tops that were down by then."""
    tops: dict[int, Top] = {}
    unscored: dict[int, list[Line]] = {}
    reached = 0
    for line in sheet.lines:
        if isinstance(line, Top):
            tops[line.round] = line
            reached = max(reached, line.round)
        elif isinstance(line, (Place, Lift)):
            unscored.setdefault(reached, []).append(line)
    yield from unscored.get(0, ())
    for number in range(1, last_round(sheet) + 1):
        yield tops.get(number, Top(number, None))
        yield from unscored.get(number, ())


def _standings(rounds: list[Round], seats: range, tops_total: int) -> tuple[Standing, ...]:
    points = {seat: [each.points_for(seat) for each in rounds] for seat in seats}
    totals = {seat: sum(points[seat]) for seat in seats}
    ranked = places({seat: (total,) for seat, total in totals.items()})

    def standing(seat: int) -> Standing:
        against_tops = sum(own for own, each in zip(points[seat], rounds, strict=True) if each.top)
        return Standing(
            seat=seat,
            place=ranked[seat],
            total=totals[seat],
            distance=against_tops - tops_total,
            percentage=_percentage(against_tops, tops_total),
            tops_found=sum(each.finds_top(seat) for each in rounds),
            extras=added_up(each.extras[seat] for each in rounds if seat in each.extras),
        )

    return tuple(map(standing, seats))


def _percentage(part: int, whole: int) -> Decimal | None:
    if whole <= 0:
        return None
    return (Decimal(100 * part) / whole).quantize(Decimal("0.1"), ROUND_HALF_UP)
