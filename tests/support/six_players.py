"""A table of six at which everything changes."""

from scoring.house_rules import HouseRules
from scoring.lines import Adjust, Cause, End, Leftover, Movement, Order, Pass, Presence, Swap
from scoring.squares import find_square
from tests.support import classic

SIX_NAMES = [
    "Wilhelmina Montgomery-Featherstonehaugh",
    "North-by-north-west of the kitchen table",
    "Grandmother Josephine",
    "Grandfather Bartholomew",
    "Зелёный игрок",
    "Blue",
]


def six_players(**setup):
    """Player 6 joins, 3 leaves, 4 sits out, and then 2 moves to the top of the order."""
    return classic(
        *(Adjust(2, 40, Cause.HEAD_START), "D8 across tRAIN", Swap(find_square("D8"))),
        *("I7 down ASK", 112, "D9 down HROWING", 23),
        *(Presence(6, Movement.JOINS, 8), 31, 104, Pass(), 17, 26, 140),
        *(Presence(3, Movement.LEAVES), Presence(4, Movement.SITS_OUT), 12),
        *(Order((2, 1, 3, 4, 5, 6), turn=2), 9, 108),
        players=6,
        latecomers=1,
        **{"house": HouseRules(rack_size=8, bonus=35, swap_blanks=True)} | setup,
    )


def six_finished(**setup):
    """Player 1 goes out, and each of the four others who stayed keeps a tile."""
    racks = ((), ("Q",), (), ("E",), ("X",), ("V",))
    return six_players(**setup).with_lines(End(1, tuple(map(Leftover, racks))))
