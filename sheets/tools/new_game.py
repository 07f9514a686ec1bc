"""Starting and clearing a sheet, and the board that works without one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.editions import EDITIONS, find_edition
from scoring.rules import RULES
from scoring.sheet import PLAYERS, Kind, Setup, Sheet
from sheets import move_entry as entry
from sheets.fields import read_setup
from sheets.formats import limits
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.state.draft import View
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_NEW_GAME = MenuItem(Group.GAME, "new-game", gettext_lazy("New game"))
_CLEAR = MenuItem(
    Group.GAME, "clear", gettext_lazy("Clear the sheet"), confirm=gettext_lazy("Tap again to clear")
)


def _practising(table: Table) -> bool:
    return table.setup.kind is Kind.PRACTICE


def _start(table: Table, tap: Tap) -> Table:
    """A move tried out before there was a sheet comes along, and so may the tiles put down."""
    setup = read_setup(tap.fields)
    carries_on = _practising(table) and setup.edition is table.edition
    lines = table.sheet.lines if carries_on and "keep_tiles" in tap.fields else ()
    opened = table.opening(Sheet(setup, lines))
    if carries_on and lines == table.sheet.lines:
        opened = replace(opened, draft=table.draft)
    keeps_mode = opened.draft or table.view.mode == "points"
    return opened.set(View(mode=table.view.mode) if keeps_mode else View())


def _clear(table: Table, tap: Tap) -> Table:
    cleared = table.changed(Sheet(Setup(edition=table.edition)))
    return replace(cleared, draft={})


def _edition(table: Table, tap: Tap) -> Table:
    if not _practising(table):
        raise RefusedError(_("The edition stays fixed until the sheet is cleared."))
    return entry.cleared(table.changed(Sheet(Setup(edition=find_edition(tap.value)))))


def _form(table: Table) -> Context:
    return {
        "setup": replace(table.setup, kind=Kind.CLASSIC, players=2)
        if _practising(table)
        else table.setup,
        "editions": EDITIONS.values(),
        "rules": RULES,
        "counts": [
            (count, " ".join(kind.value for kind in Kind if count in PLAYERS[kind]))
            for count in PLAYERS[Kind.DUPLICATE]
        ],
        "has_tiles": _practising(table) and table.folds.board.tiles,
        "limits": limits,
    }


def _menu(table: Table) -> tuple[MenuItem, ...]:
    if _practising(table):
        return ()
    return (_CLEAR,) if table.sheet.end else (_NEW_GAME, _CLEAR)


FEATURE = Feature(
    actions={"start": _start, "clear": _clear, "edition": _edition},
    regions={
        "totals": Region(
            "screens/practice/welcome.html",
            lambda table: (table.edition.id, table.view.panel == ""),
            lambda table: {"editions": EDITIONS.values()},
        ),
        "latest": Region("screens/practice/hint.html", lambda table: table.mode),
        "commit": Region("screens/practice/commit.html", lambda table: table.mode),
    },
    panels={"new-game": Region("tools/new_game.html", lambda table: table.folds.stamp, _form)},
    menu=_menu,
)
