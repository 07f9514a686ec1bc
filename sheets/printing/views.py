"""The sheets, as the panel's preview or as pages that can be bookmarked and need no script."""

from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from sheets.live.parts import Context
from sheets.live.posted import HtmxRequest, json_object, read_state
from sheets.printing.blanks import blank_pages
from sheets.printing.forms import FORMS, PrintForm
from sheets.printing.games import game_pages
from sheets.printing.orders import Printable
from sheets.printing.pdfs import downloads
from sheets.wording.refusals import RefusedError

_TITLES = {
    Printable.CLASSIC: gettext_lazy("Score sheet"),
    Printable.TRACKING: gettext_lazy("Tile tracking sheet"),
    Printable.DUPLICATE: gettext_lazy("Duplicate sheet"),
}


@require_safe
@vary_on_headers("HX-Request")
def blank_sheet(request: HtmxRequest, sheet: Printable) -> HttpResponse:
    """One copy as a preview, or every copy under a form that a refusal leaves as it was."""
    form = FORMS[sheet](request.GET)
    context = _blank(form)
    if request.htmx:
        return render(request, "printing/preview.html", context)
    context |= {"title": _TITLES[sheet], "form": form}
    status = HTTPStatus.BAD_REQUEST if "problem" in context else HTTPStatus.OK
    return render(request, "printing/page.html", context, status=status)


@require_POST
@never_cache
def game_sheet(request: HttpRequest) -> HttpResponse:
    """The preview of a game's own sheet. The game is posted, so that no address holds it."""
    context: Context
    try:
        state = read_state(json_object(request.POST.get("game", "").encode()))
        order = PrintForm(request.POST).order()
        context = {"order": order, "pages": game_pages(order, state)}
    except RefusedError as error:
        context = {"problem": error}
    except RequestDataTooBig:
        context = {"problem": _("This game is too long to be printed.")}
    return render(request, "printing/preview.html", context)


def _blank(form: PrintForm) -> Context:
    try:
        order = form.order()
        pages = blank_pages(order)
    except RefusedError as error:
        return {"problem": error}
    return {
        "order": order,
        "pages": pages,
        "every_copy": pages * order.copies,
        "downloads": downloads(order),
    }
