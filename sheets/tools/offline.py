"""The switch that has the phone answer, and the pages that the phone keeps for it.

Whether it is on is the browser's knowledge alone, so phone and server render the same HTML.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from sheets.live.parts import Feature, Group, MenuItem, Region

_SWITCH = MenuItem(
    Group.SETTINGS, "offline", gettext_lazy("Work offline (a 6 MB download)"), checked=False
)
_KEPT = f"static/{settings.RELEASE}/offline"


@require_safe
def _plain(request: HttpRequest, template: str) -> HttpResponse:
    response = render(request, template)
    response["Cache-Control"] = "no-cache" if settings.DEBUG else "max-age=315360000, immutable"
    return response


FEATURE = Feature(
    regions={
        "privacy": Region("tools/offline/privacy.html"),
        "offline-alerts": Region("tools/offline/unreachable.html"),
    },
    menu=lambda table: (_SWITCH,),
    urls=(
        path(f"{_KEPT}/relay.html", _plain, {"template": "tools/offline/relay.html"}),
        path(f"{_KEPT}/notices.html", _plain, {"template": "tools/offline/notices.html"}),
    ),
)
