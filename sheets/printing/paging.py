"""How rounds and players are shared out over pages."""

from itertools import pairwise
from math import ceil

_SEATS_BESIDE_THE_MOVE = 6
_SEATS_BESIDE_THE_TOP = 9


def even_parts(numbers: range, most: int) -> list[range]:
    """As few runs of at most `most` as will do, so that no page is left nearly empty."""
    count = ceil(len(numbers) / most)
    cuts = [ceil(part * len(numbers) / count) for part in range(1, count + 1)]
    return [numbers[start:stop] for start, stop in pairwise([0, *cuts])]


def seats_by_page(players: int) -> list[range]:
    """A duplicate field. The first page has fewer seats, as it also holds the racks and moves."""
    seats = range(1, players + 1)
    pages = len(even_parts(seats[_SEATS_BESIDE_THE_MOVE:], _SEATS_BESIDE_THE_TOP)) + 1
    first = min(_SEATS_BESIDE_THE_MOVE, ceil(players / pages))
    return [seats[:first], *even_parts(seats[first:], _SEATS_BESIDE_THE_TOP)]
