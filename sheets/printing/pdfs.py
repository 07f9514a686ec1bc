"""The standard blank sheets, which also come as files. tools/build_pdfs.py makes those."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.printing.forms import ClassicForm, DuplicateForm, TrackingForm
from sheets.printing.orders import Order
from sheets.wording.languages import current_language

PAPERS = {"A4": "A4", "Letter": "US Letter"}
"""Each paper's label, by the name that Chromium has for it."""

STANDARD: Mapping[Order, str] = {
    ClassicForm({"players": "2"}).order(): "score-sheet-2-players",
    ClassicForm({"players": "3"}).order(): "score-sheet-3-players",
    ClassicForm({"players": "4"}).order(): "score-sheet-4-players",
    TrackingForm({"edition": "en"}).order(): "tile-tracking-english",
    DuplicateForm({}).order(): "duplicate-sheet-4-players",
}


def pdf_path(order: Order, paper: str) -> str:
    """Where a standard sheet's file lies among the static files."""
    return f"pdf/{STANDARD[order]}-{paper.lower()}.pdf"


def downloads(order: Order) -> list[tuple[str, str]]:
    """Each paper's label and file, if this is a standard sheet. The files are in English."""
    if current_language() != "en":
        return []
    single = replace(order, copies=1)
    return [(PAPERS[paper], pdf_path(single, paper)) for paper in PAPERS if single in STANDARD]
