"""The club's page, a new night, a night's screen, and a change to a night."""

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.event.rounds import BYE_SPREAD
from sheets.club.changes import Change, UnconfirmedError, read_change
from sheets.club.forms import NewNightForm, ViewForm, cleaned
from sheets.club.paper import panel_context
from sheets.club.screen import screen_context
from sheets.formats import limits
from sheets.formats.event_document import read_event, write_event
from sheets.live.posted import Posted, member, takes_json
from sheets.wording.refusals import RefusedError


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    """The frame. The browser lists its nights in it, and posts one to have that shown."""
    context = {"bye_spread": BYE_SPREAD, "name_length": limits.NAME_LENGTH}
    return render(request, "club/page.html", context | {"paper": panel_context()})


@takes_json
def new_night(posted: Posted) -> HttpResponse:
    """The event of a night that has yet to be paired."""
    return JsonResponse({"event": write_event(NewNightForm(_form_data(posted)).event())})


@takes_json
def night(posted: Posted) -> HttpResponse:
    """A night's screen, with a line on the change that was just done, undone or redone."""
    event = read_event(posted.get("event"))
    context = screen_context(event, cleaned(ViewForm(_form_data(posted))))
    did = {"did": _described(member(posted, "did", "")), "way": member(posted, "way", "")}
    context |= did | {"name_length": limits.NAME_LENGTH}
    return HttpResponse(render_to_string("club/night.html", context))


@takes_json
def change(posted: Posted) -> HttpResponse:
    """The event after a change, or else the panel that must `ask` about it first."""
    event = read_event(posted.get("event"))
    try:
        return JsonResponse({"event": write_event(read_change(_form_data(posted)).apply(event))})
    except UnconfirmedError:
        return JsonResponse({"ask": posted["change"]})


def _form_data(posted: Posted) -> dict[str, str]:
    """The members that a field could hold, as the text that a form expects."""
    return {name: str(each) for name, each in posted.items() if isinstance(each, str | int)}


def _described(query: str) -> Change | None:
    """An undo step may be another release's, and is then undone without a word."""
    try:
        return read_change(QueryDict(query[: limits.TYPED_CHARACTERS * 5]))
    except RefusedError:
        return None
