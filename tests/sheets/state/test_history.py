import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scoring.lines import End, Exchange, Pass, Play, Withdrawn
from sheets.formats.document import write_sheet
from sheets.live.dispatch import apply_taps
from sheets.live.parts import Tap
from sheets.live.posted import read_state
from sheets.page import page_for
from tests.support.printed_games import EVERY_KIND


class Reloading:
    """A browser that keeps nothing between requests but stored text."""

    def __init__(self, sheet):
        self.stored = json.dumps({"sheet": write_sheet(sheet)})

    def send(self, *taps):
        state, _ = apply_taps(read_state(json.loads(self.stored)), taps, page_for)
        record = {"sheet": state.folds.document, "draft": state.draft}
        self.stored = json.dumps(record | {"history": state.history.write()})
        return self

    @property
    def sheet(self):
        return read_state(json.loads(self.stored)).sheet


_EDITS = {
    "delete": [Tap("delete-line")],
    "insert a pass": [Tap("insert", "pass")],
    "insert points": [Tap("insert-move"), Tap("points"), Tap("type-points", "7"), Tap("add")],
    "insert a penalty": [Tap("penalty"), Tap("adjust", fields={"seat": "2", "amount": "5"})],
    "replace by a pass": [Tap("pass")],
    "replace by points": [Tap("points"), Tap("type-points", "33"), Tap("add")],
    "replace by fewer tiles": [Tap("erase"), Tap("add")],
    "replace by a word taken back": [Tap("take-back")],
}
_STEPS = st.sampled_from(["undo", "redo", "clear"]) | st.tuples(
    st.sampled_from(sorted(_EDITS)), st.integers(0, 20), st.booleans()
)


def _content(lines):
    """Lines without the seat and the points that a correction may pin on them."""
    unpinned = (replace(each, agreed=None) if isinstance(each, Play) else each for each in lines)
    turns = (Play, Pass, Exchange, Withdrawn)
    return [replace(each, seat=None) if isinstance(each, turns) else each for each in unpinned]


def _edit(browser, name, index, keeping):
    before = browser.sheet.lines
    index %= len(before)
    keeps = [Tap("keep-seats"), *(Tap("keep-points", str(each)) for each in range(len(before)))]
    taps = [Tap("review", str(index)), *_EDITS[name], *(keeps if keeping else [])]
    after = browser.send(*taps, Tap("save-correction"), Tap("present")).sheet.lines
    inserts = name.startswith("insert") or (name != "delete" and isinstance(before[index], End))
    later = before[index + (not inserts) :]
    if later and isinstance(later[-1], End) and not isinstance(after[-1], End):
        # Only the going-out play takes the ending with it.
        assert isinstance(before[index], Play)
        assert name in ("delete", "replace by a pass", "replace by a word taken back")
        later = later[:-1]
    if after != before:
        assert len(after) == index + (name != "delete") + len(later)
        assert after[:index] == before[:index]
        assert _content(after[len(after) - len(later) :]) == _content(later)


@given(st.lists(_STEPS, min_size=3, max_size=20))
def test_no_run_of_edits_and_undos_loses_a_line(steps):
    browser = Reloading(EVERY_KIND)
    past, future = [EVERY_KIND], []
    for step in steps:
        if step == "undo" and len(past) > 1:
            future.append(past.pop())
            browser.send(Tap("undo"))
        elif step == "redo" and future:
            past.append(future.pop())
            browser.send(Tap("redo"))
        elif step not in ("undo", "redo") and past[-1].lines:
            browser.send(Tap("clear")) if step == "clear" else _edit(browser, *step)
            if browser.sheet != past[-1]:
                past, future = [*past, browser.sheet], []
        assert browser.sheet == past[-1]
    for sheet in reversed(past[:-1]):
        assert browser.send(Tap("undo")).sheet == sheet
    for sheet in [*past[1:], *reversed(future)]:
        assert browser.send(Tap("redo")).sheet == sheet
