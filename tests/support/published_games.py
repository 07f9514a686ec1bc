"""Published duplicate games: a short one of our own, and the real ones where they are at hand."""

import pytest

from scoring.moves import GridMove
from scoring.published.reading import read_game
from scoring.sheet import Kind, PublishedRound, Setup, Sheet
from sheets.tools.published import first_round
from tests.support import GAMES
from tests.support.player import Player

ROWS = """\
AEKOWYZ\tYAK\tH7\t42
EOWZ+TI?\tZO(N)E\tI9\t52
ITW+EEXC\tEXCITÉ\t12I\t34
"""
"""French tiles. The second top also makes KZ, which no list has."""
_REAL = {
    GAMES / "duplicate.tsv": ("normal", 958),
    GAMES.parent / "joker" / "2021-06-25.tsv": ("joker", 1162),
    GAMES.parent / "joker" / "2023-11-10.tsv": ("joker", 1143),
}
real_games = pytest.mark.parametrize(
    ("path", "formula", "total"),
    [
        pytest.param(
            path, *facts, id=path.stem, marks=pytest.mark.skipif(not path.exists(), reason="absent")
        )
        for path, facts in _REAL.items()
    ],
)


def published(moves, players=2):
    """An English game, not yet begun, whose racks are just the tiles of these tops."""
    rounds = (PublishedRound(tuple(t.on_rack for _, t in each), GridMove(each)) for each in moves)
    return Sheet(Setup(Kind.DUPLICATE, players=players, published=tuple(rounds)))


def points_in(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [int(line.split("\t")[3]) for line in lines if not line.startswith("#")]


def in_round_one(players=2):
    return first_round(Setup(Kind.DUPLICATE, players=players), read_game(ROWS).fits[0])


def started(text=ROWS, players=1, **fields):
    return Player().tap("start", kind="duplicate", players=str(players), published=text, **fields)
