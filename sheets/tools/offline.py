"""The switch that has the phone answer.

Whether it is on is the browser's knowledge alone, so phone and server render the same HTML.
"""

from django.utils.translation import gettext_lazy

from sheets.live.parts import MenuItem, Part, Region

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
