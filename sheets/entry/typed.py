"""A move entered as typed words."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.editions import Edition
from scoring.moves import TypedMove
from scoring.words import Word
from sheets.draft import Part
from sheets.entry.proposal import Proposal, propose
from sheets.spelling import read_marked, write_marked
from sheets.table import Table


@dataclass(frozen=True)
class TypedDraft(Part):
    """The words, each as its marked tiles."""

    key = "typed"

    words: tuple[str, ...] = ()


def draft_of(words: Sequence[Word], edition: Edition) -> TypedDraft:
    """The draft that stands for these words."""
    return TypedDraft(tuple(" ".join(map(write_marked, word)) for word in words))


def proposal(table: Table) -> Proposal:
    """The typed words as a move."""
    words = tuple(
        tuple(read_marked(each, table.edition) for each in word.split())
        for word in table.get(TypedDraft).words
    )
    return propose(TypedMove(words), table) if words else Proposal()
