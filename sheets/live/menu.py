"""The menu, gathered from the active features."""

from itertools import groupby

from sheets.live.parts import Context, MenuItem, Region
from sheets.page import active_features
from sheets.state.game_state import Table

# What a table reaches for most comes first in its group.
_FIRST = ("exchange", "challenge-off", "take-back", "penalty", "end", "new-game", "games", "redo")


def _items(table: Table) -> list[MenuItem]:
    items: dict[str, MenuItem] = {}
    for feature in active_features(table):
        for item in feature.menu(table):
            items.setdefault(item.action, item)
    return list(items.values())


def _place(item: MenuItem) -> tuple[int, int]:
    return item.group, _FIRST.index(item.action) if item.action in _FIRST else len(_FIRST)


def _groups(table: Table) -> Context:
    groups = groupby(sorted(_items(table), key=_place), lambda item: item.group)
    return {"groups": [list(group) for _, group in groups]}


REGION = Region(
    "live/menu.html", lambda table: [(item.action, item.checked) for item in _items(table)], _groups
)
