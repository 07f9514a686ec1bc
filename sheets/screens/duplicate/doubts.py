"""A word that is not listed, in a game against tops that the app finds in that list."""

from sheets import move_entry
from sheets.live.parts import Context, Panel, Part
from sheets.move_entry.verdict import draft_key
from sheets.screens.duplicate.drawn import is_drawn
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.state.word_lists import credit, lexicon_at_hand


def is_doubtful(state: GameState) -> bool:
    """Whether the draft waits for a ruling. With other players and real tiles, they rule."""
    arbitrates = is_drawn(state) or (state.setup.players == 1 and state.rack)
    return bool(arbitrates and _unlisted(state))


def _unlisted(state: GameState) -> list[str]:
    score, lexicon = move_entry.proposal(state).score, lexicon_at_hand(state.edition)
    if score is None or lexicon is None:
        return []
    return [word.text for word in score.words if word.new_tiles and word.faces not in lexicon]


def _doubt(state: GameState) -> Context:
    points = move_entry.proposal(state).points
    return {"unlisted": _unlisted(state), "credit": credit(state.edition), "points": points}


PART = Part(
    panels={PanelName.DOUBT: Panel("screens/duplicate/doubt.html", draft_key, _doubt, is_doubtful)}
)
