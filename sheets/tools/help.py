"""Help, as a panel and as a page. The engine works out every figure in it."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from scoring.classic.ending import Settlement, settle
from scoring.editions import EDITIONS, ENGLISH, Edition, find_edition
from scoring.errors import ScoringError
from scoring.lines import End, Leftover
from scoring.rules import HOME, OVERTIME_POINTS_PER_MINUTE, WESPA, Rules
from scoring.sheet import Kind, Setup
from scoring.typed import score_typed
from scoring.words import BONUS
from sheets.formats.spelling import read_marked
from sheets.live.parts import Context, MenuItem, Panel, Part
from sheets.live.posted import HtmxRequest
from sheets.state.view import PanelName
from sheets.wording.refusals import explain
from sheets.wording.tiles import shown_tile

_MOVES = {
    "premiums": ["D:Q .:U .:I .:R t:K"],
    "crossing": ["t:X .:U", ".-:O t:X"],
    "bonus": [".:P .:L .:A D:Y .:E .:R .:S"],
}
_ENDING = End(went_out=1, leftovers=(Leftover(), Leftover(("X", "A"))))
_BEFORE = {1: 404, 2: 406}


@require_safe
@vary_on_headers("HX-Request")
def guide(request: HtmxRequest) -> HttpResponse:
    """Help for the edition that the query names. An unknown one is said so, above the English."""
    edition, reason = ENGLISH, ""
    try:
        edition = find_edition(request.GET.get("edition", "").strip().lower() or ENGLISH.id)
    except ScoringError as error:
        reason = explain(error)
    context = _help(edition) | {"editions": EDITIONS.values(), "reason": reason}
    template = "tools/help/guide.html" if request.htmx else "tools/help/page.html"
    return render(
        request, template, context, status=HTTPStatus.NOT_FOUND if reason else HTTPStatus.OK
    )


def _help(edition: Edition) -> Context:
    return {
        "edition": edition,
        "letters": [(face, value, edition.counts[face]) for face, value in edition.values.items()],
        "tiles": sum(edition.full_set.values()),
        "blank_only": ", ".join(sorted(edition.blank_only)),
        "moves": {name: _example(words) for name, words in _MOVES.items()},
        "bonus": BONUS,
        "home": _ending(HOME),
        "tournament": _ending(WESPA),
        "rules": WESPA,
        "per_minute": OVERTIME_POINTS_PER_MINUTE,
    }


def _example(written: list[str]) -> Context:
    words = [tuple(read_marked(each, ENGLISH) for each in word.split()) for word in written]
    return {
        "score": score_typed(words, ENGLISH),
        "words": [[shown_tile(each, ENGLISH) for each in word] for word in words],
    }


def _ending(rules: Rules) -> tuple[Settlement, ...]:
    return settle(_ENDING, _BEFORE, Setup(Kind.CLASSIC, players=2, rules=rules)).settlements


TOOL = Part(
    panels={PanelName.HELP: Panel("tools/help/panel.html", lambda state: state.edition.id)},
    menu=(MenuItem("help", gettext_lazy("Help")),),
)
