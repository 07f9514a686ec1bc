"""Play the whole games in tests/fixtures/games: `python -m tools.play_games`.

The tests hold every later release to these scores, so a game that has a file is left as it is.
"""

import json
import os
from collections import Counter
from collections.abc import Mapping
from itertools import count, cycle
from pathlib import Path
from random import Random

from scoring import classic, duplicate
from scoring.duplicate.bag import draw_playable_rack
from scoring.duplicate.racks import left_over
from scoring.editions import EDITIONS
from scoring.finder import find_moves
from scoring.lexicon import bundled_lexicon
from scoring.lines import Draw, End, Exchange, Leftover, Pass, Play, Score, Top, board_after
from scoring.moves import GridMove, PointsMove
from scoring.rules import RULES
from scoring.sheet import Kind, Setup, Sheet
from scoring.tiles import RACK_SIZE, Rack

_FOLDER = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "games"
_EXCHANGE_TURN = 4
_PASS_TURN = 9


def play_classic(setup: Setup, seed: int, *, goes_out: bool = True) -> Sheet:
    """Everyone plays their top, but for one exchange and one pass.

    Without `goes_out`, a player passes rather than play their last tile.
    """
    lexicon, chance = bundled_lexicon(setup.edition), Random(seed)
    bag = sorted(Counter(setup.edition.full_set).elements())

    def filled(rack: Rack) -> Rack:
        wanted = min(RACK_SIZE - len(rack), len(bag))
        return (*rack, *(bag.pop(int(chance.random() * len(bag))) for _ in range(wanted)))

    racks = {seat: filled(()) for seat in setup.seats}
    sheet, passes = Sheet(setup), 0
    for turn, seat in enumerate(cycle(setup.seats), 1):
        rack = racks[seat]
        moves = find_moves(board_after(sheet.lines), rack, lexicon, 1).moves
        kept = left_over(rack, (tile for _, tile in moves[0].tiles)) if moves else rack
        if turn == _EXCHANGE_TURN:
            sheet, racks[seat] = sheet.with_lines(Exchange()), filled(())
            bag += rack
        elif turn == _PASS_TURN or not moves or not (goes_out or kept or bag):
            sheet, passes = sheet.with_lines(Pass()), passes + 1
        else:
            sheet, passes = sheet.with_lines(Play(GridMove(moves[0].tiles))), 0
            racks[seat] = filled(kept)
        if not racks[seat] or passes == setup.players:
            break
    leftovers = tuple(Leftover(tuple(sorted(rack))) for rack in racks.values())
    return sheet.with_lines(End(None if racks[seat] else seat, leftovers))


def play_duplicate(setup: Setup, seed: int) -> Sheet:
    """Player 1 finds the top in odd rounds, and the fifth best move in even ones."""
    lexicon, sheet = bundled_lexicon(setup.edition), Sheet(setup)
    kept: Rack = ()
    for number in count(1):
        board = board_after(sheet.lines)
        if not (rack := draw_playable_rack(board, kept, number, seed, setup.edition, lexicon)):
            break
        moves = find_moves(board, rack, lexicon, 5).moves
        top, found = moves[0], moves[0 if number % 2 else -1]
        score = Score(number, 1, PointsMove(found.score.total))
        sheet = sheet.with_lines(Draw(number, rack), score, Top(number, GridMove(top.tiles)))
        kept = left_over(rack, (tile for _, tile in top.tiles))
    return sheet.with_lines(End())


def _results(sheet: Sheet) -> Mapping[str, list[int]]:
    """The score of each play, or of each top, and the players' final totals."""
    if sheet.setup.kind is Kind.DUPLICATE:
        table = duplicate.fold(sheet)
        tops = [each.top.points for each in table.rounds if each.top]
        return {"scores": tops, "totals": [each.total for each in table.standings]}
    game = classic.fold(sheet)
    plays = [each.verdict.points for each in game.entries if each.verdict]
    return {"scores": plays, "totals": list(game.totals.values())}


def _as_text(sheet: Sheet) -> str:
    """JSON, with each of the sheet's lines on a line of its own."""
    # This import needs Django's settings, which `main` has named by now.
    from sheets.formats.document import write_sheet

    text = json.dumps({**_results(sheet), "sheet": write_sheet(sheet)}, ensure_ascii=False)
    for start in ('"totals"', '"sheet"', '{"line"'):
        text = text.replace(f" {start}", start).replace(start, f"\n{start}")
    return f"{text}\n"


def main() -> None:
    """Write the games that have no file yet."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    english, french, spanish = (EDITIONS[each] for each in ("en", "fr", "es"))
    games = {
        "english": play_classic(Setup(Kind.CLASSIC, english, 2, rules=RULES["wespa"]), seed=1),
        "spanish": play_classic(Setup(Kind.CLASSIC, spanish, 3), seed=1, goes_out=False),
        "french-duplicate": play_duplicate(Setup(Kind.DUPLICATE, french, 1), seed=1),
    }
    for name, sheet in games.items():
        if not (path := _FOLDER / f"{name}.json").exists():
            path.write_text(_as_text(sheet), encoding="utf-8")
            print(path.name)


if __name__ == "__main__":
    main()
