"""How often the help with entry is right, on real games: `python -m benchmarks.entry`.

With `--tune`, fit the weights of `scoring.likelihood` to the odd-numbered games and print them.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import exp, sqrt
from random import Random
from time import process_time
from typing import NamedTuple

from benchmarks.positions import plays, read_index
from scoring.board import Board, Placed
from scoring.editions import ENGLISH
from scoring.laying import guess_direction
from scoring.lexicon import Lexicon, bundled_lexicon
from scoring.likelihood import Evidence
from scoring.placement import main_word, score_placement
from scoring.readings import interpret
from scoring.spoken import Spot, find_spots
from scoring.squares import Direction, Square
from scoring.tiles import Tile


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
        started = process_time()
        for case in cases:
            work(case)
        print(f"{title:52}{(process_time() - started) / len(cases) * 1e6:7.0f} µs")

    tap = partial(interpret, edition=ENGLISH, guessed=True, lexicon=lexicon)
    row("Scoring a play", lambda c: score_placement(c.board, c.tiles, ENGLISH))
    row("Interpreting its rack tiles", lambda c: tap(c.board, c.start, c.rack_tiles, c.direction))
    row("Interpreting its whole word", lambda c: tap(c.board, c.start, c.word, c.direction))
    row("Guessing its direction", lambda c: guess_direction(c.board, c.start))
    row("Placing its word alone", lambda c: find_spots(c.board, c.word, ENGLISH, lexicon))


def _tuned(cases: Sequence[_Case], lexicon: Lexicon | None) -> dict[str, float]:
    """A conditional logit over each word's places, fitted by AdaGrad."""
    choices = []
    for case in cases:
        evidence = Evidence(case.board, ENGLISH, lexicon)
        spots = find_spots(case.board, case.word, ENGLISH)
        spots.sort(key=lambda spot: (not _is_played(spot, case), spot.start, spot.direction.value))
        moves = ((tuple(spot.laid.values()), spot.score) for spot in spots)
        choices.append([list(evidence.signals(*move, case.word)) for move in moves])
    weights: dict[str, float] = defaultdict(float)
    squared: dict[str, float] = defaultdict(lambda: 1.0)
    chance = Random(0)
    for options in (each for _ in range(20) for each in chance.sample(choices, len(choices))):
        odds = [exp(sum(weights[name] * size for name, size in each)) for each in options]
        whole = sum(odds)
        slope: dict[str, float] = defaultdict(float)
        for rank, (signals, share) in enumerate(zip(options, odds, strict=True)):
            for name, size in signals:
                slope[name] += size * ((rank == 0) - share / whole)
        for name, step in slope.items():
            squared[name] += step * step
            weights[name] += 0.4 * step / sqrt(squared[name])
    return weights


def main() -> None:
    """Print the figures, or with `--tune` the weights."""
    lexicon = bundled_lexicon(ENGLISH)
    tuning = list(_cases(parity=1))
    if "--tune" in sys.argv:
        listed, unlisted = _tuned(tuning, lexicon), _tuned(tuning, None)
        for name in sorted(listed):
            print(f'    "{name}": ({listed[name]:.2f}, {unlisted[name]:.2f}),')
    else:
        _report(tuning, list(_cases(parity=0)), lexicon)
        _report_costs(tuning, lexicon)


if __name__ == "__main__":
    main()
