"""What letters typed from a start square mean: which way they run, and BT or BIT."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from scoring.board import Board
from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.laying import Laid, lay_rack, lay_word
from scoring.lexicon import Lexicon
from scoring.placement import score_placement
from scoring.squares import Direction, Square
from scoring.tiles import Tile
from scoring.words import MoveScore


class Reading(Enum):
    """Whether the letters are the tiles from the rack (BT), or the whole word (BIT)."""

    RACK = "rack"
    WORD = "word"


class Layout(NamedTuple):
    """Where a reading puts the new tiles, with their score or else the rule that they break."""

    laid: Laid
    score: MoveScore | None
    problem: IllegalError | None


@dataclass(frozen=True, slots=True)
class Interpretation:
    """`layouts` has each reading that can stand. If none can, it has the default alone."""

    direction: Direction
    layouts: Mapping[Reading, Layout]
    default: Reading

    @property
    def layout(self) -> Layout:
        """The default reading's tiles and score."""
        return self.layouts[self.default]


class _Fit(IntEnum):
    IMPOSSIBLE = 0
    UNLISTED_CROSSING = 1
    UNLISTED = 2
    UNFINISHED = 3
    """The move has yet to reach a tile or the star, which more letters could mend."""
    BEGINS_A_WORD = 4
    LISTED = 5


_UNFINISHED = (Reason.TOUCHES_NOTHING, Reason.OPENING_OFF_CENTRE)


def interpret(
    board: Board,
    start: Square,
    letters: Sequence[Tile],
    direction: Direction,
    edition: Edition,
    *,
    guessed: bool = False,
    preferred: Reading | None = None,
    lexicon: Lexicon | None = None,
) -> Interpretation:
    """Lay and score typed letters. A list only helps to choose: it never refuses a word.

    The default reading is the only one that makes listed words, or else `preferred`, or else the
    rack. A `guessed` direction is turned only for a move that can stand and fits clearly better.
    """

    def along(way: Direction) -> Interpretation:
        layouts = {Reading.RACK: _layout(board, lay_rack(board, start, way, letters), edition)}
        if as_word := lay_word(board, start, way, letters):
            layouts[Reading.WORD] = _layout(board, as_word, edition)
            return _choose(way, layouts, preferred or Reading.RACK, lexicon)
        return Interpretation(way, layouts, Reading.RACK)

    given = along(direction)
    if not guessed or not letters:
        return given
    fit = _best_fit(given, lexicon)
    if fit >= _Fit.BEGINS_A_WORD:
        return given
    turned = along(direction.turned)
    return turned if turned.layout.score and _best_fit(turned, lexicon) > fit else given


def _layout(board: Board, laid: Laid, edition: Edition) -> Layout:
    try:
        return Layout(laid, score_placement(board, tuple(laid.values()), edition), None)
    except IllegalError as problem:
        return Layout(laid, None, problem)


def _choose(
    direction: Direction, both: dict[Reading, Layout], preferred: Reading, lexicon: Lexicon | None
) -> Interpretation:
    layouts = {reading: each for reading, each in both.items() if each.score}
    layouts = layouts or {preferred: both[preferred]}
    listed = [reading for reading, each in layouts.items() if _fit(each, lexicon) is _Fit.LISTED]
    choices = listed or list(layouts)
    return Interpretation(direction, layouts, preferred if preferred in choices else choices[0])


def _best_fit(interpretation: Interpretation, lexicon: Lexicon | None) -> _Fit:
    return max(_fit(layout, lexicon) for layout in interpretation.layouts.values())


def _fit(layout: Layout, lexicon: Lexicon | None) -> _Fit:
    if layout.score is None:
        unfinished = layout.problem and layout.problem.reason in _UNFINISHED
        return _Fit.UNFINISHED if unfinished else _Fit.IMPOSSIBLE
    if lexicon is None:
        return _Fit.LISTED
    main, *crossing = (word.faces for word in layout.score.words)
    if not all(word in lexicon for word in crossing):
        return _Fit.UNLISTED_CROSSING
    if main in lexicon:
        return _Fit.LISTED
    return _Fit.BEGINS_A_WORD if lexicon.has_longer(main) else _Fit.UNLISTED
