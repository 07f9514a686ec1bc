"""What letters typed from a start square mean: which way they run, and BT or BIT."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import partial
from itertools import repeat
from typing import NamedTuple

from scoring.board import Board
from scoring.editions import Edition
from scoring.errors import IllegalError, Reason
from scoring.guessing.start_square import Laid, lay_rack, lay_word
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lexicon.word_list import Lexicon
from scoring.placement import run_through, score_placement
from scoring.squares import Direction, Square
from scoring.tiles import Tile
from scoring.words import MoveScore, WordScore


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
    UNLISTED = 1
    UNFINISHED = 2
    """The move has yet to reach a tile or the star, which more letters could mend."""
    BEGINS_A_WORD = 3
    LISTED = 4


_UNFINISHED = (Reason.TOUCHES_NOTHING, Reason.OPENING_OFF_CENTRE)
_LONGEST_DOUBTFUL = 5
"""More letters than this hardly ever make words both ways from one square."""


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
    house: HouseRules = BY_THE_BOOK,
) -> Interpretation:
    """Lay and score typed letters. A list only helps to choose: it never refuses a word.

    The default reading is the only one that makes listed words, or else `preferred`, or else the
    rack. A `guessed` direction is turned only for a move that can stand and fits clearly better.
    """
    choose = partial(_choose, board, edition, house, preferred or Reading.RACK, lexicon)
    given = choose(direction, _readings(board, start, direction, letters))
    if not guessed or len(letters) < 2:
        return given
    fit = _best_fit(given, lexicon)
    way = direction.turned
    if fit >= _Fit.BEGINS_A_WORD and not _has_rival(board, start, way, letters, lexicon):
        return given  # Most taps end here, with nothing scored but the move that is shown.
    turned = choose(way, _readings(board, start, way, letters))
    return turned if _overturns(turned, given, fit, lexicon) else given


def _readings(
    board: Board, start: Square, direction: Direction, letters: Sequence[Tile]
) -> dict[Reading, Laid]:
    readings = {Reading.RACK: lay_rack(board, start, direction, letters)}
    if as_word := lay_word(board, start, direction, letters):
        readings[Reading.WORD] = as_word
    return readings


def _choose(
    board: Board,
    edition: Edition,
    house: HouseRules,
    preferred: Reading,
    lexicon: Lexicon | None,
    direction: Direction,
    readings: Mapping[Reading, Laid],
) -> Interpretation:
    tried = {reading: _layout(board, laid, edition, house) for reading, laid in readings.items()}
    if len(tried) == 1:
        return Interpretation(direction, tried, Reading.RACK)
    layouts = {reading: each for reading, each in tried.items() if each.score}
    layouts = layouts or {preferred: tried[preferred]}
    listed = [reading for reading, each in layouts.items() if not _unlisted(each, lexicon)]
    choices = listed or list(layouts)
    return Interpretation(direction, layouts, preferred if preferred in choices else choices[0])


def _layout(board: Board, laid: Laid, edition: Edition, house: HouseRules) -> Layout:
    try:
        return Layout(laid, score_placement(board, tuple(laid.values()), edition, house), None)
    except IllegalError as problem:
        return Layout(laid, None, problem)


def _appeal(meant: Interpretation, lexicon: Lexicon | None) -> int:
    """The score, doubled for a listed word spelt through a tile, which is seldom chance."""
    laid, score, _ = meant.layout
    through = max(laid) - min(laid) >= len(laid) and _fit(meant.layout, lexicon) is _Fit.LISTED
    return score.total * (2 if through else 1) if score else 0


def _overturns(
    turned: Interpretation, given: Interpretation, fit: _Fit, lexicon: Lexicon | None
) -> bool:
    if turned.layout.score is None:
        return False
    turned_fit = _best_fit(turned, lexicon)
    if fit is _Fit.IMPOSSIBLE or turned_fit >= _Fit.BEGINS_A_WORD > fit:
        return True
    if given.layout.score is None or _appeal(turned, lexicon) <= _appeal(given, lexicon):
        return False
    # A short word often fits both ways, and then the player took the one that scores more.
    if turned_fit is _Fit.LISTED:
        return True
    # Neither way is all listed, as with words from a larger list: the main word decides.
    return fit is _Fit.UNLISTED and _main_is_listed(turned, lexicon) > _main_is_listed(
        given, lexicon
    )


def _main_is_listed(interpretation: Interpretation, lexicon: Lexicon | None) -> bool:
    mains = (each.score.words[0] for each in interpretation.layouts.values() if each.score)
    return lexicon is None or any(word.faces in lexicon for word in mains)


def _best_fit(interpretation: Interpretation, lexicon: Lexicon | None) -> _Fit:
    fit = _fit(interpretation.layout, lexicon)
    if fit is _Fit.LISTED or len(interpretation.layouts) == 1:
        return fit
    return max(_fit(layout, lexicon) for layout in interpretation.layouts.values())


def _fit(layout: Layout, lexicon: Lexicon | None) -> _Fit:
    if layout.score is None:
        unfinished = layout.problem and layout.problem.reason in _UNFINISHED
        return _Fit.UNFINISHED if unfinished else _Fit.IMPOSSIBLE
    unlisted = _unlisted(layout, lexicon)
    if lexicon is None or not unlisted:
        return _Fit.LISTED
    main = layout.score.words[0]
    may_go_on = unlisted == [main] and lexicon.has_longer(main.faces)
    return _Fit.BEGINS_A_WORD if may_go_on else _Fit.UNLISTED


def _unlisted(layout: Layout, lexicon: Lexicon | None) -> list[WordScore]:
    if lexicon is None or layout.score is None:
        return []
    return [word for word in layout.score.words if word.faces not in lexicon]


def _has_rival(
    board: Board, start: Square, way: Direction, letters: Sequence[Tile], lexicon: Lexicon | None
) -> bool:
    """Whether the letters would make only listed words this way, found without scoring them."""
    if lexicon is None or len(letters) > _LONGEST_DOUBTFUL:
        return False
    for laid in _readings(board, start, way, letters).values():
        new = dict(laid.values())
        tiles = {**board.tiles, **new}
        lines = [(min(new), way), *zip(new, repeat(way.turned))]
        runs = (run for line in lines if len(run := run_through(tiles, *line)) > 1)
        if all([tiles[at].face for at in run] in lexicon for run in runs):
            return True
    return False
