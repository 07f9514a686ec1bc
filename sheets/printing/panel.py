"""The print panel: a choice of sheet and its options. htmx fetches the preview from `views.py`."""

import json
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy

from scoring.sheet import Kind
from sheets.formats import limits
from sheets.live.parts import Context, MenuItem, Panel, Part, Region, Tap
from sheets.printing.forms import FORMS, PrintForm
from sheets.printing.orders import BLANKS, Printable, formula_options, house_options
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState
from sheets.state.view import PanelName

_LABELS = {
    Printable.GAME: gettext_lazy("This game"),
    Printable.CLASSIC: gettext_lazy("Score sheet"),
    Printable.TRACKING: gettext_lazy("Tile tracking"),
    Printable.DUPLICATE: gettext_lazy("Duplicate sheet"),
}


@dataclass(frozen=True)
class PrintDraft(DraftPart):
    """The panel as it has been filled in. A blank sheet's own options carry its name."""

    key = "print"

    sheet: Printable | None = None
    heading: str = ""
    copies: str = ""
    sheet_players: str = ""
    sheet_rounds: str = ""
    sheet_tracking: str = ""
    tiles_edition: str = ""
    duplicate_players: str = ""
    duplicate_rounds: str = ""


def _is_open(state: GameState) -> bool:
    return state.view.panel is PanelName.PRINT


def _offered(state: GameState) -> tuple[Printable, ...]:
    return BLANKS if state.setup.kind is Kind.PRACTICE else (Printable.GAME, *BLANKS)


def _chosen(state: GameState) -> Printable:
    sheet, offered = state.get(PrintDraft).sheet, _offered(state)
    return sheet if sheet and sheet in offered else offered[0]


def _texts(state: GameState) -> dict[str, str]:
    """The text of every option. One that has not been chosen follows the game."""
    draft, setup = state.get(PrintDraft), state.setup

    def players(kind: Kind, sheet: Printable) -> str:
        usual = FORMS[sheet].base_fields["players"].initial
        return str(setup.players if setup.kind is kind else usual)

    filled = replace(
        draft,
        sheet_players=draft.sheet_players or players(Kind.CLASSIC, Printable.CLASSIC),
        tiles_edition=draft.tiles_edition or setup.edition.id,
        duplicate_players=draft.duplicate_players or players(Kind.DUPLICATE, Printable.DUPLICATE),
    )
    return {name: text for name, text in vars(filled).items() if name != "sheet"}


def _name_in_draft(sheet: Printable, option: str) -> str:
    return option if option in PrintForm.base_fields else f"{sheet}_{option}"


def _edit(state: GameState, tap: Tap) -> GameState:
    changed = {
        tap.fields.get("changed", "").removeprefix("print_"): tap.value[: limits.TYPED_CHARACTERS]
    }
    return state.with_draft(PrintDraft.read(state.get(PrintDraft).write() | changed))


def _inputs(state: GameState) -> dict[str, str]:
    return (
        {f"print_{name}": text for name, text in _texts(state).items()} if _is_open(state) else {}
    )


def _panel(state: GameState) -> Context:
    def own_fields(sheet: Printable) -> list[tuple[object, str]]:
        own = (field for field in FORMS[sheet]() if field.name not in PrintForm.base_fields)
        return [(field, f"print_{_name_in_draft(sheet, field.name)}") for field in own]

    common = [(field, f"print_{field.name}") for field in PrintForm()]
    return {
        "choices": [(sheet, _LABELS[sheet]) for sheet in _offered(state)],
        "chosen": _chosen(state),
        "groups": [*((sheet, own_fields(sheet)) for sheet in BLANKS), (None, common)],
    }


def _preview_request(state: GameState) -> Context:
    sheet, texts = _chosen(state), _texts(state)
    options = {name: texts[_name_in_draft(sheet, name)] for name in FORMS[sheet].base_fields}
    if sheet is not Printable.GAME:
        house = house_options(state.setup.house) if sheet is Printable.CLASSIC else {}
        formula = formula_options(state.setup.formula) if sheet is Printable.DUPLICATE else {}
        return {"address": sheet.address({**options, **house, **formula})}
    game = {"sheet": state.folds.document, "settings": state.settings.write()}
    return {"posted": json.dumps(options | {"game": json.dumps(game, separators=(",", ":"))})}


_REQUEST = Region(
    "printing/request.html",
    lambda state: (state.folds.stamp, state.get(PrintDraft), state.settings),
    _preview_request,
)
TOOL = Part(
    actions={"edit-print": _edit},
    regions={"printout": Region("printing/printout.html", shown=_is_open)},
    panels={
        PanelName.PRINT: Panel(
            "printing/panel.html", _offered, _panel, inner={"print-request": _REQUEST}
        )
    },
    menu=(MenuItem("print", gettext_lazy("Print")),),
    inputs=(_inputs,),
)
