"""How each field of a line or of the house rules is stored.

A reader raises `LookupError`, `TypeError` or `ValueError` for a value that it cannot take.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from enum import Enum
from itertools import repeat
from typing import Any, NamedTuple, TypeVar

from scoring.board import Placed
from scoring.house_rules import RACK_SIZES, HouseRules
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
from scoring.sheet import Kind, Setup
from scoring.squares import SIZE, SQUARES
from scoring.tiles import Rack
from sheets.formats import limits, spelling

Document = dict[str, Any]
_T = TypeVar("_T")


def write_fields(record: Line | Leftover | HouseRules) -> Document:
    """A record's fields, without those that have their default."""
    codecs = _CODECS[type(record)]
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return {
        field.name: codecs[field.name].write(value)
        for field, value in values
        if value != field.default
    }


def read_record(kind: type[_T], data: Any, setup: Setup) -> _T:
    """The inverse of `write_fields`."""
    codecs = _CODECS[kind]
    values = {}
    for name, value in dict.items(data):
        if name != "line":
            values[name] = codecs[name].read(value, setup)
    return kind(**values)


def of_type(value: Any, kind: type[_T]) -> _T:
    """The value, if it has exactly this type."""
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def whole(value: Any, low: float, high: float) -> int:
    """The value, if it is a whole number within these bounds."""
    number = of_type(value, int)
    if not low <= number <= high:
        raise ValueError(number)
    return number


def _tokens(value: Any, most: int) -> list[str]:
    tokens = str.split(value)
    if len(tokens) > most:
        raise ValueError(most)
    return tokens


def _read_points(value: Any, setup: Setup) -> int:
    return whole(value, -limits.POINTS, limits.POINTS)


def write_rack(rack: Rack | int) -> str | int:
    """The faces with spaces between them, or the number that stands for them."""
    return rack if isinstance(rack, int) else " ".join(rack)


def read_rack(value: Any, setup: Setup) -> Rack:
    """The tiles in a text from `write_rack`."""
    rack = tuple(_tokens(value, limits.RACK_TILES))
    if not setup.edition.full_set.keys() >= set(rack):
        raise ValueError(value)
    return rack


def _read_rack_or_number(value: Any, setup: Setup) -> Rack | int:
    return whole(value, 0, limits.POINTS) if isinstance(value, int) else read_rack(value, setup)


def write_grid(tiles: tuple[Placed, ...]) -> str:
    """The tiles with their squares."""
    return " ".join(map(spelling.write_placed, tiles))


def read_grid(value: Any, setup: Setup) -> tuple[Placed, ...]:
    """The inverse of `write_grid`."""
    return tuple(map(spelling.read_placed, _tokens(value, SIZE), repeat(setup.edition)))


def _write_move(move: Move | None) -> Document | None:
    match move:
        case GridMove(tiles):
            return {"grid": write_grid(tiles)}
        case TypedMove(words):
            return {"words": [" ".join(map(spelling.write_marked, word)) for word in words]}
        case PointsMove(points):
            return {"points": points}
        case None:
            return None


def _read_move(value: Any, setup: Setup) -> Move:
    [(form, content)] = dict.items(value)
    if form == "grid":
        return GridMove(read_grid(content, setup))
    if form == "points":
        return PointsMove(_read_points(content, setup))
    if form != "words" or len(of_type(content, list)) > setup.move_rules.most_words:
        raise ValueError(form)
    words = (_tokens(word, SIZE) for word in content)
    return TypedMove(
        tuple(tuple(spelling.read_marked(each, setup.edition) for each in word) for word in words)
    )


def _write_row(moves: tuple[GridMove | PointsMove | None, ...]) -> str:
    def cell(move: GridMove | PointsMove) -> str:
        return write_grid(move.tiles) if isinstance(move, GridMove) else str(move.points)

    return ",".join(cell(move) if move else "" for move in moves)


def _read_row(value: Any, setup: Setup) -> tuple[GridMove | PointsMove | None, ...]:
    texts = str.split(value, ",")
    if len(texts) > setup.players:
        raise ValueError(value)
    # Every tap reads every row, and many in a row are the same.
    moves = {
        text: GridMove(read_grid(text, setup)) if ":" in text else spelling.read_points(text)
        for text in set(texts)
        if text
    }
    return tuple(map(moves.get, texts))


def _read_leftovers(value: Any, setup: Setup) -> tuple[Leftover, ...]:
    if len(of_type(value, list)) > setup.players:
        raise ValueError(value)
    return tuple(read_record(Leftover, each, setup) for each in value)


def _read_order(value: Any, setup: Setup) -> tuple[int, ...]:
    seats = tuple(whole(each, 1, setup.players) for each in of_type(value, list))
    if len(set(seats)) < len(seats):
        raise ValueError(value)
    return seats


class _Codec(NamedTuple):
    read: Callable[[Any, Setup], Any]
    write: Callable[[Any], Any] = int


def _between(low: int, high: int) -> _Codec:
    return _Codec(lambda value, setup: whole(value, low, high))


def _one_of(kind: type[Enum]) -> _Codec:
    return _Codec(lambda value, setup: kind(value), lambda member: member.value)


_POINTS = _Codec(_read_points)
_SWITCH = _Codec(lambda value, setup: of_type(value, bool), bool)
_SQUARE = _Codec(lambda value, setup: SQUARES[value], lambda square: square.name)
_SEAT = _Codec(lambda value, setup: whole(value, 1, setup.players))
_ROUND = _between(1, limits.ROUNDS)
_SECONDS = _between(0, limits.OVERTIME_SECONDS)
_RACK = _Codec(read_rack, write_rack)
_RACK_OR_NUMBER = _Codec(_read_rack_or_number, write_rack)
_MOVE = _Codec(_read_move, _write_move)
_CELL = _Codec(
    lambda value, setup: None if value is None else _read_move(value, setup), _write_move
)
_LEFTOVERS = _Codec(_read_leftovers, lambda leftovers: list(map(write_fields, leftovers)))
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
    Place: {"tiles": _Codec(read_grid, write_grid)},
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
LINES_OF: Mapping[Kind, Mapping[str, type[Line]]] = {
    kind: {line.__name__.lower(): line for line in (Place, Lift, *lines)}
    for kind, lines in {
        Kind.PRACTICE: (),
        Kind.CLASSIC: (Play, Pass, Exchange, Withdrawn, Adjust, Swap, Presence, Order, End),
        Kind.DUPLICATE: (Top, Score, Scores, Ruling, Draw, End),
    }.items()
}
