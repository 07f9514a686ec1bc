"""The club's page, a new night, a night's screen, and a change to a night."""

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.event.rounds import BYE_SPREAD, Event
from sheets.club.changes import Change, ResultsMissingError, read_change
from sheets.club.forms import NewNightForm, ViewForm, cleaned
from sheets.club.paper import panel_context
from sheets.club.posted import takes_event, takes_form
from sheets.club.screen import screen_context
from sheets.formats import limits
from sheets.formats.event_document import write_event
from sheets.wording.refusals import RefusedError


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    """The frame. The browser lists its nights in it, and posts one to have that shown."""
    context = {"bye_spread": BYE_SPREAD, "name_length": limits.NAME_LENGTH}
    return render(request, "club/page.html", context | {"paper": panel_context()})


@takes_form
def new_night(request: HttpRequest) -> HttpResponse:
    """The event of a night that has yet to be paired."""
    return JsonResponse({"event": write_event(NewNightForm(request.POST).event())})


@takes_event
def night(request: HttpRequest, event: Event) -> HttpResponse:
    """A night's screen, with a line on the change that was just done, undone or redone."""
    context = screen_context(event, cleaned(ViewForm(request.POST)))
    did = {"did": _described(request.POST.get("did", "")), "way": request.POST.get("way")}
    return render(request, "club/night.html", context | did | {"name_length": limits.NAME_LENGTH})


@takes_event
def change(request: HttpRequest, event: Event) -> HttpResponse:
    """The event after a change, or else the panel that must `ask` about it first."""
    try:
        return JsonResponse({"event": write_event(read_change(request.POST).apply(event))})
    except ResultsMissingError:
        return JsonResponse({"ask": "pair"})


def _described(query: str) -> Change | None:
    """An undo step may be another release's, and is then undone without a word."""
    try:
        return read_change(QueryDict(query[: limits.TYPED_CHARACTERS * 5]))
    except RefusedError:
        return None
