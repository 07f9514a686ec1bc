"""`scorekeeper top`: the best move for a rack in a recorded game."""

import json
import sys
from argparse import Namespace

from scorekeeper.commands.check import UnopenedError, load_game
from scorekeeper.commands.words import load_list
from scoring.board import Board
from scoring.editions import EDITIONS
from scoring.errors import ScoringError
from scoring.finder import find_moves
from scoring.gcg import Record
from scoring.gcg.notation import Notation
from scoring.lines import Play, Withdrawn, board_after
from scoring.moves import GridMove
from scoring.sheet import Sheet
from sheets.wording.gcg import explain_problem
from sheets.wording.refusals import RefusedError, explain


def run(options: Namespace) -> int:
    """Print the top. The status is 1 if the rack has no move, and 2 for bad input."""
    try:
        top = _find_top(options)
    except UnopenedError as error:
        print(f"{options.game}: {error}", file=sys.stderr)
        return 2
    except (ScoringError, RefusedError) as error:
        print(explain(error), file=sys.stderr)
        return 2
    score, position, word = top or (0, None, None)
    if options.json:
        print(json.dumps({"score": score, "position": position, "word": word}))
    else:
        print(f"{position} {word} {score}" if top else "This rack has no move.")
    return 0 if top else 1


def _find_top(options: Namespace) -> tuple[int, str, str] | None:
    record = load_game(options.game, EDITIONS.get(options.edition))
    sheet = record.sheet or Sheet()
    board = _board(record, sheet, options.after)
    edition = sheet.setup.edition
    # Brackets as in a file, A[CH]O, keep a tile apart just as spaces do.
    rack = edition.read_rack(options.rack.replace("[", " ").replace("]", " "))
    notation = Notation(edition, lettered_rows=record.lettered_rows)
    for tiles, score in find_moves(board, rack, load_list(edition).lexicon, limit=1).moves:
        position, _, word = str(notation.spell_play(GridMove(tiles), board)).partition(" ")
        return score.total, position, word
    return None


def _board(record: Record, sheet: Sheet, after: int | None) -> Board:
    plays = [line for line in sheet.lines if isinstance(line, Play | Withdrawn)]
    if after is not None and 0 <= after <= len(plays):
        return board_after(plays[:after])
    if damage := next((each for each in record.problems if each.stops), None):
        raise RefusedError(
            f"Line {damage.line}: {explain_problem(damage)} "
            f"To use the game before that line, give --after 0 to {len(plays)}."
        )
    if after is not None:
        raise RefusedError(f"In this game --after can be 0 to {len(plays)}, not {after}.")
    return board_after(plays)
