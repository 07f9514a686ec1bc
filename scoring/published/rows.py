"""From pasted text to rows of rack, word, position and points. No tile set is known yet."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from scoring.published.faults import Cause, Fault
from scoring.squares import LETTERS, Direction, Square
from scoring.tiles import BLANK, RACK_SIZE

MOST_ROUNDS = 60
"""Twice what a long game has."""
_LONGEST_ROW = 200

# A spreadsheet takes the rack -ABCDEFG for a formula and shows #NAME?, which is no comment.
_COMMENT = re.compile(r"#(?![A-Z]+[?!] )|//")
# A bar within a word keeps two letters from being one tile.
_SEPARATORS = re.compile(r'(?:[\s;,"“”]|(?<!\S)\||\|(?!\S))+')
_DASHES = str.maketrans("−–—‑", "----")
_NUMBER = r"(?:(?P<number>\d{1,3})(?:[.):]{1,2} ?| ))?"
_RACK = r"(?:(?P<rack>.+?) )??"
_WORD = r"(?P<word>[^ ]*[^\W\d][^ ]*)(?: \*+)?"
_PLACE = r"(?:1[0-5]|0?[1-9])"
_POSITION = rf"(?P<position>[A-O][ -]?{_PLACE}|{_PLACE}[ -]?[A-O])(?: (?P<way>across|down))?"
_POINTS = r"\+?(?P<points>\d{1,4})(?:\.0+)?(?: ?(?:pts?|points)\.?)?"
_ORDERS = [
    re.compile(f"{_NUMBER}{_RACK}{' '.join(columns)}(?: (?P<rest>.*))?", re.IGNORECASE)
    for columns in (
        (_WORD, _POSITION, _POINTS),
        (_WORD, _POINTS, _POSITION),
        (_POSITION, _WORD, _POINTS),
    )
]
_LONE_RACK = re.compile(rf"{_NUMBER}(?P<rack>[^ ]+)")
_LIKE_A_ROW = re.compile(r".+ (?:[A-Z]\d{1,2}|\d{1,2}[A-Z]|[A-Z] \d{1,2} \d+)(?: .*)?")
_START_OF_A_ROW = re.compile(rf"{_NUMBER}(?:-?[A-Z?]{{7,8}} .+|-?[A-Z]*[+?][A-Z+?]*(?: .+)?)")
_TOTAL = re.compile(r"(\d{1,4}|\d[ .']\d{3})(?:\.0{1,2})?")


class Position(NamedTuple):
    """A word's start as it is written, before it is known whether letters name rows or columns."""

    letter: int
    number: int
    letter_first: bool
    direction: Direction | None = None

    def on_board(self, lettered_rows: bool) -> tuple[Square, Direction]:
        """Unless the direction is spelt out, the word's own row or column is named first."""
        square = Square(self.letter, self.number)
        way = Direction.ACROSS if self.letter_first == lettered_rows else Direction.DOWN
        return square if lettered_rows else Square(*reversed(square)), self.direction or way


@dataclass(frozen=True, slots=True)
class Row:
    """A round as it is written. `total` is the running total, if the next column may be one."""

    line: int
    rack: str
    word: str
    position: Position
    points: int
    number: int | None = None
    total: int | None = None


class Table(NamedTuple):
    """The rows of a text, the lines that are broken rows, and those that are something else."""

    rows: list[Row]
    faults: list[Fault]
    skipped: list[int]


def read_rows(text: str) -> Table:
    """Cells may be parted by tabs, semicolons, commas or spaces. Comments are passed over."""
    lines = dict(_lines(text))
    rows = max((list(_rows(lines, order)) for order in _ORDERS), key=len)
    others = {at: lines[at] for at in sorted(lines.keys() - {row.line for row in rows})}
    if rows and (opening := _opening_rack(rows, others)):
        del others[opening.line]
        rows = [
            replace(row, rack=before.rack, number=before.number)
            for before, row in pairwise([opening, *rows])
        ]
    among_rows = range(rows[0].line, rows[-1].line) if rows else ()
    beside_rows = {row.line + step for row in rows for step in (-1, 1)}
    broken = [
        at
        for at, line in others.items()
        if _is_broken_row(line, at in among_rows) or (at in beside_rows and _is_half_a_row(line))
    ]
    faults = [Fault(at, Cause.NOT_A_ROW) for at in broken]
    faults += (Fault(row.line, Cause.NO_RACK, row.word) for row in rows if not row.rack)
    if len(rows) > MOST_ROUNDS:
        faults.append(Fault(rows[MOST_ROUNDS].line, Cause.TOO_MANY_ROUNDS, expected=MOST_ROUNDS))
    skipped = [at for at in others if at not in broken]
    return Table(rows, sorted(faults, key=lambda fault: fault.line), skipped)


def gaps(rows: Sequence[Row]) -> Iterator[Fault]:
    """The first round number, and the first running total, that suggest a missing row."""
    for number, row in enumerate(rows, 1):
        if row.number not in (None, number):
            yield Fault(row.line, Cause.OTHER_NUMBER, given=row.number, expected=number)
            break
    # Some tables count the players who found the top there, and that does not grow by the points.
    if any(a.total and b.total == a.total + b.points for a, b in pairwise(rows)):
        for row, total in zip(rows, accumulate(row.points for row in rows), strict=True):
            if row.total not in (None, total):
                yield Fault(row.line, Cause.OTHER_TOTAL, given=row.total, expected=total)
                break


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for at, line in enumerate(re.split(r"\r\n|\r|\n", unicodedata.normalize("NFC", text)), 1):
        visible = "".join(each for each in line if unicodedata.category(each) != "Cf")
        cells = _SEPARATORS.sub(" ", visible.translate(_DASHES)).strip()
        if any(map(str.isalnum, cells)) and not _COMMENT.match(cells):
            yield at, cells


def _rows(lines: dict[int, str], order: re.Pattern[str]) -> Iterator[Row]:
    for at, line in lines.items():
        if len(line) <= _LONGEST_ROW and (found := order.fullmatch(line)):
            total = _TOTAL.fullmatch(found["rest"] or "")
            yield Row(
                at,
                _rack(found["rack"] or ""),
                found["word"].replace("*", ""),
                _position(found["position"].upper(), found["way"]),
                int(found["points"]),
                int(found["number"]) if found["number"] else None,
                int(re.sub(r"\D", "", total[1])) if total else None,
            )


def _is_broken_row(line: str, among_rows: bool) -> bool:
    """A title may have a date, but a header that is repeated between two rows has no number."""
    has_number = any(map(str.isdigit, line))
    return (among_rows and has_number) or bool(_LIKE_A_ROW.fullmatch(line[:_LONGEST_ROW]))


def _is_half_a_row(line: str) -> bool:
    """A selection that stops short leaves a rack, perhaps with its word."""
    return bool(_START_OF_A_ROW.fullmatch(line))


def _rack(text: str) -> str:
    """Without the signs for a leave and a rejected draw, and a spreadsheet's for text."""
    tiles = " ".join(re.sub(r"[-+]", " ", text.lstrip("'=")).split())
    # An asterisk is a blank where a tile is missing, and otherwise a footnote.
    is_full = len(re.sub(r"[ *]", "", tiles)) >= RACK_SIZE
    return tiles.replace("*", "" if is_full else BLANK)


def _position(text: str, way: str | None) -> Position:
    letter_first = not text[0].isdigit()
    letter, number = (text[0], text[1:]) if letter_first else (text[-1], text[:-1])
    direction = Direction(way.casefold()) if way else None
    return Position(LETTERS.find(letter), int(number.strip(" -")) - 1, letter_first, direction)


def _opening_rack(rows: Sequence[Row], others: dict[int, str]) -> Row | None:
    """DupliTop gives the first rack a line to itself, and each top beside the next rack."""
    lone = (at for at, line in others.items() if at < rows[0].line and _LONE_RACK.fullmatch(line))
    at = max(lone, default=0)
    found = _LONE_RACK.fullmatch(others.get(at, ""))
    # A title of one word looks the same, but has no number and leaves no top without a rack.
    if not found or (rows[-1].rack and not (found["number"] and rows[0].number != 1)):
        return None
    number = int(found["number"]) if found["number"] else None
    return replace(rows[0], line=at, rack=_rack(found["rack"]), number=number)
