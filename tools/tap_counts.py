"""Counting the taps that each task takes, by walking the real page through its hooks alone."""

from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import Locator, Page

_DOUBLE_TAP_MS = 520
_ELSEWHERE = """
    board words points pass exchange take-back place challenge penalty agreed earlier clear names
    end new-game games find share-game print export-gcg help word-check lettered-rows offline
"""


class Count(NamedTuple):
    """A task, the taps that it took, and the most that it may take."""

    task: str
    taps: int
    most: int


class _Thumb:
    def __init__(self, page: Page) -> None:
        self.page, self._taps = page, 0

    def shown(self, selector: str) -> Locator:
        layer = "dialog[open] " if self.page.locator("dialog[open]").count() else ""
        return self.page.locator(f"{layer}{selector}:visible").first

    def tap(self, selector: str) -> None:
        self.shown(selector).tap()
        self._taps += 1
        self.page.wait_for_selector("body:not([data-pending])")

    def reveal(self, action: str) -> None:
        revealer = f'[data-reveals~="{action}"]'
        for opener in (revealer, '[data-action="menu"]', revealer):
            if not self.shown(f'[data-action="{action}"]').count() and self.shown(opener).count():
                self.tap(opener)
        self.shown(f'[data-action="{action}"]').wait_for()

    def do(self, action: str) -> None:
        self.reveal(action)
        self.tap(f'[data-action="{action}"]')

    def counted(self, seen: str) -> int:
        """The taps since the last count, once they have brought something into sight."""
        self.page.locator(f"{seen}:visible").first.wait_for()
        taps, self._taps = self._taps, 0
        return taps

    def rest(self) -> None:
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)


def from_a_first_visit(page: Page) -> Iterator[Count]:
    """The page must be open, with nothing stored."""
    thumb = _Thumb(page)
    thumb.do("new-game")
    thumb.do("start")
    yield Count("Start a game from the first visit", thumb.counted("[data-total]"), 2)
    thumb.tap('[data-square="D8"]')
    for face in "TRAIN":
        thumb.tap(f'[data-key="{face}"]')
    entering = thumb.counted("[data-move-total]")
    yield Count("See a move's sum", thumb.counted("[data-sum]"), 0)
    thumb.do("add")
    added = entering + thumb.counted('[data-total="1"]:text-is("12")')
    yield Count("Add a move of five tiles", added, 7)
    thumb.do("sheet")
    yield Count("See the sheet", thumb.counted("[data-line]"), 1)
    thumb.rest()
    thumb.do("sheet")
    yield Count("Return to the move", thumb.counted("[data-key]"), 1)
    reaches = []
    for action in _ELSEWHERE.split():
        page.keyboard.press("Escape")
        thumb.reveal(action)
        reaches.append(1 + thumb.counted("body"))
    yield Count(f"Reach the farthest of {len(reaches)} other controls", max(reaches), 3)


def from_the_last_tile(page: Page) -> Iterator[Count]:
    """The page must show a game in which the last tile has just been played."""
    thumb = _Thumb(page)
    thumb.do("end")
    yield Count("Open the ending", thumb.counted('[data-action="finish"]'), 1)
    thumb.do("finish")
    thumb.counted("#result-heading")
    thumb.do("rematch")
    yield Count("Start a rematch", thumb.counted('[data-total="1"]:text-is("0")'), 1)
