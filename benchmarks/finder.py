"""The finder against a plain trie search, on tops.json: `python -m benchmarks.finder`."""

import gc
from collections import defaultdict
from statistics import median
from time import process_time

from benchmarks.positions import plays, read_index
from scoring.board import Board
from scoring.editions import ENGLISH
from scoring.finder import find_moves
from scoring.lexicon import bundled_lexicon
from scoring.tiles import BLANK, Rack
from tools.trie_search import build_trie, legal_moves, scored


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
    """Time the finder's ten best against the baseline's listing and scoring of every move."""
    lexicon = bundled_lexicon(ENGLISH)
    trie = build_trie(lexicon)
    gc.freeze()  # Otherwise both searches would pay for walking the trie's dictionaries.
    times = defaultdict(list)
    right = []
    for board, rack, top in _positions():
        started = process_time()
        best = find_moves(board, rack, lexicon).moves[0]
        found = process_time()
        legal = legal_moves(board, rack, trie)
        listed = process_time()
        reference = max(scored(legal, board, ENGLISH).values())
        times[rack.count(BLANK)].append((found - started, listed - found, process_time() - found))
        right.append(best.tiles in legal and best.score.total == reference == (top or reference))
    print(f"Tops found: {sum(right)} of {len(right)}")
    for blanks, rows in sorted(times.items()):
        ours, listing, whole = (1000 * median(column) for column in zip(*rows, strict=True))
        print(
            f"{blanks} blanks, {len(rows)} racks: finder {ours:.1f} ms "
            f"(slowest {1000 * max(rows)[0]:.0f}); baseline {whole:.0f} ms, {whole / ours:.1f}×; "
            f"before it scores {listing:.0f} ms, {listing / ours:.1f}×"
        )


if __name__ == "__main__":
    main()
