"""What the status line and the sums say of the draft. Both are rendered on every key tap."""

from itertools import islice
from typing import NamedTuple

from scoring.guessing.start_square import free_squares
from scoring.lexicon import Lexicon
from scoring.words import MoveScore, WordScore
from sheets import move_entry
from sheets.live.parts import Context
from sheets.move_entry.board import grid, swap
from sheets.state.game_state import GameState, once_per_state
from sheets.state.view import Mode
from sheets.state.word_lists import lexicon_at_hand
from sheets.wording.scores import written_sum
from sheets.wording.tiles import shown_tile


class _Choice(NamedTuple):
    """A button for one way in which the letters can stand."""

    value: str
    label: str
    points: int
    pressed: bool
    mark: str


@once_per_state
def draft_key(state: GameState) -> object:
    """A key for a region that shows the draft move."""
    # Offline, a list may arrive after the letters that it ranks or checks.
    wants_list = state.settings.word_check or state.get(grid.GridDraft).letters
    listless = wants_list and lexicon_at_hand(state.edition) is None
    return repr((state.folds.stamp, state.draft, state.settings, listless))


def verdict(state: GameState) -> Context:
    """The status line. `total` is text, as a move may score 0."""
    proposal = move_entry.proposal(state)
    score = proposal.score
    context: Context = {
        "refusal": proposal.refusal,
        "offers": [(value, shown_tile(tile, state.edition)) for value, tile in proposal.answers],
        "total": str(proposal.points) if proposal.move else "",
        "words": score and [(w.text, w.points, _mark(state, w)) for w in score.words],
        "bonus": score and score.bonus,
        "readings": (),
        "sum": score and written_sum(score.words[0]),
        "places": False,
        "lay": proposal.wants_laying,
        "ahead": "",
    }
    if state.mode is Mode.BOARD:
        context |= _on_the_board(state)
    return context


def sums(state: GameState) -> Context:
    """The written-out sums. `unlisted` is `None` unless the words are being checked."""
    score, lexicon = move_entry.proposal(state).score, _checking(state)
    shown: Context = {"score": score, "house": state.move_rules, "unlisted": None}
    if score is None or lexicon is None:
        return shown
    return {**shown, "unlisted": [w for w in score.words if w.faces not in lexicon]}


@once_per_state
def _checking(state: GameState) -> Lexicon | None:
    return lexicon_at_hand(state.edition) if state.settings.word_check else None


def _mark(state: GameState, *words: WordScore) -> str:
    lexicon = _checking(state)
    if lexicon is None:
        return ""
    return "listed" if all(word.faces in lexicon for word in words) else "unlisted"


def _on_the_board(state: GameState) -> Context:
    resolved, cursor = grid.resolve(state), grid.next_square(state)
    context: Context = {}
    if cursor:
        ahead = islice(
            free_squares(state.board, cursor, resolved.direction), state.move_rules.most_laid
        )
        context["ahead"] = " ".join(each.name for each in ahead if each.on_board)
    if len(resolved.readings) > 1:
        context["readings"] = [
            _choice(state, reading.value, score.words[0].text, score, reading is resolved.reading)
            for reading, (_laid, score, _problem) in resolved.readings.items()
            if score
        ]
    elif len(resolved.spots) > 1:
        context["places"] = True
    elif not resolved.laid:
        letters = "".join(tile.face for tile in state.get(grid.GridDraft).letters)
        context |= {"letters": letters, "started": resolved.start is not None}
    if offered := swap.on_offer(state):
        context["swap"] = state.board.tiles[offered.square].face
    return context


def _choice(state: GameState, value: str, label: str, score: MoveScore, pressed: bool) -> _Choice:
    return _Choice(value, label, score.total, pressed, _mark(state, *score.words))
