"""Typed crossing words. Each has one new tile, which is one of the main word's."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scoring.squares import Premium
from scoring.words import MarkedTile, Word


class Tie(NamedTuple):
    """Where the main word has a shared tile, and where the crossing word has it."""

    source: int
    at: int


def places_of(face: str, word: Word) -> list[int]:
    """Where the word has this face."""
    return [at for at, each in enumerate(word) if each.tile.face == face]


def possible_ties(main: Word, word: Word, taken: Collection[int]) -> list[Tie]:
    """A tie for each new tile of the main word that is not `taken` and that the word has too.

    Of a letter that the word has twice, it takes the one whose marks suit best.
    """

    def misfit(tie: Tie) -> tuple[bool, ...]:
        own, shared = word[tie.at], main[tie.source]
        return not own.new, own.premium is Premium.PLAIN, own.tile != shared.tile

    return [
        min((Tie(source, at) for at in places), key=misfit)
        for source, marked in enumerate(main)
        if marked.new and source not in taken and (places := places_of(marked.tile.face, word))
    ]


def only_tie(main: Word, word: Word, taken: Collection[int]) -> Tie | None:
    """The tie that the word's marks allow, unless they allow none, or two that could differ."""
    ties = [tie for tie in possible_ties(main, word, taken) if word[tie.at].new]
    if any(each.new and each.premium is not Premium.PLAIN for each in word):
        ties = [t for t in ties if word[t.at].premium is main[t.source].premium != Premium.PLAIN]
    if len({main[tie.source] for tie in ties}) != 1:
        return None
    source, at = ties[0]
    return None if word[at].tile.blank > main[source].tile.blank else ties[0]


def crossed(word: Word, at: int, shared: MarkedTile) -> Word:
    """A crossing word through the main word's tile. All its other tiles were there before."""
    return tuple(
        shared if place == at else each._replace(new=False) for place, each in enumerate(word)
    )


def ties_of(words: Sequence[Word]) -> list[Tie | None]:
    """For each word after the main one, its tie, if its only new tile is one of the main word's.

    Of tiles that are alike in every mark, it takes the first that is still free.
    """
    free = {at: each for word in words[:1] for at, each in enumerate(word) if each.new}

    def take(word: Word) -> Tie | None:
        match [at for at, each in enumerate(word) if each.new]:
            case [at] if word[at] in free.values():
                source = next(source for source, each in free.items() if each == word[at])
                del free[source]
                return Tie(source, at)
        return None

    return [take(word) for word in words[1:]]


def loose_word(words: Sequence[Word]) -> Word | None:
    """The first crossing word whose new tiles are not just one of the main word's, if any.

    `score_typed` does not ask this, since stored moves and links have to keep their scores.
    """
    untied = (word for word, tie in zip(words[1:], ties_of(words), strict=True) if not tie)
    return next((word for word in untied if any(each.new for each in word)), None)
