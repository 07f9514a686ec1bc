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


WRITINGS = [
    ROWS.replace("\t", ";"),
    ROWS.replace("\t", ", "),
    ROWS.replace("\t", " \u00a0 "),
    ROWS.replace("\t", " | "),
    ROWS.replace("\t", '";"'),
    ROWS.replace("\n", "\r\n\r\n"),
    ROWS.replace("\n", ".0\r"),
    ROWS.replace("\n", " pts\tNorth\n"),
    "\ufeff" + ROWS.replace("É", "E\u0301"),
    ROWS.lower(),
    ROWS.title(),
    ROWS.replace("É", "é"),
    ROWS.replace("(N)", "n"),
    ROWS.replace("(N)", "N"),
    ROWS.replace("(N)", "[N]"),
    ROWS.replace("EXCITÉ", "(E)XCITE*"),
    ROWS.replace("YAK", "YAK *"),
    ROWS.replace("?", "*"),
    ROWS.replace("+", " + ").replace("AEKOWYZ", "−AEKOWYZ"),
    ROWS.replace("AEKOWYZ", "A E K O W Y Z"),
    ROWS.replace("H7", "H 7").replace("12I", "12 I"),
    "# A comment, H8 12\nFriday 22 November 2019\nRack\tWord\tRef\tPoints\n" + ROWS + "Total 128",
    "Game\n" + ROWS,
    "1. AEKOWYZ YAK H7 42 42\n2) EOWZTI? ZONE I9 52 94\n3 ITWEEXC EXCITE 12I 34 128",
    "AEKOWYZ YAK 42 H7\nEOWZTI? ZONE 52 I9\nITWEEXC EXCITE 34 12I",
    "AEKOWYZ H7 YAK 42\nEOWZTI? I9 ZONE 52\nITWEEXC 12I EXCITE 34",
    "1.\tAEKOWYZ\nPage one\n2.\tEOWZ+TI?\tYAK\tH 7\t42\n"
    "3.\tITW+EEXC\tZOnE\tI 9\t52\n\t\tEXCITE\t12 I\t34",
    "1 AEKOWYZ\n2 EOWZTI? YAK H7 42\n3 ITWEEXC ZONE I9 52\n4 EWABCDE EXCITE 12I 34",
    "AEKOWYZ YAK 8G 42\nEOWZTI? ZONE 9I 52\nITWEEXC EXCITE L9 34",
    "AEKOWYZ YAK G8 across 42\nEOWZTI? ZONE I9 across 52\nITWEEXC EXCITE L9 down 34",
]
"""The same rows, as people write or copy them."""
