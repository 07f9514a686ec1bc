"""Help, as a panel and as a page."""

from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from scoring.editions import EDITIONS, Edition, find_edition
from scoring.errors import ScoringError
from scoring.formulas import NORMAL
from scoring.house_rules import BY_THE_BOOK
from scoring.rematch import head_starts
from sheets.forms import HouseRulesForm, read_formula, rules_query
from sheets.live.parts import Context, MenuItem, Panel, Part
from sheets.live.posted import HtmxRequest
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.tools.help_examples import examples
from sheets.wording.formulas import formula_line
from sheets.wording.house_rules import rules_line
from sheets.wording.languages import usual_edition
from sheets.wording.refusals import RefusedError, explain

_TOPICS = {
    "entering": gettext_lazy("Entering a move"),
    "scoring": gettext_lazy("Scoring"),
    "challenges": gettext_lazy("Challenges and mistakes"),
    "ending": gettext_lazy("The end of a game"),
    "house": gettext_lazy("House rules and players"),
    "duplicate": gettext_lazy("Duplicate games"),
    "club": gettext_lazy("A club night"),
    "clocks": gettext_lazy("Clocks"),
    "printing": gettext_lazy("Printing"),
    "letters": gettext_lazy("Letter values"),
}
"""Each topic's title, by the name of its template in templates/tools/help/topics."""


@require_safe
@vary_on_headers("HX-Request")
def guide(request: HtmxRequest) -> HttpResponse:
    """Help for the query's edition and rules. A fault is said so, above the defaults."""
    edition, house, formula, reason = usual_edition(), BY_THE_BOOK, NORMAL, ""
    try:
        edition = find_edition(request.GET.get("edition", "").strip().lower() or edition.id)
        formula = read_formula(request.GET.get("formula", ""))
        house = (
            HouseRulesForm(request.GET.dict()).house() if formula == NORMAL else formula.move_rules
        )
    except (ScoringError, RefusedError) as error:
        reason = explain(error)
    asked = request.GET
    rules = formula_line(formula) or rules_line(
        house, tie_break="tie_break" in asked, head_start="head_start" in asked
    )
    context = (
        examples(house) | _tile_set(edition) | {"topics": _TOPICS, "reason": reason, "rules": rules}
    )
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


def _panel(state: GameState) -> Context:
    chosen = {"tie_break": state.setup.tie_break, "head_start": head_starts(state.sheet)}
    query = {"edition": state.edition.id} | rules_query(state.setup.house, state.setup.formula)
    return {"query": urlencode(query | {name: "on" for name in chosen if chosen[name]})}


TOOL = Part(
    panels={PanelName.HELP: Panel("tools/help/panel.html", _panel, _panel)},
    menu=(MenuItem("help", gettext_lazy("Help")),),
)
