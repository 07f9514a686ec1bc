"""Make the standard blank sheets into static/pdf, with Chromium: `python -m tools.build_pdfs`."""

import os
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import django
from playwright.sync_api import sync_playwright
from pypdf import PdfWriter

from tools.chromium import full_chromium

STATIC = Path(__file__).resolve().parent.parent / "static"
DIGEST = "/SourceDigest"
"""The entry in a file's metadata that tells whether it is current."""


def sources() -> dict[tuple[str, str], str]:
    """The whole document that each file is made from, by the file's path and its paper."""
    from sheets.printing.blanks import blank_pages
    from sheets.printing.pdfs import PAPERS, STANDARD, pdf_path

    styles = (STATIC / "css" / "print-sheets.css").read_text(encoding="utf-8")
    head = f'<!DOCTYPE html><html lang="en"><style>body {{ margin: 0 }} {styles}</style>'
    return {
        (pdf_path(order, paper), paper): head + "".join(blank_pages(order))
        for order in STANDARD
        for paper in PAPERS
    }


def digest(source: str) -> str:
    """A name for a document that does not depend on its layout as text."""
    return sha256("".join(source.split()).encode()).hexdigest()


def main() -> None:
    """Write every file."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    django.setup()
    documents = sources()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=full_chromium()).new_page()
        for (path, paper), source in documents.items():
            page.set_content(source)
            writer = PdfWriter(clone_from=BytesIO(page.pdf(format=paper)))
            title = Path(path).stem.replace("-", " ").capitalize()
            writer.metadata = {"/Title": title, "/Creator": "Scorekeeper", DIGEST: digest(source)}
            writer.write(STATIC / path)
            print(path)


if __name__ == "__main__":
    main()
