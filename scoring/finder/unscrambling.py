"""The words that a rack's letters make."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from scoring.lexicon.word_list import Lexicon
from scoring.tiles import BLANK, Rack, Tile
from scoring.words import MarkedTile, WordScore, score_word


def unscramble(
    rack: Rack, lexicon: Lexicon, keep_going: Callable[[], bool] = lambda: True
) -> Iterator[WordScore]:
    """Each word at its tiles' face value: longest first, then by points, then by the alphabet.

    A length is searched only when it is reached, so taking the first few is cheap.
    `keep_going` is asked at every word; those that it declines are left out.
    """
    pool = lexicon.encode(face for face in rack if face != BLANK)
    for shelf in reversed(lexicon.shelves.values()):
        words = reversed(list(shelf.words(shelf.made_from(pool, rack.count(BLANK)))))
        wanted = takewhile(lambda _: keep_going(), words)
        spelt = (from_rack(lexicon.decode(word), rack) for word in wanted)
        scores = (score_word(tuple(map(MarkedTile, tiles)), lexicon.edition) for tiles in spelt)
        yield from sorted(scores, key=lambda score: -score.points)


def from_rack(faces: Sequence[str], rack: Rack) -> list[Tile]:
    """A tile for each face in turn: the rack's own while it has one, and then a blank."""
    return [Tile(face, faces[:at].count(face) >= rack.count(face)) for at, face in enumerate(faces)]
