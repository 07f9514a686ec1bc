"""Help, as a panel and as a page."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from scoring.editions import EDITIONS, ENGLISH, Edition, find_edition
from scoring.errors import ScoringError
from sheets.live.parts import Context, MenuItem, Panel, Part
from sheets.live.posted import HtmxRequest
from sheets.state.view import PanelName
from sheets.tools.help_examples import examples
from sheets.wording.refusals import explain

_TOPICS = {
    "entering": gettext_lazy("Entering a move"),
    "scoring": gettext_lazy("Scoring"),
    "challenges": gettext_lazy("Challenges and mistakes"),
    "ending": gettext_lazy("The end of a game"),
    "duplicate": gettext_lazy("Duplicate games"),
    "clocks": gettext_lazy("Clocks"),
    "printing": gettext_lazy("Printing"),
    "letters": gettext_lazy("Letter values"),
}
"""Each topic's title, by the name of its template in templates/tools/help/topics."""


@require_safe
@vary_on_headers("HX-Request")
def guide(request: HtmxRequest) -> HttpResponse:
    """Help for the edition that the query names. An unknown one is said so, above the English."""
    edition, reason = ENGLISH, ""
    try:
        edition = find_edition(request.GET.get("edition", "").strip().lower() or ENGLISH.id)
    except ScoringError as error:
        reason = explain(error)
    context = examples() | _tile_set(edition) | {"topics": _TOPICS, "reason": reason}
    template = "tools/help/guide.html" if request.htmx else "tools/help/page.html"
    return render(
        request, template, context, status=HTTPStatus.NOT_FOUND if reason else HTTPStatus.OK
    )


def _tile_set(edition: Edition) -> Context:
    return {
        "edition": edition,
        "editions": EDITIONS.values(),
        "letters": [(face, value, edition.counts[face]) for face, value in edition.values.items()],
        "tiles": sum(edition.full_set.values()),
        "blank_only": ", ".join(sorted(edition.blank_only)),
    }


TOOL = Part(
    panels={PanelName.HELP: Panel("tools/help/panel.html", lambda state: state.edition.id)},
    menu=(MenuItem("help", gettext_lazy("Help")),),
)
