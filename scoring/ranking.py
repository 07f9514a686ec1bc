"""Places."""

from collections.abc import Mapping


def places(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Each seat's place, the greatest merit first. Equals share a place: 1, 1, 3."""
    return {
        seat: 1 + sum(other > merit for other in merits.values()) for seat, merit in merits.items()
    }
