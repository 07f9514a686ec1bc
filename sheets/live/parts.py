"""What a part of the page is made of: the taps that it answers and the regions that it paints."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from django.urls import URLPattern

from scoring.board import Placed
from sheets.state.game_state import Table

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Context = dict[str, Any]


@dataclass(frozen=True)
class Tap:
    """A button's `data-action` and `data-value`, with the fields of its form."""

    action: str
    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)


Action = Callable[[Table, Tap], Table]
"""Answers a tap. Raising `ScoringError` or `RefusedError` leaves the table as it was."""


@dataclass(frozen=True)
class Region:
    """A piece of the page, sent only when its `key` differs from that of what is on the screen.

    `key` runs on every tap, so it must be cheap, and its `repr` must cover all that `context`
    reads. The template also gets `table`. A region `inside` another, or inside `panel:<name>`,
    fills the empty element there that has its id.
    """

    template: str
    key: Callable[[Table], object] = lambda table: None
    context: Callable[[Table], Context] = lambda table: {}
    inside: str = ""


class Group(IntEnum):
    """The menu's sections, in order."""

    TURN = 1
    GAME = 2
    TOOLS = 3
    SETTINGS = 4


class MenuItem(NamedTuple):
    """A button in the menu. With `checked` it is a switch; with `confirm` it takes two taps."""

    group: Group
    action: str
    label: "StrOrPromise"
    checked: bool | None = None
    confirm: "StrOrPromise" = ""


@dataclass(frozen=True)
class Feature:
    """One part of the page. Where active features name the same thing, the first listed wins."""

    active: Callable[[Table], bool] = lambda table: True
    actions: Mapping[str, Action] = field(default_factory=dict)
    regions: Mapping[str, Region] = field(default_factory=dict)
    panels: Mapping[str, Region] = field(default_factory=dict)
    """Dialogs. A tap whose action is a panel's name opens it."""
    menu: Callable[[Table], Iterable[MenuItem]] = lambda table: ()
    inputs: Callable[[Table], Mapping[str, str]] = lambda table: {}
    """Text by input id. Inputs are filled, not swapped, or a phone's keyboard would close."""
    overlay: Callable[[Table], Iterable[tuple[Placed, str]]] = lambda table: ()
    """Tiles to show over the board, each with a CSS class."""
    urls: tuple[URLPattern, ...] = ()
    styles: tuple[str, ...] = ()
    """Names of files in static/css that join the page's stylesheet."""
