"""What the players are in the middle of, kept by the browser between taps.

A draft is made of parts. Each is a frozen dataclass whose fields all have defaults, and a field's
type says how it is stored. Whatever does not fit falls back to its default, so a stale draft never
stops a game from opening. Keys and field names are a released format: never rename one.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache, partial
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Self,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from sheets.formats import limits
from sheets.wording.refusals import RefusedError

IN_PANEL = "in-panel"
"""The key of a part that lasts only while its panel is open."""
_MOST_ITEMS = 64


class Codec(NamedTuple):
    """How a value is read from its stored form, and written to it."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any]


def as_text(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Codec:
    """For `Annotated`: a value that is stored as text. `read` raises if the text is no such."""
    return Codec(lambda stored: read(_plain(str, stored)), write)


NumberAsText = Annotated[int, as_text(int)]


@dataclass(frozen=True)
class DraftPart:
    """One part of the draft, stored under its `key`."""

    key: ClassVar[str]

    @classmethod
    def read(cls, data: Any) -> Self:
        """The part as stored."""
        codecs, values = cls._codecs(), {}
        for name, stored in data.items() if isinstance(data, dict) else ():
            try:
                values[name] = codecs[name].read(stored)
            except (LookupError, TypeError, ValueError, RefusedError):
                continue
        return cls(**values)

    def write(self) -> dict[str, Any]:
        """The fields that differ from their defaults, as the browser will post them back."""
        kind = type(self)
        changed = ((name, each) for name, each in vars(self).items() if each != getattr(kind, name))
        return {name: kind._codecs()[name].write(each) for name, each in changed}

    @classmethod
    @cache
    def _codecs(cls) -> dict[str, Codec]:
        types = get_type_hints(cls, include_extras=True)
        return {field.name: _codec(types[field.name]) for field in fields(cls)}


def _codec(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        codec: Codec = arguments[1]
        return codec
    if origin in (Union, UnionType):
        return _codec(arguments[0])  # `None` is always the default, and so is never stored.
    if origin is tuple:
        item = _codec(arguments[0])
        return Codec(
            lambda stored: tuple(map(item.read, _plain(list, stored))),
            lambda items: list(map(item.write, items)),
        )
    if issubclass(kind, Enum):
        return Codec(kind, lambda member: member.value)
    return Codec(partial(_plain, kind), lambda value: value)


def _plain(kind: type, stored: Any) -> Any:
    if type(stored) is not kind:
        raise TypeError(kind)
    most = _MOST_ITEMS if kind is list else limits.TYPED_CHARACTERS
    if isinstance(stored, str | list) and len(stored) > most:
        raise ValueError(most)
    return stored
