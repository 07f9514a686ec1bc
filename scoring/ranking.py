"""Places."""

from bisect import bisect_right
from collections.abc import Mapping


def places(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Each seat's place, the greatest merit first. Equals share a place: 1, 1, 3."""
    rising = sorted(merits.values())
    return {seat: 1 + len(rising) - bisect_right(rising, merit) for seat, merit in merits.items()}
