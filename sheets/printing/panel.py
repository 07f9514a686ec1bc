"""The print panel: a choice of sheet, its options and a preview."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy

from scoring.sheet import Kind
from sheets.formats import limits
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.printing import views as print_pages
from sheets.printing.blanks import blank_pages
from sheets.printing.games import game_pages
from sheets.printing.orders import BLANKS, COMMON, GAME, HEADING_LENGTH, Option, read_order
from sheets.printing.pdfs import downloads
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_PRINT = MenuItem(Group.TOOLS, "print", gettext_lazy("Print"))
_CHOICES = {
    GAME: gettext_lazy("This game"),
    "sheet": gettext_lazy("Score sheet"),
    "tiles": gettext_lazy("Tile tracking"),
    "duplicate": gettext_lazy("Duplicate sheet"),
}


@dataclass(frozen=True)
class PrintForm(Part):
    """The panel as it has been filled in. A blank sheet's own options carry its name."""

    key = "print"

    sheet: str = ""
    heading: str = ""
    copies: str = ""
    sheet_players: str = ""
    sheet_rounds: str = ""
    sheet_tracking: str = ""
    tiles_edition: str = ""
    duplicate_players: str = ""
    duplicate_rounds: str = ""


def _is_open(table: Table) -> bool:
    return table.view.panel == "print"


def _offered(table: Table) -> list[str]:
    return [*BLANKS] if table.setup.kind is Kind.PRACTICE else [GAME, *BLANKS]


def _form(table: Table) -> PrintForm:
    """The form, in which a choice that has not been made follows the game."""
    form, setup = table.get(PrintForm), table.setup

    def players(kind: Kind, sheet: str) -> str:
        return str(setup.players) if setup.kind is kind else BLANKS[sheet][0].default

    return replace(
        form,
        sheet=form.sheet if form.sheet in _offered(table) else _offered(table)[0],
        sheet_players=form.sheet_players or players(Kind.CLASSIC, "sheet"),
        tiles_edition=form.tiles_edition or setup.edition.id,
        duplicate_players=form.duplicate_players or players(Kind.DUPLICATE, "duplicate"),
    )


def _edit(table: Table, tap: Tap) -> Table:
    form = table.get(PrintForm)
    name = tap.fields.get("changed", "").removeprefix("print_")
    return table.set(PrintForm.read(form.write() | {name: tap.value[: limits.TYPED_CHARACTERS]}))


def _inputs(table: Table) -> dict[str, str]:
    texts = vars(_form(table)) if _is_open(table) else {}
    return {f"print_{name}": text for name, text in texts.items() if name != "sheet"}


def _fields(prefix: str, options: tuple[Option, ...]) -> list[tuple[Option, str]]:
    return [(option, f"print_{prefix}{option.name}") for option in options]


def _panel(table: Table) -> Context:
    return {
        "choices": [(sheet, _CHOICES[sheet]) for sheet in _offered(table)],
        "chosen": _form(table).sheet,
        "groups": [
            *((sheet, _fields(f"{sheet}_", options)) for sheet, options in BLANKS.items()),
            ("", _fields("", COMMON)),
        ],
        "heading_length": HEADING_LENGTH,
    }


def _preview(table: Table) -> Context:
    form = _form(table)
    texts = {name.removeprefix(f"{form.sheet}_"): text for name, text in vars(form).items()}
    try:
        order = read_order(form.sheet, texts)
        if order.sheet == GAME:
            return {"order": order, "pages": game_pages(order, table)}
        pages = blank_pages(order)
    except RefusedError as error:
        return {"problem": error}
    return {
        "order": order,
        "pages": pages,
        "total": len(pages) * order.copies,
        "downloads": downloads(order),
    }


def _preview_key(table: Table) -> object:
    return table.folds.stamp, table.get(PrintForm), table.settings.lettered_rows


FEATURE = Feature(
    actions={"edit-print": _edit},
    regions={
        "printout": Region("printing/printout.html", _is_open, lambda t: {"open": _is_open(t)}),
        "print-preview": Region(
            "printing/preview.html", _preview_key, _preview, inside="panel:print"
        ),
    },
    panels={"print": Region("printing/panel.html", _offered, _panel)},
    inputs=_inputs,
    menu=lambda table: (_PRINT,),
    urls=print_pages.URLS,
    styles=("print-live",),
)
