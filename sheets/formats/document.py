"""The stored form of a sheet, as JSON values. docs/storage.md describes it."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from enum import Enum
from itertools import repeat
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from scoring.board import Placed
from scoring.editions import EDITIONS, Edition
from scoring.formulas import FORMULAS, NORMAL
from scoring.house_rules import BY_THE_BOOK, RACK_SIZES, HouseRules
from scoring.limits import MOST_BONUS, TURN_SECONDS
from scoring.lines import (
    Adjust,
    Cause,
    Decision,
    Draw,
    End,
    Exchange,
    Leftover,
    Lift,
    Line,
    Movement,
    Order,
    Pass,
    Place,
    Play,
    Presence,
    Ruling,
    Score,
    Scores,
    Swap,
    Top,
    Withdrawn,
)
from scoring.moves import GridMove, Move, PointsMove, TypedMove
from scoring.rules import HOME, RULES
from scoring.sheet import Kind, PublishedRound, Setup, Sheet
from scoring.squares import SIZE, SQUARES
from scoring.tiles import Rack
from sheets.formats import limits, spelling
from sheets.wording.refusals import RefusedError

VERSION = 1
"""The version of a game by the book."""
NEWEST_VERSION = 3
"""Written only for a game that needs it, so that an older release refuses just those."""

MOST_DUPLICATE_PLAYERS_IN_VERSION_2 = 24

# An undo step holds a set-up but no version, and an older release knows no rules by these names.
_HOUSE = "house"
_FORMULA = "formula"

Document = dict[str, Any]
_T = TypeVar("_T")
_Test = Callable[[Document, list[Document]], bool]
"""A question about a document's set-up and lines."""


def _setup_has(*members: str) -> _Test:
    return lambda setup, lines: not setup.keys().isdisjoint(members)


def _a_line_has(member: str, *values: str) -> _Test:
    return lambda setup, lines: any(line.get(member) in values for line in lines)


def _more_players_than(most: int, kind: Kind) -> _Test:
    return lambda setup, lines: setup["kind"] == kind.value and setup["players"] > most


# What each version brought. A document has the highest version that it needs.
_NEEDS: tuple[tuple[int, _Test], ...] = (
    (2, _more_players_than(4, Kind.CLASSIC)),
    (2, _setup_has(_HOUSE, "latecomers")),
    (2, _a_line_has("line", "swap", "presence", "order")),
    (2, _a_line_has("cause", "head-start")),
    (3, _setup_has(_FORMULA)),
    (3, _more_players_than(MOST_DUPLICATE_PLAYERS_IN_VERSION_2, Kind.DUPLICATE)),
    (3, _a_line_has("line", "ruling", "scores")),
)


class DocumentError(RefusedError):
    """A stored game that cannot be read. The browser keeps it as it is."""


def write_sheet(sheet: Sheet) -> Document:
    """The document for a sheet."""
    lines = [write_line(line) for line in sheet.lines]
    return versioned({"version": VERSION, "setup": _write_setup(sheet.setup), "lines": lines})


def versioned(document: Document) -> Document:
    """A readable document, marked with the earliest version that can hold it."""
    setup, lines = document["setup"], document["lines"]
    needed = (version for version, needs in _NEEDS if needs(setup, lines))
    return document | {"version": max(needed, default=VERSION)}


def write_line(line: Line) -> Document:
    """One line of a document. Fields that have their default are left out."""
    return {"line": type(line).__name__.lower(), **_write_fields(line)}


def read_sheet(document: Any) -> Sheet:
    """The sheet in a document. Raises `DocumentError` for anything that is not one."""
    try:
        if _whole(document["version"], 1, float("inf")) > NEWEST_VERSION:
            raise DocumentError(_("This game was saved by a newer version of Scorekeeper."))
        setup = _read_setup(document["setup"])
        lines = _of_type(document["lines"], list)
    except (LookupError, TypeError, ValueError):
        raise DocumentError(_("This game is damaged: its set-up cannot be read.")) from None
    if len(lines) > limits.LINES:
        raise DocumentError(too_many_lines())
    return Sheet(setup, _read_lines(lines, setup))


def write_house(house: HouseRules) -> Document:
    """The rules that are not the book's."""
    return _write_fields(house)


def read_house(data: Any) -> HouseRules:
    """The inverse of `write_house`. Raises `LookupError`, `TypeError` or `ValueError`."""
    return _read_record(HouseRules, data, Setup())


def too_many_lines() -> str:
    """The sentence for a sheet that is over the limit."""
    return _("A sheet holds at most %(limit)s lines.") % {"limit": f"{limits.LINES:,}"}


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
            {"rack": _write_rack(rack), "top": _write_grid(top.tiles)}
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
        players=_of_type(data["players"], int),
        first=_of_type(data["first"], int),
        rules=HOME if house or formula else RULES[data["rules"]],
        tie_break=_of_type(data["tie_break"], bool),
        clock_minutes=_whole(data["clock_minutes"], 0, limits.CLOCK_MINUTES),
        house=read_house(data[_HOUSE]) if house else BY_THE_BOOK,
        latecomers=_whole(data.get("latecomers", 0), 0, data["players"]),
        formula=FORMULAS[data[_FORMULA]] if formula else NORMAL,
        solos=formula and _of_type(data.get("solos", False), bool),
        published=_read_published(data.get("published", []), edition) if formula else (),
    )


def _read_published(data: Any, edition: Edition) -> tuple[PublishedRound, ...]:
    tiles = Setup(edition=edition)
    rounds = tuple(
        PublishedRound(_read_rack(each["rack"], tiles), GridMove(_read_grid(each["top"], tiles)))
        for each in _of_type(data, list)
    )
    if len(rounds) > limits.ROUNDS or not all(rack and top.tiles for rack, top in rounds):
        raise ValueError(data)
    return rounds


def _read_lines(data: list[Any], setup: Setup) -> tuple[Line, ...]:
    kinds = _LINES_OF[setup.kind]
    lines: list[Line] = []
    try:
        for each in data:
            if lines and type(lines[-1]) is End:
                raise ValueError(each)
            lines.append(_read_record(kinds[each["line"]], each, setup))
    except (LookupError, TypeError, ValueError):
        message = _("This game is damaged: line %(number)s cannot be read.")
        raise DocumentError(message % {"number": len(lines) + 1}) from None
    return tuple(lines)


def _write_fields(record: Line | Leftover | HouseRules) -> Document:
    codecs = _CODECS[type(record)]
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return {
        field.name: codecs[field.name].write(value)
        for field, value in values
        if value != field.default
    }


def _read_record(kind: type[_T], data: Any, setup: Setup) -> _T:
    codecs = _CODECS[kind]
    values = {}
    for name, value in dict.items(data):
        if name != "line":
            values[name] = codecs[name].read(value, setup)
    return kind(**values)


def _of_type(value: Any, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def _whole(value: Any, low: float, high: float) -> int:
    number = _of_type(value, int)
    if not low <= number <= high:
        raise ValueError(number)
    return number


def _tokens(value: Any, most: int) -> list[str]:
    tokens = str.split(value)
    if len(tokens) > most:
        raise ValueError(most)
    return tokens


def _read_points(value: Any, setup: Setup) -> int:
    return _whole(value, -limits.POINTS, limits.POINTS)


def _write_rack(rack: Rack | int) -> str | int:
    return rack if isinstance(rack, int) else " ".join(rack)


def _read_rack(value: Any, setup: Setup) -> Rack:
    rack = tuple(_tokens(value, limits.RACK_TILES))
    if not setup.edition.full_set.keys() >= set(rack):
        raise ValueError(value)
    return rack


def _read_rack_or_number(value: Any, setup: Setup) -> Rack | int:
    return _whole(value, 0, limits.POINTS) if isinstance(value, int) else _read_rack(value, setup)


def _write_grid(tiles: tuple[Placed, ...]) -> str:
    return " ".join(map(spelling.write_placed, tiles))


def _read_grid(value: Any, setup: Setup) -> tuple[Placed, ...]:
    return tuple(map(spelling.read_placed, _tokens(value, SIZE), repeat(setup.edition)))


def _write_move(move: Move | None) -> Document | None:
    match move:
        case GridMove(tiles):
            return {"grid": _write_grid(tiles)}
        case TypedMove(words):
            return {"words": [" ".join(map(spelling.write_marked, word)) for word in words]}
        case PointsMove(points):
            return {"points": points}
        case None:
            return None


def _read_move(value: Any, setup: Setup) -> Move:
    [(form, content)] = dict.items(value)
    if form == "grid":
        return GridMove(_read_grid(content, setup))
    if form == "points":
        return PointsMove(_read_points(content, setup))
    if form != "words" or len(_of_type(content, list)) > setup.move_rules.most_words:
        raise ValueError(form)
    words = (_tokens(word, SIZE) for word in content)
    return TypedMove(
        tuple(tuple(spelling.read_marked(each, setup.edition) for each in word) for word in words)
    )


def _write_row(moves: tuple[GridMove | PointsMove | None, ...]) -> str:
    def cell(move: GridMove | PointsMove) -> str:
        return _write_grid(move.tiles) if isinstance(move, GridMove) else str(move.points)

    return ",".join(cell(move) if move else "" for move in moves)


def _read_row(value: Any, setup: Setup) -> tuple[GridMove | PointsMove | None, ...]:
    texts = str.split(value, ",")
    if len(texts) > setup.players:
        raise ValueError(value)
    # Every tap reads every row, and many in a row are the same.
    moves = {
        text: GridMove(_read_grid(text, setup)) if ":" in text else spelling.read_points(text)
        for text in set(texts)
        if text
    }
    return tuple(map(moves.get, texts))


def _read_leftovers(value: Any, setup: Setup) -> tuple[Leftover, ...]:
    if len(_of_type(value, list)) > setup.players:
        raise ValueError(value)
    return tuple(_read_record(Leftover, each, setup) for each in value)


def _read_order(value: Any, setup: Setup) -> tuple[int, ...]:
    seats = tuple(_whole(each, 1, setup.players) for each in _of_type(value, list))
    if len(set(seats)) < len(seats):
        raise ValueError(value)
    return seats


class _Codec(NamedTuple):
    read: Callable[[Any, Setup], Any]
    write: Callable[[Any], Any] = int


def _between(low: int, high: int) -> _Codec:
    return _Codec(lambda value, setup: _whole(value, low, high))


def _one_of(kind: type[Enum]) -> _Codec:
    return _Codec(lambda value, setup: kind(value), lambda member: member.value)


_POINTS = _Codec(_read_points)
_SWITCH = _Codec(lambda value, setup: _of_type(value, bool), bool)
_SQUARE = _Codec(lambda value, setup: SQUARES[value], lambda square: square.name)
_SEAT = _Codec(lambda value, setup: _whole(value, 1, setup.players))
_ROUND = _between(1, limits.ROUNDS)
_SECONDS = _between(0, limits.OVERTIME_SECONDS)
_RACK = _Codec(_read_rack, _write_rack)
_RACK_OR_NUMBER = _Codec(_read_rack_or_number, _write_rack)
_MOVE = _Codec(_read_move, _write_move)
_CELL = _Codec(
    lambda value, setup: None if value is None else _read_move(value, setup), _write_move
)
_LEFTOVERS = _Codec(_read_leftovers, lambda leftovers: list(map(_write_fields, leftovers)))
_TURN = {"seat": _SEAT, "rack": _RACK}

_CODECS: Mapping[type, Mapping[str, _Codec]] = {
    Play: {**_TURN, "move": _MOVE, "agreed": _POINTS},
    Pass: _TURN,
    Exchange: {**_TURN, "tiles": _RACK_OR_NUMBER},
    Withdrawn: {**_TURN, "move": _MOVE, "agreed": _POINTS},
    Adjust: {**_TURN, "points": _POINTS, "cause": _one_of(Cause)},
    Swap: {"square": _SQUARE},
    Presence: {"seat": _SEAT, "change": _one_of(Movement), "points": _POINTS},
    Order: {"seats": _Codec(_read_order, list), "turn": _SEAT},
    Place: {"tiles": _Codec(_read_grid, _write_grid)},
    Lift: {},
    Top: {"round": _ROUND, "move": _CELL},
    Score: {"round": _ROUND, "seat": _SEAT, "move": _CELL},
    Scores: {"round": _ROUND, "moves": _Codec(_read_row, _write_row)},
    Ruling: {"round": _ROUND, "seat": _SEAT, "decision": _one_of(Decision), "conduct": _SWITCH},
    Draw: {"round": _ROUND, "rack": _RACK},
    End: {"went_out": _SEAT, "leftovers": _LEFTOVERS},
    Leftover: {"rack": _RACK_OR_NUMBER, "overtime": _SECONDS, "agreed": _POINTS},
    HouseRules: {
        "rack_size": _between(RACK_SIZES[0], RACK_SIZES[-1]),
        "bonus": _between(0, MOST_BONUS),
        "swap_blanks": _SWITCH,
        "turn_seconds": _between(0, TURN_SECONDS),
        "count_leftovers": _SWITCH,
        "six_scoreless": _SWITCH,
    },
}
_LINES_OF: Mapping[Kind, Mapping[str, type[Line]]] = {
    kind: {line.__name__.lower(): line for line in (Place, Lift, *lines)}
    for kind, lines in {
        Kind.PRACTICE: (),
        Kind.CLASSIC: (Play, Pass, Exchange, Withdrawn, Adjust, Swap, Presence, Order, End),
        Kind.DUPLICATE: (Top, Score, Scores, Ruling, Draw, End),
    }.items()
}
