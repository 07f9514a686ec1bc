"""What a word list costs in time and memory: `python -m benchmarks.lists`."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from time import process_time

from scoring.board import Board, Placed
from scoring.editions import EDITIONS, ENGLISH, Edition
from scoring.finder import find_moves
from scoring.lexicon import BUNDLED, Lexicon, bundled_lexicon, read_lexicon, unpack
from scoring.squares import Square
from scoring.tiles import Tile

# Tiles on alternate squares give slots of every length, so that every index is made.
_WIDE_OPEN = Board().with_tiles(
    Placed(Square(7, 2 * at), Tile(face)) for at, face in enumerate("ETAISRNO")
)


def _cost(work: Callable[[], object]) -> str:
    started = process_time()
    work()
    seconds = process_time() - started
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{seconds:.2f} s, peak {peak / 1e6:.0f} MB"


def _load(edition: Edition) -> Lexicon:
    return unpack(BUNDLED[edition.id].read_bytes(), edition)


def _load_and_search(edition: Edition) -> None:
    find_moves(_WIDE_OPEN, tuple("??ACDLU"), _load(edition))


def main() -> None:
    """Print each shipped list's size and cost, and that of the English one read as text."""
    for edition_id, path in BUNDLED.items():
        edition = EDITIONS[edition_id]
        print(f"{edition_id}: {len(_load(edition)):,} words, {path.stat().st_size / 1e6:.1f} MB")
        print(f"  load: {_cost(partial(_load, edition))}")
        print(f"  load and first search: {_cost(partial(_load_and_search, edition))}")
    text = "\r\n".join(sorted("".join(word).lower() for word in bundled_lexicon(ENGLISH)))
    print(f"en as a club's text file: {_cost(partial(read_lexicon, text, ENGLISH))}")


if __name__ == "__main__":
    main()
