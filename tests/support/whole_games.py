"""Whole games with their results: our own, which are always here, and real ones."""

import json
from typing import NamedTuple

from scoring import gcg
from scoring.sheet import Sheet
from sheets.formats.document import read_sheet
from tests.support import GAMES, ROOT, expected_games

OWN_GAMES = ROOT / "tests" / "fixtures" / "games"
"""Played by `tools.play_games`."""


class WholeGame(NamedTuple):
    sheet: Sheet
    scores: list[int]
    """Of each play, or of each top."""
    totals: list[int]


def whole_game(name):
    """One of our own, such as "english", or a real one, such as "001.gcg"."""
    if name.endswith(".gcg"):
        expected = expected_games("agrees")[name]
        sheet = gcg.read_bytes((GAMES / name).read_bytes()).sheet
        return WholeGame(sheet, expected["computed"], expected["totals"])
    game = json.loads((OWN_GAMES / f"{name}.json").read_bytes())
    return WholeGame(read_sheet(game["sheet"]), game["scores"], game["totals"])
