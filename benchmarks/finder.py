"""The finder against a plain trie search, on tops.json: `python -m benchmarks.finder`."""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from benchmarks.positions import plays, read_index
from scoring.board import Board
from scoring.editions import ENGLISH
from scoring.finder import find_moves
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lexicon import bundled_lexicon
from scoring.tiles import BLANK, Rack
from scoring.tracking import unplayed
from tools.trie_search import build_trie, legal_moves, scored

_NINE = HouseRules(rack_size=9)
_MOST_ON_THE_BOARD = sum(ENGLISH.full_set.values()) - _NINE.rack_size


def _positions() -> list[tuple[Board, Rack, int | None]]:
    positions: list[tuple[Board, Rack, int | None]] = []
    for each in read_index("tops.json"):
        before = list(plays(each["game"]))[: each["after_plays"]]
        board = Board().with_tiles(placed for _, tiles in before for placed in tiles)
        positions.append((board, ENGLISH.read_rack(each["rack"]), each["top"]))
    # The file has no rack with two blanks, so those with one get another in place of a letter.
    with_one = [(board, rack) for board, rack, _ in positions if BLANK in rack]
    return positions + [(board, (BLANK, *sorted(rack)[:-1]), None) for board, rack in with_one]


def _with_nine(board: Board, rack: Rack, chance: Random) -> Rack:
    """The rack and two more of the unseen tiles."""
    bag = Counter(unplayed(board.tiles.values(), ENGLISH)) - Counter(rack)
    return (*rack, *chance.sample(list(bag.elements()), 2))


def _cases() -> Iterator[tuple[str, Board, Rack, HouseRules, int | None]]:
    """Each search, with the name of its row."""
    positions, chance = _positions(), Random(9)
    for board, rack, top in positions:
        yield f"{rack.count(BLANK)} blanks", board, rack, BY_THE_BOOK, top
    for board, rack, top in positions:
        if top and len(rack) == BY_THE_BOOK.rack_size and len(board.tiles) <= _MOST_ON_THE_BOARD:
            yield "Nine tiles", board, _with_nine(board, rack, chance), _NINE, None


def main() -> None:
    """Time the finder's ten best against the baseline's listing and scoring of every move."""
    lexicon = bundled_lexicon(ENGLISH)
    trie = build_trie(lexicon)
    gc.freeze()  # Otherwise both searches would pay for walking the trie's dictionaries.
    times = defaultdict(list)
    right = []
    for row, board, rack, house, top in _cases():
        started = process_time()
        best = find_moves(board, rack, lexicon, house=house).moves[0]
        found = process_time()
        legal = legal_moves(board, rack, trie)
        listed = process_time()
        reference = max(scored(legal, board, ENGLISH, house).values())
        times[row].append((found - started, listed - found, process_time() - found))
        right.append(best.tiles in legal and best.score.total == reference == (top or reference))
    print(f"Tops found: {sum(right)} of {len(right)}")
    for row, rows in sorted(times.items()):
        ours, listing, whole = (1000 * median(column) for column in zip(*rows, strict=True))
        print(
            f"{row}, {len(rows)} racks: finder {ours:.1f} ms "
            f"(slowest {1000 * max(rows)[0]:.0f}); baseline {whole:.0f} ms, {whole / ours:.1f}×; "
            f"before it scores {listing:.0f} ms, {listing / ours:.1f}×"
        )


if __name__ == "__main__":
    main()
