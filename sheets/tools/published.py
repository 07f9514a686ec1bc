"""The set-up's box for a published duplicate game, and what it says of the pasted text."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from django.utils.translation import gettext as _

from scoring.lines import Draw
from scoring.published.reading import Fit, Reading, read_game
from scoring.sheet import Kind, Setup, Sheet
from sheets.formats import limits
from sheets.live.parts import Context, Part, Region, Tap
from sheets.state.draft import IN_PANEL, Codec, DraftPart
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.wording.published import explain_fault
from sheets.wording.refusals import RefusedError

_MOST_LISTED = 8


def _read_text(stored: object) -> str:
    if not isinstance(stored, str) or len(stored) > limits.PASTED_CHARACTERS:
        raise ValueError(stored)
    return stored


@dataclass(frozen=True)
class Pasted(DraftPart):
    """The rounds in the box. The browser keeps the text itself, which may name players."""

    key = IN_PANEL

    text: Annotated[str, Codec(_read_text, str)] = ""
    too_long: bool = False
    """Whether the box holds more than is worth sending with every tap."""


def chosen_fit(fields: Mapping[str, str]) -> Fit | None:
    """The game in the set-up's box, unless that is empty. Raises `RefusedError` if it is none."""
    text = fields.get("published", "")
    if not text.strip():
        return None
    if len(text) > limits.PASTED_CHARACTERS:
        raise RefusedError(_too_long())
    reading = read_game(text)
    if not reading.fits:
        raise RefusedError(_problems(reading)[0])
    for fit in reading.fits:
        if len(reading.fits) == 1 or _name(fit) == fields.get("published_as"):
            return fit
    raise RefusedError(_("Choose the tiles and the formula of the published game."))


def first_round(setup: Setup, fit: Fit) -> Sheet:
    """A sheet for these players, with the published game's first rack."""
    setup = replace(setup, edition=fit.edition, formula=fit.formula, published=fit.rounds)
    return Sheet(setup, (Draw(1, fit.rounds[0].rack),))


def _paste(state: GameState, tap: Tap) -> GameState:
    if state.view.panel is not PanelName.NEW_GAME:
        return state
    too_long = len(tap.value) > limits.PASTED_CHARACTERS
    text = "" if too_long else tap.value
    return state.with_draft(Pasted(text, too_long))


def _name(fit: Fit) -> str:
    return f"{fit.edition.id} {fit.formula.id}"


def _too_long() -> str:
    return _("That is too long for one game. Paste only its rows.")


def _problems(reading: Reading) -> list[str]:
    lettered_rows = bool(reading.nearest and reading.nearest.lettered_rows)
    return [explain_fault(each, lettered_rows=lettered_rows) for each in reading.faults] or [
        _("No line has a rack, a word, a position and points, as in AEJNOTU JAUNE H4 40.")
    ]


def _has_tiles_down(state: GameState) -> bool:
    return state.setup.kind is Kind.PRACTICE and bool(state.folds.board.tiles)


def _report(state: GameState) -> Context:
    pasted = state.get(Pasted)
    if pasted.too_long:
        return {"problems": [_too_long()]}
    reading = read_game(pasted.text)
    doubts = dict.fromkeys([*reading.doubts, *(d for fit in reading.fits for d in fit.doubts)])
    skipped = [str(line) for line in reading.skipped]
    if len(skipped) > _MOST_LISTED:
        skipped[_MOST_LISTED:] = "…"
    return {
        "reading": reading,
        "fits": [(_name(fit), fit) for fit in reading.fits],
        "problems": [] if reading.fits else _problems(reading),
        "clears": _has_tiles_down(state),
        "first_fault": next(iter(reading.faults), None),
        "doubts": [explain_fault(each, lettered_rows=False) for each in doubts],
        "skipped": ", ".join(skipped) if reading.fits or reading.faults else "",
    }


REPORT = Region(
    "tools/published/report.html",
    lambda state: (state.get(Pasted), _has_tiles_down(state)),
    _report,
    shown=lambda state: bool(state.get(Pasted).text.strip() or state.get(Pasted).too_long),
)
PART = Part(actions={"paste-game": _paste})
