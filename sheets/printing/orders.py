"""What to print, as an address or the print panel asks for it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.editions import EDITIONS
from scoring.sheet import PLAYERS, Kind
from sheets.fields import read_number
from sheets.wording.refusals import RefusedError

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

HEADING_LENGTH = 60


class Option(NamedTuple):
    """A parameter of a sheet: a whole number in a range, an edition's id, or else text."""

    name: str
    label: "StrOrPromise"
    default: str = ""
    numbers: range | None = None
    choices: Mapping[str, "StrOrPromise"] | None = None


def _players(kind: Kind, default: str) -> Option:
    choices = {str(count): str(count) for count in PLAYERS[kind]}
    return Option("players", gettext_lazy("Players"), default, PLAYERS[kind], choices)


def _rounds(default: str) -> Option:
    return Option("rounds", gettext_lazy("Rounds"), default, range(1, 101))


_EDITIONS = {edition.id: edition.name for edition in EDITIONS.values()}
_TRACKING = Option(
    "tracking", gettext_lazy("Tile tracking"), choices={"": gettext_lazy("None"), **_EDITIONS}
)

COMMON = (
    Option("heading", gettext_lazy("Heading")),
    Option("copies", gettext_lazy("Copies"), "1", range(1, 101)),
)
BLANKS: Mapping[str, tuple[Option, ...]] = {
    "sheet": (_players(Kind.CLASSIC, "2"), _rounds("20"), _TRACKING),
    "tiles": (Option("edition", gettext_lazy("Edition"), "en", choices=_EDITIONS),),
    "duplicate": (_players(Kind.DUPLICATE, "4"), _rounds("25")),
}
"""The blank sheets, each with the options that it has besides the common ones."""
GAME = "game"


@dataclass(frozen=True)
class Order:
    """A blank sheet or `GAME`, with its options. Those that it does not have are empty."""

    sheet: str
    heading: str = ""
    copies: int = 1
    players: int = 0
    rounds: int = 0
    tracking: str = ""
    edition: str = ""

    @property
    def address(self) -> str:
        """The page of a blank sheet. It spells out defaults, which a bookmark must outlast."""
        values = {each.name: getattr(self, each.name) for each in options_of(self.sheet)}
        query = urlencode({name: value for name, value in values.items() if value})
        return f"{reverse(f'print-{self.sheet}')}?{query}"


def options_of(sheet: str) -> tuple[Option, ...]:
    """Every option of a sheet."""
    return (*BLANKS.get(sheet, ()), *COMMON)


def read_order(sheet: str, texts: Mapping[str, str]) -> Order:
    """An option that is missing or empty has its default. `RefusedError` names a bad one."""
    values = {}
    for option in options_of(sheet):
        try:
            values[option.name] = _read(option, _one_line(texts.get(option.name, "")))
        except RefusedError as error:
            message = _("%(option)s: %(problem)s") % {"option": option.label, "problem": error}
            raise RefusedError(message) from None
    return Order(sheet, **values)


def _read(option: Option, text: str) -> Any:
    text = text or option.default
    if option.numbers:
        return read_number(text, option.numbers[0], option.numbers[-1])
    if option.choices:
        if text.lower() not in option.choices:
            message = _("There is no edition called “%(text)s”. Choose from %(editions)s.")
            raise RefusedError(message % {"text": text[:20], "editions": ", ".join(EDITIONS)})
        return text.lower()
    if len(text) > HEADING_LENGTH:
        message = _("There is room for %(most)s characters, and this has %(count)s.")
        raise RefusedError(message % {"most": HEADING_LENGTH, "count": len(text)})
    return text


def _one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(each) == "Cc" else each for each in text)
    return " ".join(unicodedata.normalize("NFC", spaced).split())
