"""Each player's ruling in the form that edits a round."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from scoring.duplicate.slips import slips_by_round
from scoring.lines import Decision, Ruling
from sheets.formats import limits
from sheets.live.parts import not_now
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError

_OPTIONS = {
    "": (None, False, gettext_noop("No ruling")),
    "warning": (Decision.WARNING, False, gettext_noop("Warning")),
    "penalty": (Decision.PENALTY, False, gettext_noop("Penalty")),
    "zero": (Decision.ZERO, False, gettext_noop("Zero")),
    "absent": (Decision.ABSENT, False, gettext_noop("Absent")),
    "conduct": (None, True, gettext_noop("Warning for conduct")),
    "warning-conduct": (Decision.WARNING, True, gettext_noop("Warning, and one for conduct")),
    "penalty-conduct": (Decision.PENALTY, True, gettext_noop("Penalty, and conduct warning")),
    "zero-conduct": (Decision.ZERO, True, gettext_noop("Zero, and conduct warning")),
}
_VALUES = {(decision, conduct): value for value, (decision, conduct, _label) in _OPTIONS.items()}


def options() -> list[tuple[str, str]]:
    """Each value of the field, with its label."""
    return [(value, _(label)) for value, (_decision, _conduct, label) in _OPTIONS.items()]


def chosen(state: GameState, number: int) -> dict[int, str]:
    """Each seat's value. An absence may have begun earlier, or been ended by a score."""
    slips = slips_by_round(state.sheet, max(1, min(number, limits.ROUNDS)))[-1]

    def value(seat: int) -> str:
        ruling = slips.rulings.get(seat, Ruling(number, seat))
        if ruling.decision is Decision.ABSENT:
            ruling = replace(ruling, decision=None)
        return "absent" if seat in slips.absent else _VALUES[ruling.decision, ruling.conduct]

    return {seat: value(seat) for seat in state.setup.seats}


def edits(
    state: GameState, number: int, fields: Mapping[str, str], rescored: Container[int]
) -> Iterator[Ruling]:
    """A line for each ruling that was changed, and for each zero that a new score lifts."""
    for seat, before in chosen(state, number).items():
        value = fields.get(f"ruling-{seat}", before)
        if value == before:
            decision, conduct, _label = _OPTIONS[before]
            if decision is Decision.ZERO and seat in rescored:
                yield Ruling(number, seat, None, conduct)
            continue
        if value not in _OPTIONS:
            raise not_now()
        decision, conduct, _label = _OPTIONS[value]
        if decision is Decision.ABSENT and fields.get(f"cell-{seat}", "").strip():
            message = _("Player %(seat)s has a score, and so is not absent. Empty the cell first.")
            raise RefusedError(message % {"seat": seat})
        yield Ruling(number, seat, decision, conduct)
