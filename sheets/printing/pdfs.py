"""The standard blank sheets, which also come as files. tools/build_pdfs.py makes those."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.printing.orders import Order, read_order

PAPERS = {"A4": "A4", "Letter": "US Letter"}
"""Each paper's label, by the name that Chromium has for it."""

STANDARD: Mapping[Order, str] = {
    read_order("sheet", {"players": "2"}): "score-sheet-2-players",
    read_order("sheet", {"players": "3"}): "score-sheet-3-players",
    read_order("sheet", {"players": "4"}): "score-sheet-4-players",
    read_order("tiles", {}): "tile-tracking-english",
    read_order("duplicate", {}): "duplicate-sheet-4-players",
}


def pdf_path(order: Order, paper: str) -> str:
    """Where a standard sheet's file lies among the static files."""
    return f"pdf/{STANDARD[order]}-{paper.lower()}.pdf"


def downloads(order: Order) -> list[tuple[str, str]]:
    """Each paper's label and file, if this is a standard sheet."""
    single = replace(order, copies=1)
    return [(PAPERS[paper], pdf_path(single, paper)) for paper in PAPERS if single in STANDARD]
