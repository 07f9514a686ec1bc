"""A move as the path of a link. docs/links.md describes the format, which must stay readable."""

import re
from binascii import crc_hqx
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

from django.utils.translation import gettext as _

from scoring.board import Board
from scoring.editions import APART, Edition, find_edition
from scoring.formulas import FORMULAS, NORMAL, formula_with
from scoring.house_rules import BY_THE_BOOK, RACK_SIZES, HouseRules
from scoring.moves import TypedMove, judge
from scoring.squares import Premium
from scoring.tiles import Tile
from scoring.words import MarkedTile, Word
from sheets.wording.refusals import RefusedError

PREFIX = "move"

_BY_THE_BOOK, _WITH_RULES, _WITH_FORMULA = "1", "2", "3"
"""The versions."""
_RULES = re.compile(rf"rack-([{RACK_SIZES[0]}-{RACK_SIZES[-1]}])\.bonus-([0-9]{{1,3}})")
_LONGEST = 2000
_BLANK, _OLD = "blank", "old"
_PREMIUMS = {
    "dl": Premium.DOUBLE_LETTER,
    "tl": Premium.TRIPLE_LETTER,
    "dw": Premium.DOUBLE_WORD,
    "tw": Premium.TRIPLE_WORD,
}
_PREMIUM_MARKS = {premium: f".{mark}" for mark, premium in _PREMIUMS.items()}
_RUN = re.compile(r"([^.]+)(\.blank)?(?:\.(dl|tl|dw|tw|old))?")
# A chat app may take the punctuation after a link for part of it.
_GLUED_ON = "/.,;:!?)]>'\"*_ "


def write_link(words: Iterable[Word], edition: Edition, house: HouseRules = BY_THE_BOOK) -> str:
    """The path for a move, such as /move/1/en/Q.dw-UIR-K.tl/ and four check digits."""
    return f"/{PREFIX}/{write_code(words, edition, house)}"


def write_code(words: Iterable[Word], edition: Edition, house: HouseRules = BY_THE_BOOK) -> str:
    """The part of that path after /move/, percent-encoded. It has the rules if they matter."""
    move = TypedMove(tuple(words))
    head = [_BY_THE_BOOK, edition.id]
    if house != BY_THE_BOOK and judge(move, Board(), edition, house) != judge(
        move, Board(), edition
    ):
        head = [_WITH_RULES, edition.id, f"rack-{house.rack_size}.bonus-{house.bonus}"]
        if (formula := formula_with(house)) != NORMAL:
            head = [_WITH_FORMULA, edition.id, formula.id]
    content = "/".join((*head, *("-".join(_runs(word, edition)) for word in move.words)))
    return quote(f"{content}/{_check(content)}")


def read_code(code: str) -> tuple[tuple[Word, ...], Edition, HouseRules]:
    """The move in the decoded path after /move/. Raises `RefusedError` or `ScoringError`."""
    content, _slash, check = code.rstrip(_GLUED_ON).rpartition("/")
    if len(code) > _LONGEST or check.lower() != _check(content) or content.count("/") < 2:
        raise _damaged()
    version, edition_id, *words = content.split("/")
    if version not in (_BY_THE_BOOK, _WITH_RULES, _WITH_FORMULA):
        raise _newer()
    house = BY_THE_BOOK
    if version == _WITH_RULES:
        if not (rules := _RULES.fullmatch(words.pop(0))):
            raise _damaged()
        house = HouseRules(int(rules[1]), int(rules[2]))
    elif version == _WITH_FORMULA:
        if not (formula := FORMULAS.get(words.pop(0))):
            raise _newer()
        house = formula.move_rules
    edition = find_edition(edition_id)
    return tuple(_read_word(word, edition) for word in words), edition, house


def read_link(code: str) -> tuple[tuple[Word, ...], Edition]:
    """As `read_code`, for a caller that scores by the book: a link with rules is refused."""
    words, edition, house = read_code(code)
    if house != BY_THE_BOOK:
        raise _newer()
    return words, edition


def _runs(word: Word, edition: Edition) -> Iterator[str]:
    for marks, run in groupby(word, _marks):
        for letters in edition.spell(marked.tile.face for marked in run).split(APART):
            yield letters + marks


def _marks(marked: MarkedTile) -> str:
    square = _PREMIUM_MARKS.get(marked.premium, "") if marked.new else f".{_OLD}"
    return f".{_BLANK}{square}" if marked.tile.blank else square


def _read_word(text: str, edition: Edition) -> Word:
    word: list[MarkedTile] = []
    for run in text.split("-"):
        if not (found := _RUN.fullmatch(run)):
            raise _damaged()
        letters, blank, square = found.groups()
        premium = _PREMIUMS.get(square, Premium.PLAIN)
        tiles = (Tile(face, bool(blank)) for face in edition.read(letters))
        word += (MarkedTile(tile, premium, square != _OLD) for tile in tiles)
    return tuple(word)


def _check(content: str) -> str:
    return f"{crc_hqx(content.encode(errors='replace'), 0xFFFF):04x}"


def _damaged() -> RefusedError:
    return RefusedError(_("This link was cut short or altered, so its move cannot be trusted."))


def _newer() -> RefusedError:
    return RefusedError(_("This link was made by a newer version of Scorekeeper."))
