"""The switch that has each word of a move checked against the list."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy

from sheets.live.parts import Context, MenuItem, Part, Region, Tap
from sheets.state.game_state import GameState
from sheets.state.word_lists import credit, lexicon_at_hand, list_name, required_list
from sheets.wording.refusals import RefusedError

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _switch(state: GameState, tap: Tap) -> GameState:
    return state.with_settings(word_check=not state.settings.word_check)


def _note_key(state: GameState) -> object:
    edition = state.edition
    return edition.id, lexicon_at_hand(edition) is None


def _note(state: GameState) -> Context:
    try:
        required_list(state.edition)
    except RefusedError as error:
        return {"problem": str(error)}
    return {"credit": credit(state.edition)}


def _item(action: str, label: "StrOrPromise", *, with_list: bool) -> MenuItem:
    return MenuItem(
        action,
        label,
        shown=lambda state: (list_name(state.edition) is not None) == with_list,
        checked=lambda state: state.settings.word_check,
    )


_ITEMS = (
    _item("word-check", gettext_lazy("Check words against the list"), with_list=True),
    _item(
        "word-check-no-list",
        gettext_lazy("Check words (this edition has no list)"),
        with_list=False,
    ),
)
TOOL = Part(
    actions={item.action: _switch for item in _ITEMS},
    regions={
        "word-check": Region(
            "tools/word_check.html", _note_key, _note, shown=lambda state: state.settings.word_check
        )
    },
    menu=_ITEMS,
)
