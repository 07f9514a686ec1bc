"""Games on their way in and out: the game link with its QR code, and GCG files."""

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring import gcg
from scoring.editions import EDITIONS, find_edition
from scoring.sheet import Kind
from sheets.formats import limits
from sheets.formats.document import read_sheet, write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.live.posted import Posted, member, takes_json
from sheets.state.game_state import Folds, Table
from sheets.wording.gcg import explain_omission, explain_problem
from sheets.wording.refusals import RefusedError

# What version 25 holds. Its 117 modules are under 3 px each on a phone, and more would blur.
_QR_BYTES = 1273
_SHARE = MenuItem(Group.TOOLS, "share-game", gettext_lazy("Share this game"))


@takes_json
def _write_link(posted: Posted) -> HttpResponse:
    address = member(posted, "address", "")[: limits.TYPED_CHARACTERS * 2]
    link = f"{address}#{write_fragment(read_sheet(posted.get('sheet')))}"
    return JsonResponse({"link": link, "qr": _qr_code(link.encode())})


def _qr_code(link: bytes) -> str | None:
    """Inline SVG, which needs nothing of the content security policy."""
    if len(link) > _QR_BYTES:
        return None
    import segno  # Only here, as it takes longer to load than many a request takes to answer.

    return segno.make_qr(link, error="L").svg_inline(omitsize=True, light="#fff")


@takes_json
def _read_link(posted: Posted) -> HttpResponse:
    sheet = read_fragment(member(posted, "fragment", ""))
    return JsonResponse(
        {
            "sheet": write_sheet(sheet),
            "note": _("This is a copy of a shared game. Yours is in the menu, under Your games."),
            "question": _("Several games have been opened from links. Add this one as well?"),
        }
    )


@takes_json
def _read_gcg(posted: Posted) -> HttpResponse:
    """The browser posts only the lines that matter, with the number that each has in the file."""
    asked = member(posted, "edition", "")
    record = gcg.read(member(posted, "text", ""), find_edition(asked) if asked else None)
    numbers = dict(enumerate(member(posted, "numbers", []), 1))
    folds = Folds.of(record.sheet) if record.sheet else None
    context = {
        "folds": folds,
        "plays": len(record.computed),
        "problems": [
            (numbers.get(each.line, each.line), explain_problem(each)) for each in record.problems
        ],
    }
    return JsonResponse(
        {
            "sheet": folds and folds.document,
            "names": record.names,
            "guess": folds.sheet.setup.edition.id if folds and record.edition_guessed else None,
            "html": render_to_string("library/gcg_report.html", context),
        }
    )


def _import_form(table: Table) -> Context:
    return {
        "editions": [each for each in EDITIONS.values() if each.standard_board],
        "keywords": ",".join(sorted(gcg.KEYWORDS)),
        "most_bytes": gcg.MAX_BYTES,
        "too_large": explain_problem(gcg.Problem(0, gcg.Fault.TOO_LARGE)),
        "limits": limits,
    }


def _open_export(table: Table, tap: Tap) -> Table:
    if table.setup.kind is not Kind.CLASSIC:
        raise RefusedError(_("GCG has a form only for classic games."))
    return table.showing(panel="export-gcg")


def _export(table: Table) -> Context:
    if table.setup.kind is not Kind.CLASSIC:
        return {}
    export = gcg.write(table.sheet)
    entries = {entry.index: entry for entry in table.folds.classic.entries}
    return {
        "text": export.text,
        "omissions": [(entries.get(one.index), explain_omission(one)) for one in export.omissions],
    }


FEATURE = Feature(
    actions={"export-gcg": _open_export},
    panels={
        "share-game": Region("library/share.html", lambda table: table.folds.stamp),
        "import-gcg": Region(
            "library/gcg_import.html", lambda table: table.edition.id, _import_form
        ),
        "export-gcg": Region("library/gcg_export.html", lambda table: table.folds.stamp, _export),
    },
    menu=lambda table: () if table.setup.kind is Kind.PRACTICE else (_SHARE,),
    urls=(
        path("games/link/write/", _write_link),
        path("games/link/read/", _read_link),
        path("games/gcg/read/", _read_gcg),
    ),
)
