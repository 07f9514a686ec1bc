"""Points given or taken outside a turn."""

from dataclasses import replace

from scoring.errors import IllegalError, Reason
from scoring.lines import Adjust, Cause

_TOLD_BY_SIGN = (Cause.CHALLENGE, Cause.PENALTY)


def adjustment(seat: int, points: int) -> Adjust:
    """Points given are for a play that survived a challenge, and points taken are a penalty."""
    if not points:
        raise IllegalError(Reason.PENALTY_OF_NOTHING)
    return Adjust(seat, points, Cause.CHALLENGE if points > 0 else Cause.PENALTY)


def readjusted(old: Adjust, new: Adjust) -> Adjust:
    """An adjustment corrected to another's seat and points. It keeps a cause that still fits."""
    turned = old.cause in _TOLD_BY_SIGN and (old.points > 0) != (new.points > 0)
    return replace(old, seat=new.seat, points=new.points, cause=new.cause if turned else old.cause)
