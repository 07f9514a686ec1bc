"""The tiles that lie on the board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scoring.squares import Square
from scoring.tiles import Tile


class Placed(NamedTuple):
    """A tile on a square."""

    square: Square
    tile: Tile


@dataclass(frozen=True, slots=True)
class Board:
    """A position. Whether a move may be made on it is for `scoring.placement` to say."""

    tiles: Mapping[Square, Tile] = field(default_factory=dict)
    unscored: frozenset[Square] = frozenset()

    def with_tiles(self, placed: Iterable[Placed]) -> "Board":
        """The board with these tiles too. A tile that is already down stays."""
        tiles = dict(self.tiles)
        for square, tile in placed:
            tiles.setdefault(square, tile)
        return Board(tiles, self.unscored)

    def with_unscored(self, placed: Iterable[Placed]) -> "Board":
        """The board with these tiles too, marked as belonging to no scored move."""
        tiles = self.with_tiles(placed).tiles
        return Board(tiles, self.unscored | (tiles.keys() - self.tiles.keys()))

    def has_blank(self, square: Square) -> bool:
        """Whether a blank lies on the square."""
        return square in self.tiles and self.tiles[square].blank

    def with_real_tile(self, square: Square) -> "Board":
        """The board with the letter itself in the place of a blank, if there is one there."""
        if not self.has_blank(square):
            return self
        return Board({**self.tiles, square: Tile(self.tiles[square].face)}, self.unscored)

    def lifted(self) -> "Board":
        """The board without its unscored tiles."""
        return Board({at: tile for at, tile in self.tiles.items() if at not in self.unscored})
