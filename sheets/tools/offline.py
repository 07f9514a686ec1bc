"""The switch that has the phone answer, and the pages that the phone keeps for it.

Whether it is on is the browser's knowledge alone, so phone and server render the same HTML.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from sheets.live.parts import MenuItem, Part, Region


@require_safe
def kept_page(request: HttpRequest, name: str) -> HttpResponse:
    """A template that the phone keeps as if it were a static file."""
    response = render(request, f"tools/offline/{name}.html")
    response["Cache-Control"] = "no-cache" if settings.DEBUG else "max-age=315360000, immutable"
    return response


TOOL = Part(
    regions={
        "privacy": Region("tools/offline/privacy.html"),
        "offline-alerts": Region("tools/offline/unreachable.html"),
    },
    # The page answers this switch itself, and sets its position.
    menu=(
        MenuItem(
            "offline", gettext_lazy("Work offline (a 7 MB download)"), checked=lambda state: False
        ),
    ),
)
