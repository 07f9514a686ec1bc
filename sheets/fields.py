"""Reading what players type into fields."""

import re
import unicodedata
from collections.abc import Mapping

from django.utils.translation import gettext as _

from scoring.editions import Edition, find_edition
from scoring.errors import IllegalError, Reason
from scoring.rules import HOME, RULES
from scoring.sheet import Kind, Setup
from scoring.tiles import RACK_SIZE, Rack
from sheets.formats import limits
from sheets.wording.refusals import RefusedError

_DASHES = str.maketrans(dict.fromkeys("−–—", "-"))
_NUMBER = re.compile(r"([+-]?) *0*([0-9]+|[0-9]{1,3},[0-9]{3})")
_TIME = re.compile(r"([0-9]{1,3})(?:[:.]([0-5][0-9]))?")


def read_number(text: str, low: int, high: int) -> int:
    """A whole number within bounds, with any kind of minus sign."""
    found = _NUMBER.fullmatch(_tidy(text))
    if not found:
        raise RefusedError(_("“%(text)s” is not a whole number.") % {"text": text.strip()[:20]})
    number = int(found[1] + found[2].replace(",", "")[:10])
    if not low <= number <= high:
        message = _("The number must be from %(low)s to %(high)s.")
        raise RefusedError(message % {"low": f"{low:,}", "high": f"{high:,}"})
    return number


def read_points(text: str) -> int:
    """Signed points."""
    if not text.strip():
        raise RefusedError(_("Type the points first."))
    return read_number(text, -limits.POINTS, limits.POINTS)


def read_seat(text: str, setup: Setup) -> int:
    """A seat of this game."""
    if text not in map(str, setup.seats):
        raise IllegalError(Reason.NO_SUCH_SEAT, text)
    return int(text)


def read_rack(text: str, edition: Edition) -> Rack:
    """At most seven tiles."""
    rack = edition.read_rack(text[: limits.TYPED_CHARACTERS])
    if len(rack) > RACK_SIZE:
        message = _("A rack holds at most seven tiles, and this has %(count)s.")
        raise RefusedError(message % {"count": len(rack)})
    return rack


def read_rack_or_value(text: str, edition: Edition) -> Rack | int:
    """A rack's tiles, or their value. People write that with or without a minus sign."""
    if _NUMBER.fullmatch(_tidy(text)):
        return abs(read_points(text))
    return read_rack(text, edition)


def read_overtime(text: str) -> int:
    """Seconds, from minutes or from minutes and seconds."""
    found = _TIME.fullmatch(_tidy(text).lstrip("+-") or "0")
    if not found:
        raise RefusedError(_("Give overtime as minutes and seconds, such as 1:30."))
    return 60 * int(found[1]) + int(found[2] or 0)


def read_setup(fields: Mapping[str, str]) -> Setup:
    """The set-up form. A field that is left out has its default."""
    edition = find_edition(fields.get("edition", "en"))
    players = read_number(fields.get("players", "2"), 0, limits.POINTS)
    if fields.get("kind") == Kind.DUPLICATE.value:
        return Setup(Kind.DUPLICATE, edition, players)
    return Setup(
        Kind.CLASSIC,
        edition,
        players,
        first=read_number(fields.get("first", "1"), 1, limits.POINTS),
        rules=(rules := RULES.get(fields.get("rules", ""), HOME)),
        tie_break="tie_break" in fields and not rules.tournament,
        clock_minutes=_read_clock(fields),
    )


def _read_clock(fields: Mapping[str, str]) -> int:
    if "clock" not in fields:
        return 0
    return read_number(fields.get("clock_minutes", ""), 1, limits.CLOCK_MINUTES)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text[: limits.TYPED_CHARACTERS]).translate(_DASHES).strip()
