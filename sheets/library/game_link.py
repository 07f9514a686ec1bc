"""Sharing a whole game by its link or QR code, and opening such a link."""

import json
from hashlib import sha256

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.sheet import Kind
from sheets.formats import limits
from sheets.formats.document import read_sheet, write_sheet
from sheets.formats.game_link import read_fragment, write_fragment
from sheets.live.parts import MenuItem, Panel, Part, sheet_key
from sheets.live.posted import Posted, member, takes_json
from sheets.state.view import PanelName

# What version 25 holds. Its 117 modules are under 3 px each on a phone, and more would blur.
_QR_BYTES = 1273


@takes_json
def write_link(posted: Posted) -> HttpResponse:
    """The link to a sheet, under the address by which the browser came."""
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
def read_link(posted: Posted) -> HttpResponse:
    """The sheet in a link's fragment, with what the page may have to say of it."""
    document = write_sheet(read_fragment(member(posted, "fragment", "")))
    return JsonResponse(
        {
            "sheet": document,
            # A copy keeps this, and so is known again whatever has been played on it.
            "origin": sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16],
            # Pages of earlier releases show this in place of the element below.
            "note": _("This is a copy of a shared game. Yours is in the menu, under Your games."),
            "html": render_to_string("library/copy_note.html").strip(),
            "question": _("Several games have been opened from links. Add this one as well?"),
        }
    )


TOOL = Part(
    panels={PanelName.SHARE_GAME: Panel("library/share.html", sheet_key)},
    menu=(
        MenuItem(
            "share-game",
            gettext_lazy("Share this game"),
            lambda state: state.setup.kind is not Kind.PRACTICE,
        ),
    ),
)
