"""Tiles and racks."""

from typing import NamedTuple

RACK_SIZE = 7
BLANK = "?"

Rack = tuple[str, ...]
"""Faces that have not been played, with `BLANK` for a blank."""


class Tile(NamedTuple):
    """A played tile. A face may be several characters (CH); a blank shows what it stands for."""

    face: str
    blank: bool = False

    @property
    def on_rack(self) -> str:
        """What this tile was before it was played."""
        return BLANK if self.blank else self.face
