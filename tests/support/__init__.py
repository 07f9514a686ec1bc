"""Short ways to write moves and sheets in tests, and the real games where they are at hand."""

import json
from pathlib import Path

import pytest

from scoring.board import Board
from scoring.editions import EDITIONS, ENGLISH
from scoring.guessing.start_square import lay_rack
from scoring.lines import Play, board_after
from scoring.moves import GridMove, PointsMove
from scoring.rules import RULES
from scoring.sheet import Kind, Setup, Sheet
from scoring.squares import Direction, find_square
from scoring.tiles import Tile

ROOT = Path(__file__).parents[2]
GAMES = ROOT.parent / "shared" / "games"
FROZEN = ROOT / "tests" / "fixtures" / "v1"
"""What release 1 stored, shared and offered. These files are never edited."""
FROZEN_V2 = FROZEN.with_name("v2")
"""The same for house rules, racks and a table that changes."""

needs_games = pytest.mark.skipif(not GAMES.is_dir(), reason="../shared/games is not here")


def expected_games(*verdicts):
    """The real games' expected results by file name; none where the games are absent."""
    if not GAMES.is_dir():
        return {}
    games = json.loads((GAMES / "expected.json").read_text(encoding="utf-8"))
    return {name: game for name, game in games.items() if game["verdict"] in verdicts}


def grid_move(text, board=None, edition=ENGLISH):
    """The move "D8 across tRAIN": rack tiles, a small letter for a blank."""
    start, direction, letters = text.split()
    tiles = []
    for face in edition.read(letters):
        tiles.append(Tile(face, blank=letters[0].islower()))
        letters = letters[len(face) :]
    laid = lay_rack(board or Board(), find_square(start), Direction(direction), tiles)
    return GridMove(tuple(laid.values()))


def classic(*lines, players=2, rules="home", edition="en", **setup):
    """A classic sheet. A string is a move on the board, and a number is typed points."""
    sheet = Sheet(Setup(Kind.CLASSIC, EDITIONS[edition], players, rules=RULES[rules], **setup))
    for line in lines:
        if isinstance(line, str):
            line = Play(grid_move(line, board_after(sheet.lines), sheet.setup.edition))
        elif isinstance(line, int):
            line = Play(PointsMove(line))
        sheet = sheet.with_lines(line)
    return sheet


def board_of(*moves, edition="en"):
    return board_after(classic(*moves, edition=edition).lines)
