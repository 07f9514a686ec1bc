"""What the players are in the middle of, kept by the browser between taps.

A draft is made of parts. Each is a frozen dataclass whose fields default to a string, an
integer, a boolean or a tuple of strings. Whatever does not fit falls back to its default, so a
stale draft never stops a game from opening.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from sheets.formats import limits

_MOST_ITEMS = 64


@dataclass(frozen=True)
class Part:
    """One part of the draft, stored under its `key`."""

    key: ClassVar[str]

    @classmethod
    def read(cls, data: Any) -> Self:
        """The part as stored."""
        if not data or not isinstance(data, dict):
            return cls()
        defaults = _defaults(cls)
        given = {name: tuple(each) if type(each) is list else each for name, each in data.items()}
        return cls(
            **{name: each for name, each in given.items() if _fits(each, defaults.get(name))}
        )

    def write(self) -> dict[str, Any]:
        """The fields that differ from their defaults, as the browser will post them back."""
        defaults = _defaults(type(self))
        changed = ((name, each) for name, each in vars(self).items() if each != defaults[name])
        return {name: list(each) if type(each) is tuple else each for name, each in changed}


@dataclass(frozen=True)
class View(Part):
    """What the screen is showing."""

    key = "view"

    mode: str = "board"
    """How moves are entered: board, words or points."""
    panel: str = ""
    line: int = -1
    """In a classic game, the line that the board is wound back to; -1 for the present."""
    round: int = 0
    """In a duplicate game, the round being entered; 0 for the one after the last top."""


@dataclass(frozen=True)
class Settings(Part):
    """Choices that outlast a game."""

    key = "settings"

    reading: str = "rack"
    """The reading last chosen where letters could be rack tiles or the whole word."""
    lettered_rows: bool = False
    word_check: bool = False


def _defaults(part: type[Part]) -> dict[str, Any]:
    return vars(part())


def _fits(value: Any, default: Any) -> bool:
    if default is None or type(value) is not type(default):
        return False
    if isinstance(value, tuple):
        return len(value) <= _MOST_ITEMS and all(_fits(each, "") for each in value)
    return not isinstance(value, str) or len(value) <= limits.TYPED_CHARACTERS
