"""Everything that one request knows: the sheet, the draft, and what the taps so far did."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from django.utils.translation import gettext as _

from scoring import classic, duplicate
from scoring.board import Board
from scoring.editions import Edition
from scoring.lines import Line, Top, board_after
from scoring.sheet import Kind, Setup, Sheet
from scoring.tracking import Tracking, track
from sheets.formats import limits
from sheets.formats.document import Document, read_sheet, too_many_lines, write_line, write_sheet
from sheets.state.draft import Part, Settings, View
from sheets.state.history import History, State
from sheets.wording.refusals import RefusedError

_P = TypeVar("_P", bound=Part)
_T = TypeVar("_T")


@dataclass(frozen=True)
class Folds:
    """A sheet with its document. Each fold is made when first wanted, as most taps want few."""

    sheet: Sheet
    document: Document

    @classmethod
    def of(cls, sheet: Sheet) -> "Folds":
        """The folds of a sheet that has no document yet."""
        if len(sheet.lines) > limits.LINES:
            raise RefusedError(too_many_lines())
        return cls(sheet, write_sheet(sheet))

    @classmethod
    def read(cls, document: Any) -> "Folds":
        """The folds of a stored sheet. Raises `DocumentError` if it cannot be read."""
        return cls(read_sheet(document), document)

    @cached_property
    def stamp(self) -> int:
        """A number that changes when the sheet does."""
        return crc32(repr(self.document).encode())

    @cached_property
    def board(self) -> Board:
        """The board after the last line."""
        if self.sheet.setup.kind is Kind.DUPLICATE:
            return duplicate.board_in_round(self.sheet, limits.ROUNDS + 1)
        return board_after(self.sheet.lines)

    @cached_property
    def classic(self) -> classic.Game:
        """The sheet as a classic game."""
        return classic.fold(self.sheet)

    @cached_property
    def duplicate(self) -> duplicate.Game:
        """The sheet as a duplicate game."""
        return duplicate.fold(self.sheet)

    @cached_property
    def tracking(self) -> Tracking:
        """The tiles not yet played."""
        return track(self.sheet)


class Event(NamedTuple):
    """Something for the page to do, which it hears as `scorekeeper:<name>`."""

    name: str
    detail: Any = None


@dataclass(frozen=True)
class Table:
    """The state that a tap turns into the next one."""

    folds: Folds = field(default_factory=lambda: Folds.of(Sheet()))
    draft: Mapping[str, Any] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    history: History = field(default_factory=History)
    roster: int = 0
    notice: str = ""
    """Why a tap was refused."""
    events: tuple[Event, ...] = ()
    fresh: bool = False
    """Whether this is another game, which the browser stores beside the last."""
    _memo: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def sheet(self) -> Sheet:
        """The game."""
        return self.folds.sheet

    @property
    def setup(self) -> Setup:
        """How the game was set up."""
        return self.folds.sheet.setup

    @property
    def edition(self) -> Edition:
        """The tile set in use."""
        return self.folds.sheet.setup.edition

    @cached_property
    def view(self) -> View:
        """What the screen is showing."""
        return self.get(View)

    @cached_property
    def mode(self) -> str:
        """How moves are entered. An edition with a board of its own has no board view."""
        if self.view.mode in ("words", "points"):
            return self.view.mode
        return "board" if self.edition.standard_board else "words"

    @cached_property
    def reviewing(self) -> bool:
        """Whether a classic game is wound back to one of its lines."""
        return self.setup.kind is Kind.CLASSIC and 0 <= self.view.line <= len(self.sheet.lines)

    @cached_property
    def round(self) -> int:
        """The duplicate round being entered."""
        tops = (line.round for line in self.sheet.lines if isinstance(line, Top))
        return min(max(self.view.round, 0) or max(tops, default=0) + 1, limits.ROUNDS)

    @cached_property
    def board(self) -> Board:
        """The board that the draft move is made on."""
        if self.reviewing:
            return board_after(self.sheet.lines[: self.view.line])
        if self.setup.kind is Kind.DUPLICATE and not self.sheet.end:
            return duplicate.board_in_round(self.sheet, self.round)
        return self.folds.board

    def get(self, part: type[_P]) -> _P:
        """One part of the draft."""
        if part not in self._memo:
            self._memo[part] = part.read(self.draft.get(part.key))
        found: _P = self._memo[part]
        return found

    def set(self, *parts: Part) -> "Table":
        """The table with these parts of the draft replaced."""
        draft = {**self.draft, **{part.key: part.write() for part in parts}}
        return replace(self, draft={key: part for key, part in draft.items() if part})

    def showing(self, **changes: Any) -> "Table":
        """The table with these fields of its `View` changed."""
        return self.set(replace(self.view, **changes))

    def choosing(self, **changes: Any) -> "Table":
        """The table with these fields of its `Settings` changed."""
        return replace(self, settings=replace(self.settings, **changes))

    def telling(self, name: str, detail: Any = None) -> "Table":
        """The table with an event for the page."""
        return replace(self, events=(*self.events, Event(name, detail)))

    def remarking(self, sentence: str) -> "Table":
        """The table with a passing remark, for a tap whose effect would be easy to miss."""
        return self.telling("remark", sentence)

    def changed(self, sheet: Sheet, *, roster: int | None = None) -> "Table":
        """The table with its sheet changed, as one step that can be undone."""
        return self._stepped(Folds.of(sheet), self.roster if roster is None else roster)

    def with_lines(self, *lines: Line) -> "Table":
        """The table with lines added to a game that is still running, as one step."""
        if self.reviewing:
            raise RefusedError(_("The board shows an earlier turn. Tap Back first."))
        if self.sheet.end:
            raise RefusedError(_("The game has ended. Undo reopens it."))
        if len(self.sheet.lines) + len(lines) > limits.LINES:
            raise RefusedError(too_many_lines())
        document = self.folds.document
        document = document | {"lines": [*document["lines"], *map(write_line, lines)]}
        return self._stepped(Folds(self.sheet.with_lines(*lines), document), self.roster)

    def opening(self, sheet: Sheet) -> "Table":
        """A table for another game, which leaves this one stored as it is."""
        return Table(Folds.of(sheet), settings=self.settings, fresh=True)

    def undone(self) -> "Table":
        """The table one step back."""
        return self._restored(*self.history.undo(self._state))

    def redone(self) -> "Table":
        """The table one step forward again."""
        return self._restored(*self.history.redo(self._state))

    @property
    def _state(self) -> State:
        return State(self.folds.document, self.roster)

    def _stepped(self, folds: Folds, roster: int) -> "Table":
        after = State(folds.document, roster)
        if after == self._state:
            return self
        history = self.history.recorded(self._state, after)
        return replace(self, folds=folds, roster=roster, history=history)

    def _restored(self, history: History, state: State) -> "Table":
        return replace(self, folds=Folds.read(state.document), roster=state.roster, history=history)


def once_per_table(function: Callable[[Table], _T]) -> Callable[[Table], _T]:
    """Remember the function's result for as long as the table lasts, which is one request."""

    @wraps(function)
    def remembered(table: Table) -> _T:
        if function not in table._memo:
            table._memo[function] = function(table)
        result: _T = table._memo[function]
        return result

    return remembered
