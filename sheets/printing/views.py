"""The blank sheets as plain pages, which can be bookmarked and need no JavaScript."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from sheets.formats import limits
from sheets.printing.blanks import blank_pages
from sheets.printing.orders import HEADING_LENGTH, options_of, read_order
from sheets.printing.pdfs import downloads
from sheets.wording.refusals import RefusedError

_TITLES = {
    "sheet": gettext_lazy("Score sheet"),
    "tiles": gettext_lazy("Tile tracking sheet"),
    "duplicate": gettext_lazy("Duplicate sheet"),
}


@require_safe
def blank_sheet(request: HttpRequest, sheet: str) -> HttpResponse:
    """Every copy of a sheet, under a form for its options. A refusal keeps the form as it was."""
    texts = {each.name: request.GET.get(each.name, "") for each in options_of(sheet)}
    page = {"title": _TITLES[sheet], "heading_length": HEADING_LENGTH}
    try:
        order = read_order(sheet, texts)
        pages = blank_pages(order)
    except RefusedError as error:
        fields = [(each, texts[each.name][: limits.TYPED_CHARACTERS]) for each in options_of(sheet)]
        refusal = {"fields": fields, "problem": error}
        return render(request, "printing/page.html", page | refusal, status=HTTPStatus.BAD_REQUEST)
    shown = {
        "fields": [(each, str(getattr(order, each.name))) for each in options_of(sheet)],
        "order": order,
        "pages": pages * order.copies,
        "downloads": downloads(order),
    }
    return render(request, "printing/page.html", page | shown)


URLS = (
    path("print/classic/", blank_sheet, {"sheet": "sheet"}, name="print-sheet"),
    path("print/tracking/", blank_sheet, {"sheet": "tiles"}, name="print-tiles"),
    path("print/duplicate/", blank_sheet, {"sheet": "duplicate"}, name="print-duplicate"),
)
