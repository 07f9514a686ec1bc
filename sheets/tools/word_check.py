"""The word check, and the verdict on a challenge."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.errors import ScoringError
from scoring.lines import Play
from scoring.sheet import Kind
from scoring.words import MoveScore
from sheets import move_entry as entry
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.move_entry.controls import draft_key
from sheets.screens.classic import turns as classic
from sheets.state.game_state import Table
from sheets.state.word_lists import credit, lexicon_at_hand, list_name, required_list
from sheets.wording.refusals import RefusedError, explain

_CHECK = MenuItem(Group.SETTINGS, "word-check", gettext_lazy("Check words against the list"))
_NO_LIST = MenuItem(
    Group.SETTINGS, "word-check-no-list", gettext_lazy("Check words (this edition has no list)")
)
_CHALLENGE = MenuItem(Group.TURN, "challenge", gettext_lazy("Check a challenge"))


def _switch(table: Table, tap: Tap) -> Table:
    return table.choosing(word_check=not table.settings.word_check)


def _menu(table: Table) -> tuple[MenuItem]:
    item = _CHECK if list_name(table.edition) else _NO_LIST
    return (item._replace(checked=table.settings.word_check),)


def _note_key(table: Table) -> object:
    edition = table.edition
    return table.settings.word_check and (edition.id, lexicon_at_hand(edition) is None)


def _note(table: Table) -> Context:
    if not table.settings.word_check:
        return {}
    try:
        required_list(table.edition)
    except RefusedError as error:
        return {"problem": str(error)}
    return {"credit": credit(table.edition)}


def _challenged(table: Table) -> MoveScore:
    """The words of the draft, or else of the play just added."""
    drafted = entry.proposal(table)
    if drafted.refusal:
        raise RefusedError(drafted.refusal)
    score = drafted.score
    if not drafted.move:
        if not (table.sheet.lines and isinstance(table.sheet.lines[-1], Play)):
            raise RefusedError(_("Enter or add the challenged play first."))
        verdict = table.folds.classic.entries[-1].verdict
        score = verdict.score if verdict else None
    if score is None:
        raise RefusedError(_("This play has no words to check. Enter it on the board or as words."))
    return score


def _challenge(table: Table) -> Context:
    try:
        lexicon = required_list(table.edition).lexicon
        words = _challenged(table).words
    except (RefusedError, ScoringError) as error:
        return {"problem": explain(error)}
    return {
        "words": [word.text for word in words],
        "valid": all(word.faces in lexicon for word in words),
        "drafted": entry.proposal(table).move,
        "credit": credit(table.edition),
    }


def _withdraw(table: Table, tap: Tap) -> Table:
    return classic.FEATURE.actions["challenge-off"](_add_draft(table, tap), tap)


def _penalise(table: Table, tap: Tap) -> Table:
    return _add_draft(table, tap).showing(panel="penalty")


def _add_draft(table: Table, tap: Tap) -> Table:
    return classic.FEATURE.actions["add"](table, tap) if entry.proposal(table).move else table


def _may_challenge(table: Table) -> bool:
    return table.setup.kind is Kind.CLASSIC and not table.sheet.end and not table.reviewing


FEATURES = (
    Feature(
        actions={_CHECK.action: _switch, _NO_LIST.action: _switch},
        regions={"finder": Region("tools/word_check.html", _note_key, _note)},
        menu=_menu,
    ),
    Feature(
        active=_may_challenge,
        actions={
            "challenge-won": _withdraw,
            "challenge-lost": _penalise,
            "challenge-dropped": lambda table, tap: table.showing(panel=""),
        },
        panels={"challenge": Region("screens/classic/challenge.html", draft_key, _challenge)},
        menu=lambda table: (_CHALLENGE,) if list_name(table.edition) else (),
    ),
)
