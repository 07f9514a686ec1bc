"""Which tiles have not been played yet."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from scoring.lines import Place, Play, Top, board_after
from scoring.moves import Move, PointsMove, tiles_played
from scoring.sheet import Kind, Sheet
from scoring.tiles import BLANK, RACK_SIZE, Rack, Tile


@dataclass(frozen=True, slots=True)
class Tracking:
    """The unseen tiles, by face with `BLANK` last, counted from the scored moves."""

    left: Mapping[str, int]
    overplayed: Mapping[str, int]
    """For each face played more often than the set holds, how often it was played."""
    vowels: int
    consonants: int
    bag: int
    """What the bag holds if every rack is full."""
    untracked_moves: int
    """Moves typed as points, whose tiles nobody gave."""
    latest: Rack
    """The tiles that the sheet's last line played."""

    @property
    def unseen(self) -> Rack:
        """Every tile that is not yet on the board."""
        return tuple(face for face, count in self.left.items() for _ in range(count))

    @property
    def last_rack(self) -> Rack:
        """The unseen tiles, where they are known exactly and would fit on one rack."""
        known = not self.untracked_moves and not self.overplayed
        return self.unseen if known and len(self.unseen) <= RACK_SIZE else ()


def track(sheet: Sheet) -> Tracking:
    """Count a classic sheet's plays, a duplicate sheet's tops, or the tiles of a practice board."""
    edition = sheet.setup.edition
    moves = _counted_moves(sheet)
    tiles = [tile for move in moves for tile in tiles_played(move)]
    if sheet.setup.kind is Kind.PRACTICE:
        tiles = list(board_after(sheet.lines).tiles.values())
    played = Counter(tile.on_rack for tile in tiles)
    left = {face: max(0, count - played[face]) for face, count in edition.full_set.items()}
    unseen = sum(left.values())
    vowels = sum(left[face] for face in edition.vowels)
    racks = 1 if sheet.setup.kind is Kind.DUPLICATE else sheet.setup.players
    return Tracking(
        left=left,
        overplayed={face: played[face] for face in left if played[face] > edition.full_set[face]},
        vowels=vowels,
        consonants=unseen - vowels - left[BLANK],
        bag=max(0, unseen - RACK_SIZE * racks),
        untracked_moves=sum(isinstance(move, PointsMove) and move.points != 0 for move in moves),
        latest=tuple(tile.on_rack for tile in _latest_tiles(sheet)),
    )


def _latest_tiles(sheet: Sheet) -> tuple[Tile, ...]:
    match sheet.lines[-1:]:
        case (Play(move) | Top(_, move),) if move:
            return tiles_played(move)
        case (Place(placed),) if sheet.setup.kind is Kind.PRACTICE:
            return tuple(tile for _, tile in placed)
    return ()


def _counted_moves(sheet: Sheet) -> list[Move]:
    tops = {line.round: line.move for line in sheet.lines if isinstance(line, Top)}
    plays = [line.move for line in sheet.lines if isinstance(line, Play)]
    return plays + [move for move in tops.values() if move]
