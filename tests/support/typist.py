"""A player who enters moves as typed words."""

from hypothesis import strategies as st

from scoring.editions import EDITIONS
from scoring.squares import Premium
from scoring.tiles import Tile
from scoring.words import MarkedTile
from sheets import move_entry as entry
from sheets.live.posted import read_state
from tests.support import classic
from tests.support.player import Player

MARKS = {"plain": ".", "dl": "d", "tl": "t", "dw": "D", "tw": "T"}


class Typist(Player):
    def __init__(self, edition="en"):
        super().__init__(classic(edition=edition))
        self.tap("words")

    def type(self, text, number=0):
        return self.fill("type-word", f"word-{number}", text)

    def mark(self, at, mark, number=0):
        return self.tap("choose-tile", f"{number}-{at}").tap("mark-tile", MARKS.get(mark, mark))

    @property
    def total(self):
        total = self.hook("move-total")
        return total and int(total)

    @property
    def move(self):
        return entry.proposal(read_state(self.stored)).move


@st.composite
def typed_moves(draw, *, tied=False):
    """An edition and words that score in it. If `tied`, each crossing word shares a tile."""
    edition = draw(st.sampled_from(list(EDITIONS.values())))
    faces = st.sampled_from(sorted(edition.faces))
    tiles = st.builds(lambda f, b: Tile(f, b or f in edition.blank_only), faces, st.booleans())
    new = st.builds(MarkedTile, tiles, st.sampled_from(Premium), st.just(True))
    old = st.builds(MarkedTile, tiles, st.just(Premium.PLAIN), st.just(False))

    def word(least):
        marked = draw(st.lists(new, min_size=least, max_size=7))
        marked += draw(st.lists(old, min_size=1 - least, max_size=8))
        return tuple(draw(st.permutations(marked)))

    def through(shared):
        return tuple(draw(st.permutations([shared, *draw(st.lists(old, min_size=1, max_size=8))])))

    main = word(1)
    if not tied:
        return edition, (main, *(word(0) for _ in range(draw(st.integers(0, 7)))))
    shared = [each for each in main if each.new and len(main) > 1 and draw(st.booleans())]
    return edition, (main, *map(through, draw(st.permutations(shared))))
