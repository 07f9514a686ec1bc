"""The whole page for each screen: the screen, the tools that are added to it, and the frame."""

from dataclasses import replace

from sheets import move_entry
from sheets.library import game_link, games, gcg_files
from sheets.live.menu import menu_region
from sheets.live.parts import Part, Region, has_ended, join
from sheets.printing import panel as printing
from sheets.screens.active import SCREENS, Screen, active_screen
from sheets.state.game_state import GameState
from sheets.tools import (
    clocks,
    finder,
    help,
    move_link,
    new_game,
    offline,
    players,
    tracker,
    word_check,
)

_ALWAYS = join(
    finder.TOOL,
    help.TOOL,
    move_link.TOOL,
    new_game.TOOL,
    offline.TOOL,
    tracker.TOOL,
    word_check.TOOL,
    game_link.TOOL,
    games.TOOL,
    gcg_files.TOOL,
    printing.TOOL,
)
_WITH_PLAYERS = join(_ALWAYS, clocks.TOOL, players.TOOL)

_NOTICE = Region(
    "live/notice.html",
    key=lambda state: state.notice and (state.notice, state.draft),
    context=lambda state: {"repeated": state.notice == move_entry.proposal(state).refusal},
)
_NOTHING = Region("", shown=lambda state: False)


def page_for(state: GameState) -> Part:
    """All that answers a tap on this state, and all that paints it."""
    return PAGES[active_screen(state)]


def _framed(inside: Part) -> Part:
    """With the menu, a way to close panels, and the notice in whichever layer is on top."""
    frame = Part(
        actions={
            "close": lambda state, tap: state.with_view(panel=None),
            "view-game": lambda state, tap: state.with_view(
                panel=None, replay=None, locked=has_ended(state)
            ),
            # The page opens its drawer by itself, but a stored tap may ask for it.
            "show-paper": lambda state, tap: state.with_event("sheet"),
        },
        regions={
            "menu-items": menu_region(inside.menu),
            "notice": replace(_NOTICE, shown=lambda state: not inside.open_panel(state)),
            "panel-notice": replace(_NOTICE, shown=lambda state: bool(inside.open_panel(state))),
        },
    )
    return join(inside, frame)


def _pages() -> dict[Screen, Part]:
    pages = {
        screen: _framed(join(own, _ALWAYS if screen is Screen.PRACTICE else _WITH_PLAYERS))
        for screen, own in SCREENS.items()
    }
    # A screen must also empty the regions that only the others fill.
    empty = {name: _NOTHING for page in pages.values() for name in page.regions}
    return {
        screen: replace(page, regions={**empty, **page.regions}) for screen, page in pages.items()
    }


PAGES = _pages()
