"""A sheet counted again from its lines and the published facts, with none of the engine's sums."""

from collections import Counter
from itertools import count, takewhile
from math import ceil, prod

from scoring.duplicate.slips import unpacked
from scoring.lines import Adjust, Draw, Lift, Place, Play, Ruling, Score, Top, Turn
from scoring.moves import GridMove, PointsMove, TypedMove
from tests.support.published import PREMIUM_AT, published_tiles

_FACTORS = {"d": "double_letter", "t": "triple_letter", "D": "double_word", "T": "triple_word"}
_WAYS = ((0, 1), (1, 0))


class Recount:
    """A board, on which moves are scored and put down."""

    def __init__(self, edition, formula="normal"):
        self.bonuses = {7: 50, 8: 75} if formula == "7-and-8" else {7: 50}
        self.counts = {face: count for face, (count, _) in published_tiles(edition.id).items()}
        self.values = {face: value for face, (_, value) in published_tiles(edition.id).items()}
        self.board, self.unscored = {}, set()

    def points(self, move):
        match move:
            case PointsMove(points):
                return points
            case TypedMove(words):
                new = [sum(each.new for each in word) for word in words]
                marked = (
                    [(tile, is_new and _FACTORS.get(premium.value)) for tile, premium, is_new in w]
                    for w, any_new in zip(words, new, strict=True)
                    if any_new
                )
                return sum(map(self._word, marked)) + self.bonuses.get(max(new), 0)
            case GridMove(tiles):
                return self._on_the_board(dict(tiles))

    def put_down(self, line):
        match line:
            case Play(GridMove(tiles)) | Top(_, GridMove(tiles)):
                self.board = dict(tiles) | self.board
            case Place(tiles):
                self.unscored |= dict(tiles).keys() - self.board.keys()
                self.board = dict(tiles) | self.board
            case Lift():
                self.board = {at: self.board[at] for at in self.board.keys() - self.unscored}
                self.unscored = set()

    def replace_the_joker(self, top, rack):
        """For a top that is down: the real letter, unless all are on the board or the rack."""
        tiles = top.move.tiles if top and isinstance(top.move, GridMove) else ()
        leave = Counter(rack) - Counter(tile.on_rack for _, tile in tiles)
        for at, tile in tiles:
            real = tile._replace(blank=False)
            if list(self.board.values()).count(real) + leave[tile.face] < self.counts[tile.face]:
                self.board[at] = real

    def _word(self, marked):
        def factor(premium, kind):
            return {f"double_{kind}": 2, f"triple_{kind}": 3}.get(premium, 1)

        letters = sum(self.values[t.face] * factor(p, "letter") for t, p in marked if not t.blank)
        return letters * prod(factor(premium, "word") for _, premium in marked)

    def _on_the_board(self, new):
        board, premiums = self.board | new, {at: PREMIUM_AT.get(at.name) for at in new}

        def word_through(row, column, down, across):
            def onward(sign):
                squares = ((row + sign * n * down, column + sign * n * across) for n in count())
                return set(takewhile(board.__contains__, squares))

            return frozenset(onward(1) | onward(-1))

        words = {word for at in new for way in _WAYS if len(word := word_through(*at, *way)) > 1}
        joins = any(word - new.keys() for word in words) if self.board else (7, 7) in new
        if new.keys() & self.board.keys() or not (joins and any(new.keys() <= w for w in words)):
            return 0
        marked = ([(board[at], premiums.get(at)) for at in word] for word in words)
        return sum(map(self._word, marked)) + self.bonuses.get(len(new), 0)


def classic_totals(sheet):
    setup, recount = sheet.setup, Recount(sheet.setup.edition)
    totals, turn = dict.fromkeys(setup.seats, 0), setup.first
    for line in sheet.lines:
        if isinstance(line, Adjust):
            totals[line.seat] += line.points
        elif isinstance(line, Turn):
            seat = line.seat or turn
            if isinstance(line, Play):
                totals[seat] += recount.points(line.move) if line.agreed is None else line.agreed
            turn = seat % setup.players + 1
        recount.put_down(line)
    end = sheet.end
    for seat, left in enumerate(end.leftovers if end else (), 1):
        letters = () if isinstance(left.rack, int) else left.rack
        worth = sum(recount.values.get(face, 0) for face in letters) if letters else left.rack or 0
        doubled = end.went_out and setup.rules.id == "wespa"
        totals[seat] -= (0 if doubled else worth) + min(100, 10 * ceil(left.overtime / 60))
        if end.went_out:
            totals[end.went_out] += 2 * worth if doubled else worth
    return list(totals.values()), recount.board


class Arbiter:
    """Pays a duplicate game's rounds in order, by the federation's rules."""

    def __init__(self, setup, rulings):
        self.setup, self.rulings = setup, rulings
        self.away, self.warnings = set(), Counter()

    def paid(self, number, points):
        worth, fines = {}, Counter()
        for seat in self.setup.seats:
            ruling = self.rulings.get((number, seat))
            said = ruling and ruling.decision and ruling.decision.value
            if ruling or seat in points:
                self.away.discard(seat)
            if said == "absent" and seat not in points:
                self.away.add(seat)
            if (
                said == "zero"
                or seat in self.away
                or (said == "penalty" and points.get(seat, 5) <= 4)
            ):
                worth[seat] = 0
            elif seat in points:
                worth[seat] = points[seat]
                fines[seat] += 5 * (said == "penalty")
            free = 3 if self.setup.formula.id == "normal" else 5
            for _ in range((said == "warning") + bool(ruling and ruling.conduct)):
                self.warnings[seat] += 1
                fines[seat] += 5 * (self.warnings[seat] > free)
        if self.setup.solos and len(worth) == self.setup.players > 1:
            *_, second, best = sorted(worth, key=worth.get)
            worth[best] += 10 * (worth[best] > max(0, worth[second]))
        return {seat: worth.get(seat, 0) - fines[seat] for seat in self.setup.seats}


def duplicate_totals(sheet):
    """The players' totals and then the tops', with the board."""
    formula = sheet.setup.formula.id
    recount, cells, unscored, reached = Recount(sheet.setup.edition, formula), {}, [], 0
    racks = {line.round: line.rack for line in sheet.lines if isinstance(line, Draw)}
    rulings = {(x.round, x.seat): x for x in sheet.lines if isinstance(x, Ruling)}
    for line in unpacked(sheet.lines):
        if isinstance(line, Top | Score):
            cells[line.round, getattr(line, "seat", 0)] = line
            reached = max(reached, line.round) if isinstance(line, Top) else reached
        elif isinstance(line, Place | Lift):
            unscored.append((reached, line))
    totals, arbiter = Counter(), Arbiter(sheet.setup, rulings)
    for number in range(max((number for number, _ in (*cells, *rulings)), default=0) + 1):
        moves = {seat: x.move for (own, seat), x in cells.items() if own == number and x.move}
        points = {seat: recount.points(move) for seat, move in moves.items()}
        totals[0] += points.pop(0, 0)
        totals.update(arbiter.paid(number, points))
        recount.put_down(cells.get((number, 0)))
        if formula == "joker":
            recount.replace_the_joker(cells.get((number, 0)), racks.get(number, ()))
        for after, line in unscored:
            if after == number:
                recount.put_down(line)
    return [totals[seat] for seat in (*sheet.setup.seats, 0)], recount.board
