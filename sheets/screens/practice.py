"""The board with no sheet, on which moves are scored but nobody's total is kept."""

from scoring.editions import EDITIONS
from sheets.live.parts import Part, Region
from sheets.state.view import Mode

PART = Part(
    regions={
        "totals": Region("screens/practice/welcome.html"),
        "tile-set": Region(
            "screens/practice/tile_set.html",
            lambda state: (state.edition.id, state.view.panel is None),
            lambda state: {"editions": EDITIONS.values()},
        ),
        "sheet": Region("screens/practice/sheet.html"),
        "latest": Region(
            "screens/practice/hint.html", lambda state: (state.mode, state.move_rules)
        ),
        "commit": Region(
            "screens/practice/commit.html", shown=lambda state: state.mode is Mode.BOARD
        ),
    }
)
