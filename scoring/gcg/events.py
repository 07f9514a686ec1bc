"""The grammar of an event line. Its tiles stay text, since the edition may not be known yet."""

import re
from dataclasses import dataclass
from enum import Enum

from scoring import limits
from scoring.gcg.reasons import DamageError, Fault

_LONGEST_EVENT = 400


class Form(Enum):
    """The kinds of event, with what each has between the rack and the score. Order matters."""

    CHALLENGE = r"\(challenge\)"
    TIME = r"\(time\)"
    PLAY = r"(?P<position>[0-9]{1,2}[A-Z]|[A-Z][0-9]{1,2}) (?P<tiles>[^\s+-]+)"
    WITHDRAWAL = "--"
    PASS = "-"
    EXCHANGE = r"-(?P<tiles>[^\s+-]+)"
    RACKS = r"\((?P<tiles>[^\s()]+)\)"


_NICK = re.compile(r"> ?(\S+) ?: ?(.*)")
_RACK = r"(?:(?P<rack>[^\s()+-]+) )?"
# Old tournament files list the crossing words after the total, and some files have no totals.
_TOTAL = r"(?: (?P<total>[+-]?[0-9]+)(?: .*)?| [^0-9+-].*)?"
_SCORE = rf"(?: (?P<score>(?:\+-|[+-])?[0-9]+){_TOTAL})?"
_PATTERNS = {form: re.compile(_RACK + form.value + _SCORE, re.IGNORECASE) for form in Form}


@dataclass(frozen=True, slots=True)
class Event:
    """One line that begins with `>`. `total` is `None` in files that keep no totals."""

    line: int
    nick: str
    form: Form
    rack: str
    position: str
    tiles: str
    score: int
    total: int | None

    @property
    def uses_turn(self) -> bool:
        """Whether the turn moves on."""
        return self.form in (Form.PLAY, Form.PASS, Form.EXCHANGE)

    @property
    def goes_out(self) -> bool:
        """Whether this gains the others' tiles. A player's own are lost, and written twice."""
        own = self.score < 0 or (self.rack and sorted(self.rack) == sorted(self.tiles))
        return self.form is Form.RACKS and not own


def read_event(number: int, line: str) -> Event:
    """The event on a line. Raises `DamageError` if it has none of the forms."""
    plain = " ".join(line.split())[:_LONGEST_EVENT]
    if not (parts := _NICK.fullmatch(plain)):
        raise DamageError(Fault.UNREADABLE)
    # Word processors turn a hyphen before a number into a minus sign or a dash.
    nick, rest = parts[1], re.sub("[−–]", "-", parts[2])
    for form, pattern in _PATTERNS.items():
        match = pattern.fullmatch(rest)
        if match and (match["score"] or form in (Form.PASS, Form.EXCHANGE)):
            found = match.groupdict("")
            score = int(found["score"].removeprefix("+") or 0)
            if abs(score) > limits.POINTS:
                raise DamageError(Fault.POINTS_OUT_OF_RANGE)
            return Event(
                line=number,
                nick=nick,
                form=form,
                rack="" if found["rack"] == "UNKNOWN" else found["rack"],
                position=found.get("position", ""),
                tiles=found.get("tiles", ""),
                score=score,
                total=int(found["total"]) if found["total"] else None,
            )
    raise DamageError(Fault.UNREADABLE)
