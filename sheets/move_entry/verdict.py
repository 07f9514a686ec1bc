"""What the status line and the sums say of the draft. Both are rendered on every key tap."""

from itertools import islice
from typing import NamedTuple

from scoring.guessing.start_square import free_squares
from scoring.lexicon import Lexicon
from scoring.tiles import RACK_SIZE
from scoring.words import MoveScore, WordScore
from sheets import move_entry as entry
from sheets.live.parts import Context
from sheets.move_entry.board import grid
from sheets.state.game_state import Table, once_per_table
from sheets.state.word_lists import lexicon_at_hand
from sheets.wording.notation import start_name

_SPOTS_SHOWN = 3


class _Choice(NamedTuple):
    """A button for one way in which the letters can stand."""

    value: str
    label: str
    points: int
    pressed: str
    mark: str


def verdict(table: Table) -> Context:
    """The status line. `total` is text, as a move may score 0."""
    proposal = entry.proposal(table)
    score = proposal.score
    context: Context = {
        "refusal": proposal.refusal,
        "total": str(proposal.points) if proposal.move else "",
        "words": score and [(w.text, w.points, _mark(table, w)) for w in score.words],
        "bonus": score and score.bonus,
        "readings": (),
        "spots": (),
        "ahead": "",
    }
    if table.mode == "board":
        context |= _on_the_board(table)
    return context


def sums(table: Table) -> Context:
    """The written-out sums. `unlisted` is `None` unless the words are being checked."""
    score, lexicon = entry.proposal(table).score, _checking(table)
    if score is None or lexicon is None:
        return {"score": score, "unlisted": None}
    return {"score": score, "unlisted": [w for w in score.words if w.faces not in lexicon]}


@once_per_table
def _checking(table: Table) -> Lexicon | None:
    return lexicon_at_hand(table.edition) if table.settings.word_check else None


def _mark(table: Table, *words: WordScore) -> str:
    lexicon = _checking(table)
    if lexicon is None:
        return ""
    return "listed" if all(word.faces in lexicon for word in words) else "unlisted"


def _on_the_board(table: Table) -> Context:
    resolved, cursor = grid.resolve(table), grid.next_square(table)
    context: Context = {}
    if cursor:
        ahead = islice(free_squares(table.board, cursor, resolved.direction), RACK_SIZE)
        context["ahead"] = " ".join(each.name for each in ahead if each.on_board)
    if len(resolved.readings) > 1:
        context["readings"] = [
            _choice(table, reading.value, score.words[0].text, score, reading is resolved.reading)
            for reading, (_laid, score, _problem) in resolved.readings.items()
            if score
        ]
    elif len(resolved.spots) > 1:
        context |= _spots(table, resolved)
    elif not resolved.laid:
        letters = "".join(tile.face for tile in table.get(grid.GridDraft).tiles)
        context |= {"letters": letters, "started": resolved.start is not None}
    return context


def _spots(table: Table, resolved: grid.Resolved) -> Context:
    """A few places at a time, so that the one on the board is never scrolled out of sight."""
    ids = [grid.spot_id(spot) for spot in resolved.spots]
    shown = ids.index(grid.spot_id(resolved))
    first = shown - shown % _SPOTS_SHOWN
    rows = table.settings.lettered_rows
    choices = []
    for at, spot in islice(enumerate(resolved.spots), first, first + _SPOTS_SHOWN):
        label = start_name(spot.start, spot.direction, rows)
        choice = _choice(table, ids[at], label, spot.score, at == shown)
        choices.append((spot.direction.value, *choice))
    following = ids[first + _SPOTS_SHOWN :] or ids
    return {"spots": choices, "more": following[0] if len(ids) > _SPOTS_SHOWN else ""}


def _choice(table: Table, value: str, label: str, score: MoveScore, pressed: bool) -> _Choice:
    return _Choice(value, label, score.total, str(pressed).lower(), _mark(table, *score.words))
