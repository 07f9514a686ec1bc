"""The examples in Help. Only their inputs are here: the engine works out every figure."""

from scoring.classic.ending import Settlement, settle
from scoring.duplicate.game import Game, fold
from scoring.editions import ENGLISH
from scoring.formulas import FORMULAS
from scoring.house_rules import HouseRules
from scoring.lines import End, Leftover, Line, Score, Top
from scoring.moves import PointsMove
from scoring.rules import (
    HOME,
    OVERTIME_LIMIT_SECONDS,
    OVERTIME_POINTS_PER_MINUTE,
    WESPA,
    Rules,
    overtime_penalty,
)
from scoring.sheet import Kind, Setup, Sheet
from scoring.typed import score_typed
from sheets.formats.spelling import read_marked
from sheets.live.parts import Context
from sheets.wording.crossword import crossword

_MOVES = {
    "placed": [".:S .:T .:A .:R", ".-:C .-:A .-:T .:S"],
    "premiums": ["D:Q .:U .:I .:R t:K"],
    "crossing": ["t:X .:I", ".-:O t:X"],
    "bonus": [".:P .:L .:A D:Y .:E .:R .:S"],
}
_ENDING = End(went_out=1, leftovers=(Leftover(), Leftover(("X", "A"))))
_CLOSE_GAME = {1: 404, 2: 406}
_TIED_GAME = {1: 391, 2: 409}
_ROUNDS = ((24, 24, 20), (36, 30, 36), (18, 18, 11))
"""Each round's top, then the players' scores."""
_OVERTIME_SECONDS = 65


def examples(house: HouseRules) -> Context:
    """All that the topics illustrate, with English tiles."""
    return {
        "moves": {name: _move(words, house) for name, words in _MOVES.items()},
        "house": house,
        "home": HOME,
        "tournament": WESPA,
        "endings": {
            "home": _ending(_CLOSE_GAME, HOME),
            "tournament": _ending(_CLOSE_GAME, WESPA),
            "tied": _ending(_TIED_GAME, HOME),
        },
        "duplicate": _duplicate(),
        "formulas": FORMULAS.values(),
        "overtime": _overtime(_OVERTIME_SECONDS),
    }


def _move(written: list[str], house: HouseRules) -> Context:
    words = [tuple(read_marked(each, ENGLISH) for each in word.split()) for word in written]
    return {"score": score_typed(words, ENGLISH, house), "crossword": crossword(words, ENGLISH)}


def _ending(before: dict[int, int], rules: Rules) -> tuple[Settlement, ...]:
    return settle(_ENDING, before, Setup(Kind.CLASSIC, players=2, rules=rules)).settlements


def _duplicate() -> Game:
    lines: list[Line] = []
    for number, (top, *scores) in enumerate(_ROUNDS, 1):
        lines.append(Top(number, PointsMove(top)))
        lines += [Score(number, seat, PointsMove(points)) for seat, points in enumerate(scores, 1)]
    return fold(Sheet(Setup(Kind.DUPLICATE, players=2), tuple(lines)))


def _overtime(seconds: int) -> Context:
    return {
        "clock": f"{seconds // 60}:{seconds % 60:02}",
        "points": overtime_penalty(seconds),
        "per_minute": OVERTIME_POINTS_PER_MINUTE,
        "limit_minutes": OVERTIME_LIMIT_SECONDS // 60,
    }
