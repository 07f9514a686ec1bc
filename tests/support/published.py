"""The board and the tile sets as others publish them, read with no help from `scoring`."""

import tomllib

from tests.support import ROOT

_FACTS = tomllib.loads((ROOT / "tests" / "fixtures" / "published.toml").read_text(encoding="utf-8"))

SETS = _FACTS["sets"]
PREMIUM_AT = {name: kind for kind, names in _FACTS["premiums"].items() for name in names.split()}


def published_tiles(edition_id):
    """The count and the value of each face."""
    return {
        face: (int(count), int(value))
        for value, tiles in SETS[edition_id]["worth"].items()
        for face, count in (each.split("×") for each in tiles.split())
    }
