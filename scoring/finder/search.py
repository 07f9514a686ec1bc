"""The best moves for a rack.

Every slot on the board gets a ceiling: what the rack would score there if its tiles spelt a word
in the best possible order. Slots are searched from the highest ceiling down, until none is left
that could beat the moves in hand. The sums here only choose moves; `score_placement` scores them.
"""

from bisect import insort
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter, mul
from typing import NamedTuple

from scoring.board import Board, Placed
from scoring.errors import IllegalError, Reason
from scoring.finder.slots import LANES, Slot, anchors, crossing_word, slots
from scoring.finder.unscrambling import from_rack
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lexicon.bitsets import WordSet
from scoring.lexicon.word_list import Lexicon
from scoring.placement import score_placement
from scoring.squares import PREMIUMS, Direction, Square
from scoring.tiles import BLANK, Rack, Tile
from scoring.words import MoveScore


class Found(NamedTuple):
    """A move's new tiles, in reading order, and their score."""

    tiles: tuple[Placed, ...]
    score: MoveScore


@dataclass(frozen=True, slots=True)
class Search:
    """The best moves first. If the search was stopped, they are only the best so far."""

    moves: tuple[Found, ...]
    complete: bool


def find_moves(
    board: Board,
    rack: Rack,
    lexicon: Lexicon,
    limit: int = 10,
    keep_going: Callable[[], bool] = lambda: True,
    house: HouseRules = BY_THE_BOOK,
    replaceable: Container[str] = (),
) -> Search:
    """The `limit` best moves that make only listed words. `keep_going` is asked at every step.

    A word is given once for each place, with any blank where it costs least. Of equal scores, one
    that keeps a blank comes first, and then one whose blank is a `replaceable` letter, as in the
    joker game. Opening moves are all across, as down mirrors them.
    Raises `IllegalError` for an overfull rack, a tile that the set lacks, or another board.
    """
    if not lexicon.edition.standard_board:
        raise IllegalError(Reason.NO_STANDARD_BOARD)
    if len(rack) > house.rack_size:
        raise IllegalError(Reason.TOO_MANY_TILES, str(len(rack)), house.rack_size)
    lexicon.edition.rack_value(rack)  # Refuses a tile that the set lacks.
    finder = _Finder(board, rack, lexicon, limit, house, replaceable)
    complete = all(keep_going() for _ in finder.steps())
    moves = (
        Found(tiles, score_placement(board, tiles, lexicon.edition, house)) for tiles in finder.best
    )
    return Search(tuple(moves), complete)


class _Cell(NamedTuple):
    """A square as a move along its lane meets it."""

    square: Square
    letter: int | None
    """The tile that lies here."""
    value: int
    """That tile's value, or for an empty square that of the old tiles in its crossing word."""
    letter_factor: int
    word_factor: int
    crossing_factor: int
    """The word factor where a crossing word is made, and otherwise 0."""
    fitting: bytes | None
    """The letters in reach of the rack that make a listed crossing word, where one is made."""


_OPEN_CELLS = {
    square: _Cell(square, None, 0, premium.letter_factor, premium.word_factor, 0, None)
    for square, premium in PREMIUMS.items()
}


class _Prospect(NamedTuple):
    """A slot in which a move scores `base`, plus each new tile's value times its weight."""

    ceiling: int
    base: int
    weights: list[int]
    lane: Sequence[_Cell]
    slot: Slot


class _Finder:
    """One search: the moves in hand, and what it has worked out for its rack."""

    def __init__(
        self,
        board: Board,
        rack: Rack,
        lexicon: Lexicon,
        limit: int,
        house: HouseRules,
        replaceable: Container[str],
    ) -> None:
        self._board = board
        self._rack = rack
        self._lexicon = lexicon
        self._limit = limit
        self._replaceable = replaceable
        self._most_laid = min(len(rack), house.most_laid)
        self._bonuses = [house.bonus_for(count) for count in range(len(rack) + 1)]
        self._pool = lexicon.encode(face for face in rack if face != BLANK)
        self._blanks = rack.count(BLANK)
        self._in_reach = set(range(len(lexicon.alphabet)) if self._blanks else self._pool)
        self._values = [lexicon.edition.values.get(face, 0) for face in lexicon.alphabet]
        self._dearest_first = sorted((self._values[each] for each in self._pool), reverse=True)
        self._cells = _OPEN_CELLS | {at: self._old_cell(at, old) for at, old in board.tiles.items()}
        self._spelt: dict[tuple[int, bytes], WordSet] = {}
        self._ranked: list[tuple[int, int, int, tuple[Placed, ...]]] = []
        self._to_beat = 0

    @property
    def best(self) -> list[tuple[Placed, ...]]:
        return [tiles for *_, tiles in self._ranked]

    def steps(self) -> Iterator[None]:
        """Do the search, pausing after each small piece of it."""
        prospects: list[_Prospect] = []
        starts = anchors(self._board)
        for direction in Direction if self._board.tiles else [Direction.ACROSS]:
            for squares in LANES[direction]:
                if not starts.isdisjoint(squares):
                    prospects += self._prospects(squares, direction, starts)
                    yield
        for prospect in sorted(prospects, key=itemgetter(0), reverse=True):
            if prospect.ceiling < self._to_beat:
                return
            yield
            shelf = self._lexicon.shelves[prospect.slot.stop - prospect.slot.start]
            if chosen := self._fitting_words(prospect.lane, prospect.slot):
                yield from self._weigh(prospect, shelf.words(chosen))

    def _old_cell(self, square: Square, tile: Tile) -> _Cell:
        value = self._lexicon.edition.value(tile)
        return _Cell(square, self._lexicon.codes[tile.face], value, 1, 1, 0, None)

    def _anchor_cell(self, square: Square, direction: Direction) -> _Cell:
        tiles, lexicon = self._board.tiles, self._lexicon
        run = crossing_word(self._board, square, direction)
        if not run:
            return _OPEN_CELLS[square]
        letter_factor, word_factor = PREMIUMS[square].letter_factor, PREMIUMS[square].word_factor
        shelf, gap = lexicon.shelves[len(run)], run.index(square)
        old = [(at, tiles[each]) for at, each in enumerate(run) if at != gap]
        chosen = shelf.everything
        for at, tile in old:
            chosen = chosen and chosen & shelf.with_letter(at, lexicon.codes[tile.face])
        fitting = bytes(word[gap] for word in shelf.words(chosen) if word[gap] in self._in_reach)
        value = sum(lexicon.edition.value(tile) for _, tile in old)
        return _Cell(square, None, value, letter_factor, word_factor, word_factor, fitting)

    def _prospects(
        self, squares: Sequence[Square], direction: Direction, starts: set[Square]
    ) -> Iterator[_Prospect]:
        anchored = [square in starts for square in squares]
        lane = [
            self._anchor_cell(at, direction) if at in starts else self._cells[at] for at in squares
        ]
        taken = [cell.letter is not None for cell in lane]
        old_values = [0 if cell.letter is None else cell.value for cell in lane]
        dead = {at for at, cell in enumerate(lane) if cell.fitting == b""}
        for slot in slots(taken, anchored, self._most_laid):
            if not dead.isdisjoint(slot.empty):
                continue
            cells = [lane[at] for at in slot.empty]
            if len(cells) == 1 and cells[0].crossing_factor and direction is Direction.DOWN:
                continue  # The same tile is found as a move across.
            base = self._bonuses[len(cells)]
            factor = 1
            for cell in cells:
                factor *= cell.word_factor
                base += cell.value * cell.crossing_factor
            base += factor * sum(old_values[slot.start : slot.stop])
            weights = [cell.letter_factor * (factor + cell.crossing_factor) for cell in cells]
            ceiling = base + sum(map(mul, sorted(weights, reverse=True), self._dearest_first))
            yield _Prospect(ceiling, base, weights, lane, slot)

    def _fitting_words(self, lane: Sequence[_Cell], slot: Slot) -> WordSet:
        cells = lane[slot.start : slot.stop]
        shelf = self._lexicon.shelves[len(cells)]
        old = bytes(sorted([cell.letter for cell in cells if cell.letter is not None]))
        if (len(cells), old) not in self._spelt:
            self._spelt[len(cells), old] = shelf.made_from(self._pool + old, self._blanks)
        chosen = self._spelt[len(cells), old]
        for at, cell in enumerate(cells):
            if not chosen:
                break
            if cell.letter is not None:
                chosen &= shelf.with_letter(at, cell.letter)
            elif cell.fitting:
                # No word has two letters in one position, so this sum is their union.
                chosen = sum(chosen & shelf.with_letter(at, letter) for letter in cell.fitting)
        return chosen

    def _weigh(self, prospect: _Prospect, words: Iterator[bytes]) -> Iterator[None]:
        """Keep the words that beat a move in hand. Real tiles go on the heaviest squares."""
        _, base, weights, lane, (start, _, empty) = prospect
        heaviest_first = sorted(zip(weights, empty, strict=True), reverse=True)
        for word in words:
            points, blanks = base, 0
            pool = list(self._pool)
            for weight, at in heaviest_first:
                letter = word[at - start]
                if letter in pool:
                    pool.remove(letter)
                    points += weight * self._values[letter]
                else:
                    blanks += 1
            if points >= self._to_beat:
                faces = [self._lexicon.alphabet[word[at - start]] for _, at in heaviest_first]
                squares = [lane[at].square for _, at in heaviest_first]
                tiles = tuple(sorted(map(Placed, squares, from_rack(faces, self._rack))))
                self._keep(points, blanks, tiles)
            yield

    def _keep(self, points: int, blanks: int, tiles: tuple[Placed, ...]) -> None:
        lost = sum(tile.blank and tile.face not in self._replaceable for _, tile in tiles)
        insort(self._ranked, (-points, blanks, lost, tiles))
        del self._ranked[self._limit :]
        if self._ranked and len(self._ranked) == self._limit:
            self._to_beat = -self._ranked[-1][0]
