"""The club's page, and the night that it shows."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.event.rounds import Event
from sheets.club.paper import panel_context
from sheets.club.posted import takes_event
from sheets.club.tables import round_context, standings_context


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    """The frame. The browser lists its nights in it, and posts one to have that shown."""
    return render(request, "club/page.html", {"paper": panel_context()})


@takes_event
def night(request: HttpRequest, event: Event) -> HttpResponse:
    """A night's latest round and its standings."""
    latest = round_context(event, len(event.rounds)) if event.rounds else {}
    return render(request, "club/night.html", {"event": event} | latest | standings_context(event))
