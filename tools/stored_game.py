"""Opening a page on a given game."""

from collections.abc import Sequence

from playwright.sync_api import Page

_STORE = """async ([sheet, names]) => {
  const base = document.querySelector('script[src$="main.js"]').src;
  const records = await import(new URL("store/records.js", base));
  records.save("printed", { ...records.blankRecord(), sheet, rosters: [names] });
  records.rememberOpened("printed");
}"""


def show_game(page: Page, document: object, names: Sequence[str] = ()) -> None:
    """Store a sheet's document in an open page, and load the page again on it."""
    page.evaluate(_STORE, [document, list(names)])
    page.reload()
    page.wait_for_selector("body:not([data-pending])", state="attached")
