"""A tap in round 25 of a duplicate game with 64 players, against the same tap with four."""

from collections.abc import Sequence
from functools import partial
from random import Random
from time import process_time

from benchmarks.phone import Phone, call, long_game
from benchmarks.taps import times
from scoring.board import Placed
from scoring.duplicate.slips import packed
from scoring.lines import Decision, Line, Ruling, Score, Top
from scoring.moves import GridMove, Move, PointsMove
from scoring.sheet import Kind, Setup, Sheet
from scoring.tiles import Tile
from sheets.formats.document import write_sheet

_ROUND = 25
_PLAYED_BY_TAPS = 4
"""The last rounds, which fill a large field's undo history as real play does."""
_RULED = 0.05

_Tiles = tuple[Placed, ...]


def _earlier_rounds(players: int, tops: Sequence[_Tiles], *, on_board: bool) -> Sheet:
    """On the board, each player's move is the top with one of 26 letters as its first."""
    chance = Random(players)

    def move(top: _Tiles) -> Move:
        if not on_board:
            return PointsMove(chance.randint(10, 60))
        letter = Tile(chance.choice("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return GridMove((Placed(top[0].square, letter), *top[1:]))

    lines: list[Line] = []
    for number, top in enumerate(tops, 1):
        for seat in range(1, players + 1):
            lines.append(Score(number, seat, move(top)))
            if players > 4 and chance.random() < _RULED:
                lines.append(Ruling(number, seat, Decision.WARNING))
        lines.append(Top(number, GridMove(top)))
    sheet = Sheet(Setup(Kind.DUPLICATE, players=players, solos=players > 4), tuple(lines))
    return packed(sheet) if sheet.setup.solos else sheet


def _requests(players: int, *, on_board: bool) -> dict[str, bytes]:
    """What the page posts when the last player's slip is entered."""
    tops, chance, phone = long_game()[:_ROUND], Random(players), Phone()
    earlier = tops[:-_PLAYED_BY_TAPS]
    phone.stored["sheet"] = write_sheet(_earlier_rounds(players, earlier, on_board=on_board))
    for number, top in enumerate(tops[len(earlier) :], len(earlier) + 1):
        phone.tap("points")
        for _seat in range(players - (number == _ROUND)):
            phone.tap("type-points", str(chance.randint(10, 60)))
            phone.tap("add")
        if number < _ROUND:
            phone.tap("board")
            phone.play(top, "set-top")
            phone.tap("next-round")
    phone.tap("type-points", "2")
    requests = {"a digit": phone.tap("type-points", "28"), "Add": phone.tap("add")}
    phone.tap("undo")
    phone.tap("board")
    return requests | {"a letter": dict(phone.play(tops[-1]))["key"]}


def main() -> None:
    """Print the figures."""
    for on_board, title in ((False, "Slips kept as points"), (True, "Slips kept as tiles")):
        few, many = (_requests(players, on_board=on_board) for players in (4, 64))
        both = few | {f"64 {name}": body for name, body in many.items()}
        taken = times(partial(call, encoding="gzip"), process_time, both)
        print(f"{title}: a request of {max(map(len, many.values())) / 1024:.0f} KB with 64 players")
        for name in few:
            four, all_64 = taken[name], taken[f"64 {name}"]
            print(f"  {name:>8}: {four:.2f} ms with 4, {all_64:.2f} with 64, {all_64 / four:.1f} ×")


if __name__ == "__main__":
    main()
