"""Halting at a move that does not go in, since the taps behind it belong to later turns.

The browser holds those taps with a goal, such as "turns 5", and sends them once it is reached.
"""

from dataclasses import dataclass

from scoring.duplicate.slips import unpacked
from scoring.lines import Place, Score, Top, Turn
from sheets import move_entry
from sheets.live.parts import Tap
from sheets.move_entry.board.unlaid import is_copying_the_board
from sheets.state.game_state import GameState

_WRITING = ("add", "enter", "next-round", "place", "ruling", "set-top")


@dataclass
class Holding:
    """Watches one request's taps. `reply` is what the browser is to be told."""

    goal: str
    """What the taps that the browser holds already are waiting for, if there are any."""
    reply: dict[str, str] | None = None

    def halts(self, before: GameState, tap: Tap, after: GameState) -> bool:
        """Whether the taps after this one must wait: to be held, or for those held to go first."""
        if after.folds is not before.folds:
            if self.goal and self.goal in (_count(after, "turns"), _count(after, "places")):
                self.reply = {"release": self.goal}
        elif _is_stuck(before, tap, after):
            unscored = tap.action == "place" or is_copying_the_board(after)
            goal = _count(after, "places" if unscored else "turns", more=1)
            self.reply = {"goal": goal, "mode": after.mode}
        return self.reply is not None


def _is_stuck(before: GameState, tap: Tap, after: GameState) -> bool:
    refused = bool(after.notice) and after.view == before.view
    asked = after.view.panel is not None
    writes = tap.action in _WRITING and not after.reviewing
    return writes and move_entry.is_begun(after) and (refused or asked)


def _count(state: GameState, what: str, more: int = 0) -> str:
    kind = Place if what == "places" else Turn | Score | Top
    return f"{what} {sum(isinstance(line, kind) for line in unpacked(state.sheet.lines)) + more}"
