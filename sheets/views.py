"""The page, and the one address that answers its taps."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import json_script
from django.views.decorators.http import require_safe

from scoring.sheet import Kind
from sheets.live import painting as screen
from sheets.live.dispatch import apply_taps
from sheets.live.posted import Posted, member, read_table, read_taps, takes_json
from sheets.state.game_state import Table
from sheets.state.history import shared_length


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """An empty board. The browser then posts its stored game, to have that painted."""
    table = Table()
    context = {"regions": screen.whole_screen(table), "flags": screen.page_flags(table)}
    response = render(request, "page.html", context)
    response["Cache-Control"] = "no-cache"
    return response


@takes_json
def tap(posted: Posted) -> HttpResponse:
    """Apply the posted taps. The reply is what to store, then the elements to swap in."""
    before = read_table(posted)
    table, done = apply_taps(before, read_taps(posted))
    state = {
        "done": done,
        "store": _to_store(before, table),
        "flags": screen.page_flags(table),
        "inputs": screen.input_values(table),
        "notice": table.notice,
        "events": table.events,
    }
    if table.settings != before.settings:
        state["settings"] = table.settings.write()
    if table.fresh:
        keep = before.setup.kind is not Kind.PRACTICE or before.history.holds_a_game
        state["fresh"] = {"keepLast": keep}
    elements = screen.changes(table, member(posted, "painted", {}))
    return HttpResponse(json_script(state, "state") + "".join(elements))


def _to_store(before: Table, after: Table) -> dict[str, Any]:
    """Only what changed, to keep a reply small: the sheet comes without the lines that it keeps."""
    changed: dict[str, Any] = {"draft": after.draft}
    if after.folds is not before.folds:
        kept = shared_length(before.folds.document["lines"], after.folds.document["lines"])
        kept = 0 if after.fresh else kept
        lines = after.folds.document["lines"][kept:]
        changed |= {"sheet": after.folds.document | {"lines": lines}, "keptLines": kept}
    if after.history is not before.history:
        changed |= {"history": after.history.write(), "roster": after.roster}
    return changed
