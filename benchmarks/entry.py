"""How often the help with entry is right, on real games: `python -m benchmarks.entry`.

With `--tune`, fit the weights to the odd-numbered games and print them.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import exp, sqrt
from random import Random
from statistics import median
from timeit import repeat
from typing import NamedTuple

from benchmarks.positions import plays, read_index
from scoring.board import Board, Placed
from scoring.editions import ENGLISH
from scoring.guessing.readings import interpret
from scoring.guessing.start_square import guess_direction, move_shapes
from scoring.guessing.weights import Evidence
from scoring.guessing.whole_word import Spot, find_spots
from scoring.lexicon import Lexicon, bundled_lexicon
from scoring.placement import main_word, score_placement
from scoring.squares import Direction, Square
from scoring.tiles import Tile

_Choice = list[tuple[bool, list[tuple[str, float]]]]
"""Each move that there was to choose from: whether it was played, and its signals."""


class _Case(NamedTuple):
    board: Board
    tiles: tuple[Placed, ...]
    start: Square
    direction: Direction
    word: list[Tile]

    @property
    def rack_tiles(self) -> list[Tile]:
        return [tile for _, tile in self.tiles]


def _cases(parity: int) -> Iterator[_Case]:
    for name, game in read_index("expected.json").items():
        if game["edition"] == "en" and game["verdict"] == "agrees" and int(name[:3]) % 2 == parity:
            for board, tiles in plays(name):
                squares, direction = main_word(board, tiles)
                new = dict(tiles)
                word = [new.get(at) or Tile(board.tiles[at].face) for at in squares]
                yield _Case(board, tiles, squares[0], direction, word)


def _is_played(spot: Spot, case: _Case) -> bool:
    return [square for square, _ in spot.laid.values()] == [square for square, _ in case.tiles]


def _needs_no_tap(lexicon: Lexicon | None, whole_word: bool, case: _Case) -> bool:
    start = case.start if whole_word else case.tiles[0].square
    letters = case.word if whole_word else case.rack_tiles
    guess = guess_direction(case.board, start)
    meant = interpret(case.board, start, letters, guess, ENGLISH, guessed=True, lexicon=lexicon)
    return any(tuple(each.laid.values()) == case.tiles for each in meant.layouts.values())


def _turns_wrongly(lexicon: Lexicon, case: _Case) -> bool:
    typing = partial(interpret, case.board, case.start, guessed=True, lexicon=lexicon)
    return guess_direction(case.board, case.start) is case.direction and any(
        typing(case.word[:count], case.direction, ENGLISH).direction is not case.direction
        for count in range(2, len(case.word))
    )


def _is_offered(lexicon: Lexicon | None, among: int, blanks: bool, case: _Case) -> bool:
    word = case.word if blanks else [Tile(face) for face, _ in case.word]
    spots = find_spots(case.board, word, ENGLISH, lexicon)
    return any(_is_played(spot, case) for spot in spots[:among])


def _report(tuning: list[_Case], held_out: list[_Case], lexicon: Lexicon) -> None:
    def row(title: str, holds: Callable[[_Case], bool]) -> None:
        first, second = sum(map(holds, tuning)), sum(map(holds, held_out))
        both = (first + second) / (len(tuning) + len(held_out))
        print(f"{title:52}{first / len(tuning):10.1%}{second / len(held_out):10.1%}{both:10.1%}")

    print(f"{'':52}{'tuned on':>10}{'held out':>10}{'all':>10}")
    print(f"{'Plays':52}{len(tuning):10}{len(held_out):10}{len(tuning) + len(held_out):10}")
    row("Guess before any letter", lambda c: guess_direction(c.board, c.start) is c.direction)
    row("Right guess turned while typing", partial(_turns_wrongly, lexicon))
    for title, words in ("List", lexicon), ("No list", None):
        row(f"{title}: direction, whole word", partial(_needs_no_tap, words, True))
        row(f"{title}: direction, rack tiles", partial(_needs_no_tap, words, False))
        row(f"{title}: place is first", partial(_is_offered, words, 1, True))
        row(f"{title}: place is in the first three", partial(_is_offered, words, 3, True))
    row("List, blanks unmarked: place is first", partial(_is_offered, lexicon, 1, False))
    row("List, blanks unmarked: in the first three", partial(_is_offered, lexicon, 3, False))


def _report_costs(cases: list[_Case], lexicon: Lexicon) -> None:
    def row(title: str, work: Callable[[_Case], object]) -> None:
        times = (min(repeat(partial(work, case), number=1, repeat=3)) for case in cases)
        print(f"{title:52}{median(times) * 1e6:7.0f} µs")

    def tap(guessed: bool, case: _Case) -> None:
        move = case.board, case.start, case.rack_tiles, case.direction
        interpret(*move, ENGLISH, guessed=guessed, lexicon=lexicon)

    row("Scoring a play", lambda c: score_placement(c.board, c.tiles, ENGLISH))
    row("Interpreting its tiles, direction chosen", partial(tap, False))
    row("Interpreting its tiles, direction guessed", partial(tap, True))
    row("Guessing its direction", lambda c: guess_direction(c.board, c.start))
    row("Placing its word alone", lambda c: find_spots(c.board, c.word, ENGLISH, lexicon))


def _choice_of_place(case: _Case, lexicon: Lexicon | None) -> _Choice:
    evidence = Evidence(case.board, ENGLISH, lexicon)
    spots = find_spots(case.board, case.word, ENGLISH)
    spots.sort(key=lambda spot: (spot.start, spot.direction.value))
    signals = (evidence.signals(tuple(s.laid.values()), s.score, case.word) for s in spots)
    return [(_is_played(spot, case), list(each)) for spot, each in zip(spots, signals, strict=True)]


def _choice_of_shape(case: _Case, start: Square) -> _Choice:
    return [
        (way is case.direction and f"{len(case.tiles)} new" in shape, [(each, 1) for each in shape])
        for way in Direction
        for shape in move_shapes(case.board, start, way)
    ]


def _fitted(choices: Sequence[_Choice]) -> dict[str, float]:
    """The weights of a conditional logit, by AdaGrad."""
    weights: dict[str, float] = defaultdict(float)
    squared: dict[str, float] = defaultdict(lambda: 1.0)
    chance = Random(0)
    for options in (each for _ in range(20) for each in chance.sample(choices, len(choices))):
        odds = [exp(sum(weights[name] * size for name, size in each)) for _, each in options]
        whole = sum(odds)
        slope: dict[str, float] = defaultdict(float)
        for (played, signals), share in zip(options, odds, strict=True):
            for name, size in signals:
                slope[name] += size * (played - share / whole)
        for name, step in slope.items():
            squared[name] += step * step
            weights[name] += 0.4 * step / sqrt(squared[name])
    return weights


def _tune(cases: list[_Case], lexicon: Lexicon) -> None:
    print("scoring/guessing/start_square.py")
    starts = [(c, at) for c in cases if c.board.tiles for at in (c.start, c.tiles[0].square)]
    for name, weight in sorted(_fitted([_choice_of_shape(*each) for each in starts]).items()):
        print(f'    "{name}": {weight:.2f},', flush=True)
    print("scoring/guessing/weights.py")
    listed = _fitted([_choice_of_place(case, lexicon) for case in cases])
    unlisted = _fitted([_choice_of_place(case, None) for case in cases])
    for name in sorted(listed):
        print(f'    "{name}": ({listed[name]:.2f}, {unlisted[name]:.2f}),')


def main() -> None:
    """Print the figures, or with `--tune` the weights."""
    lexicon = bundled_lexicon(ENGLISH)
    tuning = list(_cases(parity=1))
    if "--tune" in sys.argv:
        _tune(tuning, lexicon)
    else:
        _report(tuning, list(_cases(parity=0)), lexicon)
        _report_costs(tuning[::4], lexicon)


if __name__ == "__main__":
    main()
