"""Which version of the stored sheet a game needs."""

from collections.abc import Callable

from scoring.sheet import Kind, Setup
from sheets.formats.codecs import Document

VERSION = 1
"""The version of a game by the book."""
NEWEST_VERSION = 3
"""Written only for a game that needs it, so that an older release refuses just those."""

_MOST_DUPLICATE_PLAYERS_IN_VERSION_2 = 24

_Test = Callable[[Document, list[Document]], bool]
"""A question about a document's set-up and lines."""


def _setup_has(*members: str) -> _Test:
    return lambda setup, lines: not setup.keys().isdisjoint(members)


def _a_line_has(member: str, *values: str) -> _Test:
    return lambda setup, lines: any(line.get(member) in values for line in lines)


def _more_players_than(most: int, kind: Kind) -> _Test:
    return lambda setup, lines: setup["kind"] == kind.value and setup["players"] > most


# What each version brought. A document has the highest version that it needs.
_NEEDS: tuple[tuple[int, _Test], ...] = (
    (2, _more_players_than(4, Kind.CLASSIC)),
    (2, _setup_has("house", "latecomers")),
    (2, _a_line_has("line", "swap", "presence", "order")),
    (2, _a_line_has("cause", "head-start")),
    (3, _setup_has("formula")),
    (3, _more_players_than(_MOST_DUPLICATE_PLAYERS_IN_VERSION_2, Kind.DUPLICATE)),
    (3, _a_line_has("line", "ruling", "scores")),
)


def versioned(document: Document) -> Document:
    """A readable document, marked with the earliest version that can hold it."""
    setup, lines = document["setup"], document["lines"]
    needed = (version for version, needs in _NEEDS if needs(setup, lines))
    return document | {"version": max(needed, default=VERSION)}


def may_pack_rounds(setup: Setup) -> bool:
    """Whether a duplicate game is large or has solos, and so is version 3 even unpacked."""
    return setup.solos or setup.players > _MOST_DUPLICATE_PLAYERS_IN_VERSION_2
