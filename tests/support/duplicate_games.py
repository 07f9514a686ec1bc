"""Duplicate sheets for tests, and the real club game where it is at hand."""

import json
import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from scoring.duplicate import board_in_round
from scoring.duplicate.slips import packed
from scoring.editions import EDITIONS
from scoring.formulas import FORMULAS
from scoring.lines import Decision, Ruling, Score, Top
from scoring.moves import PointsMove
from scoring.sheet import Kind, Setup, Sheet
from scoring.squares import LETTERS
from tests.support import GAMES, grid_move

JOKER_GAMES = GAMES.with_name("joker")


def duplicate(*rounds, players=2, edition="en", formula="normal"):
    """Each round is the top, then the scores: a move on the board, points, or None if empty."""
    sheet = Sheet(Setup(Kind.DUPLICATE, EDITIONS[edition], players, formula=FORMULAS[formula]))
    for number, cells in enumerate(rounds, 1):
        board = board_in_round(sheet, number)
        for seat, cell in enumerate(cells):
            if cell is not None:
                on_board = isinstance(cell, str)
                move = grid_move(cell, board, sheet.setup.edition) if on_board else PointsMove(cell)
                sheet = sheet.with_lines(Score(number, seat, move) if seat else Top(number, move))
    return sheet


def with_solos(sheet):
    return replace(sheet, setup=replace(sheet.setup, solos=True))


def club_night(players, rounds):
    """Solos, and a ruling on one slip in twenty. The first top is on the board."""
    chance = Random(players)
    tops = ["D8 across TRAIN", *[70] * (rounds - 1)]
    rows = ((top, *chance.choices(range(13 if top != 70 else 71), k=players)) for top in tops)
    cells = [(number + 1, seat + 1) for number in range(rounds) for seat in range(players)]
    decisions = [Decision.WARNING, Decision.WARNING, Decision.PENALTY, Decision.ZERO]
    ruled = chance.sample(cells, len(cells) // 20)
    sheet = with_solos(duplicate(*rows, players=players))
    return packed(sheet.with_lines(*(Ruling(*cell, chance.choice(decisions)) for cell in ruled)))


class ClubRound(NamedTuple):
    rack: str
    word: str
    """Whole, with a small letter for a blank."""
    position: str
    """As the club wrote it, with lettered rows."""
    points: int

    @property
    def direction(self):
        return "across" if self.position[0].isalpha() else "down"

    @property
    def start(self):
        row, column = re.search("[A-O]", self.position)[0], re.search(r"\d+", self.position)[0]
        return f"{LETTERS[int(column) - 1]}{LETTERS.index(row) + 1}"


def club_game(path=GAMES / "duplicate.tsv"):
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [
        ClubRound(rack, _with_small_blanks(EDITIONS["fr"].fold(word)), position, int(points))
        for rack, word, position, points, _ in rows
    ]


def joker_game(name):
    """A real joker game with every blank marked, which its page does only where one stays."""
    expected = json.loads((JOKER_GAMES / "expected.json").read_bytes())[name]
    rounds = zip(club_game(JOKER_GAMES / name), expected["played"], strict=True)
    return [each._replace(word=_with_small_blanks(word)) for each, word in rounds], expected


def _with_small_blanks(word):
    return re.sub(r"\((.)\)", lambda found: found[1].lower(), word)
