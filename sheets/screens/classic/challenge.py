"""The word list's verdict on a challenge, and what follows from it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.errors import ScoringError
from scoring.lines import Play
from scoring.words import MoveScore
from sheets import move_entry
from sheets.live.parts import Context, MenuItem, Panel, Part, Tap, is_running, only_when
from sheets.move_entry.verdict import draft_key
from sheets.screens.classic import turns
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.state.word_lists import credit, list_name, required_list
from sheets.wording.refusals import RefusedError, explain


def _challenged(state: GameState) -> MoveScore:
    """The words of the draft, or else of the play just added."""
    drafted = move_entry.proposal(state)
    if drafted.refusal:
        raise RefusedError(drafted.refusal)
    score = drafted.score
    if not drafted.move:
        if not (state.sheet.lines and isinstance(state.sheet.lines[-1], Play)):
            raise RefusedError(_("Enter or add the challenged play first."))
        verdict = state.folds.classic.entries[-1].verdict
        score = verdict.score if verdict else None
    if score is None:
        raise RefusedError(_("This play has no words to check. Enter it on the board or as words."))
    return score


def _challenge(state: GameState) -> Context:
    try:
        lexicon = required_list(state.edition).lexicon
        words = _challenged(state).words
    except (RefusedError, ScoringError) as error:
        return {"problem": explain(error)}
    return {
        "words": [word.text for word in words],
        "valid": all(word.faces in lexicon for word in words),
        "drafted": move_entry.proposal(state).move,
        "credit": credit(state.edition),
    }


def _withdraw(state: GameState, tap: Tap) -> GameState:
    return turns.take_off(_add_draft(state, tap), tap)


def _penalise(state: GameState, tap: Tap) -> GameState:
    return _add_draft(state, tap).with_view(panel=PanelName.PENALTY)


def _add_draft(state: GameState, tap: Tap) -> GameState:
    return turns.add(state, tap) if move_entry.proposal(state).move else state


PART = Part(
    actions=only_when(
        is_running,
        {
            "challenge-won": _withdraw,
            "challenge-lost": _penalise,
            "challenge-dropped": lambda state, tap: state.with_view(panel=None),
        },
    ),
    panels={
        PanelName.CHALLENGE: Panel(
            "screens/classic/challenge.html", draft_key, _challenge, is_running
        )
    },
    menu=(
        MenuItem(
            "challenge",
            gettext_lazy("Check a challenge"),
            shown=lambda state: is_running(state) and list_name(state.edition) is not None,
        ),
    ),
)
