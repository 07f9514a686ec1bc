"""Solos, warnings, penalties and zeros, as a sheet, a print and a result show them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.duplicate import Round, Standing
from scoring.duplicate.rulings import NO_EXTRAS
from sheets.wording.scores import number, signed


class Mark(NamedTuple):
    """What stands beside a score: its letter, its name, and what it adds, if anything."""

    letter: str
    name: str
    points: str = ""


def marks(played: Round, seat: int) -> list[Mark]:
    """Those of one player in one round."""
    found = []
    if seat in played.absent:
        found.append(Mark(pgettext("absent", "A"), _("Absent")))
    extras = played.extras.get(seat, NO_EXTRAS)
    if extras.zeros:
        found.append(Mark(pgettext("zero", "Z"), _("Zero")))
    if extras.solos:
        found.append(Mark(pgettext("solo", "S"), _("Solo"), signed(extras.solo_points)))
    if extras.penalties:
        found.append(Mark(pgettext("penalty", "P"), _("Penalty"), signed(extras.penalty_points)))
    if extras.warnings:
        name = ngettext("Warning", "Warnings", extras.warnings)
        cost = signed(extras.warning_points) if extras.paid_warnings else ""
        found.append(Mark(pgettext("warning", "W") * extras.warnings, name, cost))
    return found


def breakdown(standing: Standing) -> list[str]:
    """How a total adds up, unless it is the moves' scores and no more."""
    extras = standing.extras
    if extras == NO_EXTRAS:
        return []
    solos, warnings = extras.solos, extras.warnings
    phrases = (
        (1, _("moves %(points)s"), number(standing.moves)),
        (
            solos,
            ngettext("%(count)s solo %(points)s", "%(count)s solos %(points)s", solos),
            signed(extras.solo_points),
        ),
        (
            warnings,
            ngettext("%(count)s warning %(points)s", "%(count)s warnings %(points)s", warnings)
            if extras.paid_warnings
            else ngettext("%(count)s warning", "%(count)s warnings", warnings),
            signed(extras.warning_points),
        ),
        (
            extras.penalties,
            ngettext(
                "%(count)s penalty %(points)s", "%(count)s penalties %(points)s", extras.penalties
            ),
            signed(extras.penalty_points),
        ),
        (extras.zeros, ngettext("%(count)s zero", "%(count)s zeros", extras.zeros), ""),
    )
    return [text % {"count": count, "points": points} for count, text, points in phrases if count]


def sum_rows(standings: Sequence[Standing]) -> list[tuple[str, list[str]]]:
    """The rows that lead up to the totals, each with its label and a figure for every player."""

    def figure(count: int, points: int) -> str:
        return f"{signed(points)} ({count})" if count else ""

    extras = [each.extras for each in standings]
    return [
        (_("Moves"), [number(each.moves) for each in standings]),
        (_("Solos"), [figure(each.solos, each.solo_points) for each in extras]),
        (_("Warnings"), [figure(each.warnings, each.warning_points) for each in extras]),
        (_("Penalties"), [figure(each.penalties, each.penalty_points) for each in extras]),
    ]
