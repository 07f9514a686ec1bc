"""The ways in which a text list may hold a word whose two-letter tiles can also be two tiles."""

from collections.abc import Iterator


def groupings(faces: tuple[str, ...], pairs: frozenset[str]) -> Iterator[tuple[str, ...]]:
    """These faces, then the same letters with any of the `pairs` joined.

    A list is read from the left, so it holds Welsh BAN|GOR with an NG, and Hungarian VÍZ|SZINT
    with a ZS and a Z.
    """
    yield faces
    for at in range(len(faces) - 1 if pairs else 0):
        first, second = faces[at : at + 2]
        if (pair := first + second[:1]) in pairs:
            for rest in groupings((*second[1:], *faces[at + 2 :]), pairs):
                yield (*faces[:at], pair, *rest)
