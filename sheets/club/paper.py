"""What a night or a season gives to print, to copy and to save as CSV."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.event import tsh
from scoring.event.errors import EventError, Fault
from scoring.event.rounds import Event
from scoring.event.standings import high_game, season
from sheets.club import prints
from sheets.club.tables import round_context, standings_context
from sheets.formats import limits
from sheets.formats.document import DocumentError
from sheets.formats.event_document import read_event
from sheets.live.parts import Context
from sheets.live.posted import Posted, member, takes_json
from sheets.wording.event import explain_fault
from sheets.wording.refusals import RefusedError

_OF_A_ROUND: Mapping[str, Callable[[Context], list[SafeString]]] = {
    "pairings": prints.pairing_pages,
    "slips": prints.slip_pages,
    "sheets": prints.score_sheet_pages,
}


def panel_context() -> Context:
    """The limits and the keys by which the browser prepares what it posts."""
    return {
        "request_bytes": limits.REQUEST_BYTES,
        "name_length": limits.NAME_LENGTH,
        "file_bytes": tsh.MAX_BYTES,
        "too_large": explain_fault(EventError(Fault.TOO_LARGE)),
        "read_keys": tsh.READ_KEYS,
        "uncounted_keys": tsh.UNCOUNTED_KEYS,
    }


@takes_json
def night_sheet(posted: Posted) -> HttpResponse:
    """The pages of one `sheet` of an `event`: those of a `round`, or the standings up to it."""
    event, sheet = read_event(posted.get("event")), member(posted, "sheet", "")
    if sheet not in _OF_A_ROUND:
        so_far = event.rounds[: member(posted, "round", 0) or None]
        return _standings(standings_context(replace(event, rounds=so_far)))
    if not event.rounds:
        raise RefusedError(_("Pair the first round, and this will be ready."))
    listed = round_context(event, member(posted, "round", 0))
    if not (pages := _OF_A_ROUND[sheet](listed)):
        raise RefusedError(_("No game is played in this round."))
    return _preview(listed | {"pages": pages, "export": sheet == "pairings" and sheet})


@takes_json
def season_sheet(posted: Posted) -> HttpResponse:
    """The table of several `nights`, each an `event` with its players' numbers in the season."""
    nights = [_night(*each) for each in enumerate(member(posted, "nights", []), 1)]
    if not nights:
        raise RefusedError(_("Choose at least one night."))
    if len({each for _event, members in nights for each in members}) > limits.SEASON_PLAYERS:
        message = _("A season has at most %(limit)s players. Choose fewer nights.")
        raise RefusedError(message % {"limit": limits.SEASON_PLAYERS})
    ranked = season(nights)
    return _standings({"standings": ranked, "high_game": high_game(ranked), "nights": len(nights)})


def _night(number: int, posted: Any) -> tuple[Event, list[int]]:
    night = posted if isinstance(posted, dict) else {}
    members = [each for each in member(night, "members", []) if type(each) is int]
    with suppress(DocumentError):
        event = read_event(night.get("event"))
        if len(members) == len(set(members)) == event.players:
            return event, members
    message = _("Number %(number)s of the nights that count cannot be read. Leave it out.")
    raise RefusedError(message % {"number": number})


def _standings(ranked: Context) -> HttpResponse:
    return _preview(ranked | {"pages": prints.standings_pages(ranked), "export": "standings"})


def _preview(context: Context) -> HttpResponse:
    return JsonResponse({"html": render_to_string("club/prints/preview.html", context)})
