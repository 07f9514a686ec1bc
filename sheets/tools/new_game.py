"""Starting a sheet and clearing one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.editions import EDITIONS, find_edition
from scoring.rules import RULES
from scoring.sheet import PLAYERS, Kind, Setup, Sheet
from sheets import move_entry
from sheets.formats import limits
from sheets.forms import SetupForm
from sheets.live.parts import Context, MenuItem, Panel, Part, Tap, is_running, sheet_key
from sheets.state.game_state import GameState
from sheets.state.view import Mode, PanelName, View
from sheets.wording.refusals import RefusedError


def _practising(state: GameState) -> bool:
    return state.setup.kind is Kind.PRACTICE


def _start(state: GameState, tap: Tap) -> GameState:
    """A move tried out before there was a sheet comes along, and so may the tiles put down."""
    setup = SetupForm(tap.fields).setup()
    carries_on = _practising(state) and setup.edition is state.edition
    lines = state.sheet.lines if carries_on and "keep_tiles" in tap.fields else ()
    opened = state.for_another_game(Sheet(setup, lines))
    if carries_on and lines == state.sheet.lines:
        opened = replace(opened, draft=state.draft)
    keeps_mode = opened.draft or state.view.mode is Mode.POINTS
    return opened.with_draft(View(mode=state.view.mode) if keeps_mode else View())


def _clear(state: GameState, tap: Tap) -> GameState:
    cleared = state.with_sheet(Sheet(Setup(edition=state.edition)))
    return replace(cleared, draft={})


def _edition(state: GameState, tap: Tap) -> GameState:
    if not _practising(state):
        raise RefusedError(_("The edition stays fixed until the sheet is cleared."))
    return move_entry.cleared(state.with_sheet(Sheet(Setup(edition=find_edition(tap.value)))))


def _form(state: GameState) -> Context:
    return {
        "setup": replace(state.setup, kind=Kind.CLASSIC, players=2)
        if _practising(state)
        else state.setup,
        "editions": EDITIONS.values(),
        "rules": RULES,
        "counts": [
            (count, " ".join(kind.value for kind in Kind if count in PLAYERS[kind]))
            for count in PLAYERS[Kind.DUPLICATE]
        ],
        "has_tiles": _practising(state) and state.folds.board.tiles,
        "limits": limits,
    }


TOOL = Part(
    actions={"start": _start, "clear": _clear, "edition": _edition},
    panels={PanelName.NEW_GAME: Panel("tools/new_game.html", sheet_key, _form)},
    menu=(
        # The practice board and a result each have a button of their own for this.
        MenuItem(
            "new-game",
            gettext_lazy("New game"),
            lambda state: is_running(state) and not _practising(state),
        ),
        MenuItem(
            "clear",
            gettext_lazy("Clear the sheet"),
            shown=lambda state: not _practising(state),
            confirm=gettext_lazy("Tap again to clear"),
        ),
    ),
)
