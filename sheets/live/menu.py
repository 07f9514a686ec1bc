"""The menu: where each item stands in it."""

from collections.abc import Iterable

from django.core.exceptions import ImproperlyConfigured

from sheets.live.parts import Context, MenuItem, Region
from sheets.state.game_state import GameState

# What players reach for most comes first in its group.
_GROUPS = {
    "turn": ("exchange", "challenge-off", "take-back", "penalty", "agreed", "earlier", "challenge"),
    "game": ("end", "new-game", "games", "redo", "names", "join", "lift", "clear", "show-paper"),
    "tools": ("find", "share-game", "print", "help"),
    "settings": ("word-check", "word-check-no-list", "lettered-rows", "offline"),
}


def menu_region(items: Iterable[MenuItem]) -> Region:
    """The region for a screen's items. Raises `ImproperlyConfigured` if one has no place."""
    by_action = {item.action: item for item in items}
    if unplaced := set(by_action).difference(*_GROUPS.values()):
        raise ImproperlyConfigured(f"The menu has no place for {sorted(unplaced)}.")

    def switches(state: GameState) -> dict[str, bool | None]:
        """The actions on offer, with whether each is switched on if it is a switch."""
        shown = (item for item in by_action.values() if item.shown(state))
        return {item.action: item.checked(state) if item.checked else None for item in shown}

    def context(state: GameState) -> Context:
        shown = switches(state)
        groups = {
            group: [(by_action[action], shown[action]) for action in actions if action in shown]
            for group, actions in _GROUPS.items()
        }
        return {"groups": [(group, rows) for group, rows in groups.items() if rows]}

    return Region("live/menu.html", switches, context)
