"""The finder against a plain trie search, on tops.json: `python -m benchmarks.finder`."""

import gc
from collections import defaultdict
from statistics import median
from time import process_time

from benchmarks.baseline import build_trie, legal_moves
from benchmarks.positions import plays, read_index
from scoring.board import Board
from scoring.editions import ENGLISH
from scoring.finder import find_moves
from scoring.lexicon import bundled_lexicon
from scoring.tiles import BLANK, Rack


def _positions() -> list[tuple[Board, Rack, int | None]]:
    positions: list[tuple[Board, Rack, int | None]] = []
    for each in read_index("tops.json"):
        before = list(plays(each["game"]))[: each["after_plays"]]
        board = Board().with_tiles(placed for _, tiles in before for placed in tiles)
        positions.append((board, ENGLISH.read_rack(each["rack"]), each["top"]))
    # The file has no rack with two blanks, so those with one get another in place of a letter.
    with_one = [(board, rack) for board, rack, _ in positions if BLANK in rack]
    return positions + [(board, (BLANK, *sorted(rack)[:-1]), None) for board, rack in with_one]


def main() -> None:
    """Time both searches by number of blanks. The baseline is spared the scoring of its moves."""
    lexicon = bundled_lexicon(ENGLISH)
    trie = build_trie(lexicon)
    gc.freeze()  # Otherwise both searches would pay for walking the trie's dictionaries.
    times = defaultdict(list)
    right = []
    for board, rack, top in _positions():
        started = process_time()
        best = find_moves(board, rack, lexicon).moves[0]
        between = process_time()
        legal = legal_moves(board, rack, trie)
        times[rack.count(BLANK)].append((process_time() - between, between - started))
        if top is not None:
            right.append(best.score.total == top and best.tiles in legal)
    print(f"Tops found: {sum(right)} of {len(right)}")
    for blanks, pairs in sorted(times.items()):
        plain, ours = map(median, zip(*pairs, strict=True))
        print(
            f"{blanks} blanks, {len(pairs)} racks: baseline {plain * 1000:.0f} ms, "
            f"finder {ours * 1000:.1f} ms, {plain / ours:.0f} times as fast; "
            f"slowest search {max(each for _, each in pairs) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
