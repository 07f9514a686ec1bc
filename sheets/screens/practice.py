"""The board with no sheet, on which moves are scored but nobody's total is kept."""

from scoring.editions import EDITIONS
from sheets.live.parts import Part, Region

PART = Part(
    regions={
        "totals": Region(
            "screens/practice/welcome.html",
            lambda state: (state.edition.id, state.view.panel is None),
            lambda state: {"editions": EDITIONS.values()},
        ),
        "latest": Region("screens/practice/hint.html", lambda state: state.mode),
        "commit": Region("screens/practice/commit.html", lambda state: state.mode),
    }
)
