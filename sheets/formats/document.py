"""The stored form of a sheet, as JSON values. docs/storage.md describes it."""

from typing import Any

from django.utils.translation import gettext as _

from scoring.editions import EDITIONS, Edition
from scoring.formulas import FORMULAS, NORMAL
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lines import (
    End,
    Line,
)
from scoring.moves import GridMove
from scoring.rules import HOME, RULES
from scoring.sheet import Kind, PublishedRound, Setup, Sheet
from sheets.formats import limits
from sheets.formats.codecs import (
    LINES_OF,
    Document,
    of_type,
    read_grid,
    read_rack,
    read_record,
    whole,
    write_fields,
    write_grid,
    write_rack,
)
from sheets.formats.versions import NEWEST_VERSION, VERSION, versioned
from sheets.wording.refusals import RefusedError
from sheets.wording.scores import grouped

# An undo step holds a set-up but no version, and an older release knows no rules by these names.
_HOUSE = "house"
_FORMULA = "formula"


class DocumentError(RefusedError):
    """A stored game that cannot be read. The browser keeps it as it is."""


def write_sheet(sheet: Sheet) -> Document:
    """The document for a sheet."""
    lines = [write_line(line) for line in sheet.lines]
    return versioned({"version": VERSION, "setup": _write_setup(sheet.setup), "lines": lines})


def write_line(line: Line) -> Document:
    """One line of a document. Fields that have their default are left out."""
    return {"line": type(line).__name__.lower(), **write_fields(line)}


def read_sheet(document: Any) -> Sheet:
    """The sheet in a document. Raises `DocumentError` for anything that is not one."""
    try:
        if whole(document["version"], 1, float("inf")) > NEWEST_VERSION:
            raise DocumentError(_("This game was saved by a newer version of Scorekeeper."))
        setup = _read_setup(document["setup"])
        lines = of_type(document["lines"], list)
    except (LookupError, TypeError, ValueError):
        raise DocumentError(_("This game is damaged: its set-up cannot be read.")) from None
    if len(lines) > limits.LINES:
        raise DocumentError(too_many_lines())
    return Sheet(setup, _read_lines(lines, setup))


def write_house(house: HouseRules) -> Document:
    """The rules that are not the book's."""
    return write_fields(house)


def read_house(data: Any) -> HouseRules:
    """The inverse of `write_house`. Raises `LookupError`, `TypeError` or `ValueError`."""
    return read_record(HouseRules, data, Setup())


def too_many_lines() -> str:
    """The sentence for a sheet that is over the limit."""
    return _("A sheet holds at most %(limit)s lines.") % {"limit": grouped(limits.LINES)}


def _write_setup(setup: Setup) -> Document:
    written: Document = {
        "kind": setup.kind.value,
        "edition": setup.edition.id,
        "players": setup.players,
        "first": setup.first,
        "rules": setup.rules.id,
        "tie_break": setup.tie_break,
        "clock_minutes": setup.clock_minutes,
    }
    if setup.house != BY_THE_BOOK:
        written |= {"rules": _HOUSE, _HOUSE: write_house(setup.house)}
    if setup.formula != NORMAL or setup.solos or setup.published:
        written |= {"rules": _FORMULA, _FORMULA: setup.formula.id}
    if setup.solos:
        written["solos"] = True
    if setup.published:
        written["published"] = [
            {"rack": write_rack(rack), "top": write_grid(top.tiles)}
            for rack, top in setup.published
        ]
    if setup.latecomers:
        written["latecomers"] = setup.latecomers
    return written


def _read_setup(data: Any) -> Setup:
    house, formula = data["rules"] == _HOUSE, data["rules"] == _FORMULA
    edition = EDITIONS[data["edition"]]
    return Setup(
        kind=Kind(data["kind"]),
        edition=edition,
        players=of_type(data["players"], int),
        first=of_type(data["first"], int),
        rules=HOME if house or formula else RULES[data["rules"]],
        tie_break=of_type(data["tie_break"], bool),
        clock_minutes=whole(data["clock_minutes"], 0, limits.CLOCK_MINUTES),
        house=read_house(data[_HOUSE]) if house else BY_THE_BOOK,
        latecomers=whole(data.get("latecomers", 0), 0, data["players"]),
        formula=FORMULAS[data[_FORMULA]] if formula else NORMAL,
        solos=formula and of_type(data.get("solos", False), bool),
        published=_read_published(data.get("published", []), edition) if formula else (),
    )


def _read_published(data: Any, edition: Edition) -> tuple[PublishedRound, ...]:
    tiles = Setup(edition=edition)
    rounds = tuple(
        PublishedRound(read_rack(each["rack"], tiles), GridMove(read_grid(each["top"], tiles)))
        for each in of_type(data, list)
    )
    if len(rounds) > limits.ROUNDS or not all(rack and top.tiles for rack, top in rounds):
        raise ValueError(data)
    return rounds


def _read_lines(data: list[Any], setup: Setup) -> tuple[Line, ...]:
    kinds = LINES_OF[setup.kind]
    lines: list[Line] = []
    try:
        for each in data:
            if lines and type(lines[-1]) is End:
                raise ValueError(each)
            lines.append(read_record(kinds[each["line"]], each, setup))
    except (LookupError, TypeError, ValueError):
        message = _("This game is damaged: line %(number)s cannot be read.")
        raise DocumentError(message % {"number": len(lines) + 1}) from None
    return tuple(lines)
