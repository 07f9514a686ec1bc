"""Stepping through a finished game on its result's board. Nothing here can change the game."""

from collections.abc import Callable

from django.utils.translation import gettext_lazy

from scoring.sheet import Kind
from sheets.live.parts import Action, Context, MenuItem, Part, Region, Tap, has_ended, only_when
from sheets.screens.classic.end_draft import kept_on_reopening
from sheets.screens.duplicate.sheet import describe_top
from sheets.state.game_state import GameState
from sheets.wording.scores import entry_label, entry_points, signed


def _stops(state: GameState) -> list[int]:
    """Each value of `View.replay` at which there is something new to see."""
    if state.setup.kind is Kind.DUPLICATE:
        return [each.number for each in state.folds.duplicate.rounds] or [0]
    return [each.index + 1 for each in state.folds.classic.entries] or [0]


def _stop(state: GameState) -> int:
    """Which of the stops is showing."""
    stops = _stops(state)
    return stops.index(state.replayed) if state.replayed in stops else len(stops) - 1


def _going(to: Callable[[int, int], int]) -> Action:
    def go(state: GameState, tap: Tap) -> GameState:
        stops = _stops(state)
        at = to(_stop(state), len(stops) - 1)
        return state.with_view(replay=stops[max(0, min(at, len(stops) - 1))])

    return go


def _reopen(state: GameState, tap: Tap) -> GameState:
    reopened = state.with_sheet(state.sheet.reopened).with_view(replay=None, locked=False)
    return kept_on_reopening(state, reopened)


def _has_a_board(state: GameState) -> bool:
    return has_ended(state) and bool(state.folds.board.tiles)


def _step(state: GameState) -> Context:
    at = _stop(state)
    if state.setup.kind is Kind.DUPLICATE:
        played = state.folds.duplicate.round(at + 1)
        word = describe_top(state, played).get("word", "")
        return {"round": at + 1, "word": word, "points": played.top and signed(played.top.points)}
    if not (entries := state.folds.classic.entries):
        return {}
    entry = entries[at]
    return {
        "round": entry.round,
        "entry": entry,
        "word": entry_label(entry),
        "points": entry_points(entry),
    }


PART = Part(
    actions=only_when(
        has_ended,
        {
            "replay-first": _going(lambda at, last: 0),
            "replay-back": _going(lambda at, last: at - 1),
            "replay-on": _going(lambda at, last: at + 1),
            "replay-last": _going(lambda at, last: last),
            "reopen": _reopen,
        },
    ),
    regions={
        "way-back": Region(
            "screens/replay/way_back.html",
            shown=lambda state: has_ended(state) and state.view.locked,
        ),
        "replay-arrows": Region("screens/replay/arrows.html", shown=_has_a_board),
        "replay": Region(
            "screens/replay/bar.html",
            shown=_has_a_board,
            inner={
                "replay-step": Region(
                    "screens/replay/step.html",
                    lambda state: (state.folds.stamp, state.replayed),
                    _step,
                )
            },
        ),
    },
    menu=(MenuItem("reopen", gettext_lazy("Reopen the game"), has_ended),),
)
