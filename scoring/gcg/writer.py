"""Writing a classic sheet as GCG that other programs can read."""

from dataclasses import dataclass

from scoring.board import Board
from scoring.classic.ending import Result, Settlement
from scoring.classic.game import Entry, fold
from scoring.gcg.header import distribution_name
from scoring.gcg.notation import Notation
from scoring.gcg.racks import with_racks
from scoring.gcg.reasons import Loss, Omission
from scoring.house_rules import BY_THE_BOOK
from scoring.lines import (
    Adjust,
    Cause,
    Exchange,
    Lift,
    Order,
    Pass,
    Place,
    Play,
    Presence,
    Swap,
    Turn,
    Withdrawn,
)
from scoring.moves import GridMove, PointsMove, TypedMove, judge
from scoring.sheet import Kind, Setup, Sheet
from scoring.tiles import BLANK, RACK_SIZE, Rack, Tile

# Other programs insist on a rack, and a blank is the one tile that claims no letter.
_UNKNOWN = (BLANK,)


@dataclass(frozen=True, slots=True)
class Export:
    """The file's text, to be saved as UTF-8, and what of the sheet it could not say."""

    text: str
    omissions: tuple[Omission, ...]


def write(sheet: Sheet) -> Export:
    """The sheet as GCG, with players P1 "Player 1" and so on.

    A turn with no GCG form is written as a pass, and the file's totals are the sums of what it
    does hold. Raises `ValueError` for a sheet that is not classic.
    """
    if sheet.setup.kind is not Kind.CLASSIC:
        raise ValueError(sheet.setup.kind)
    game = fold(with_racks(sheet))
    entries = {entry.index: entry for entry in game.entries}
    last_turn = max(
        (at for at, line in enumerate(sheet.lines) if isinstance(line, Turn)), default=0
    )
    file = _File(sheet.setup)
    if sheet.setup.house.for_scoring != BY_THE_BOOK or not sheet.setup.house.count_leftovers:
        file.omit(len(sheet.lines), Loss.HOUSE_RULES)
    for index, line in enumerate(sheet.lines):
        if index in entries:
            file.add_entry(entries[index], play_goes_on=index < last_turn)
        elif isinstance(line, Place | Lift):
            file.omit(index, Loss.UNSCORED_TILES)
        elif isinstance(line, Order):
            file.omit(index, Loss.CHANGE_AT_THE_TABLE)
    if game.result:
        file.add_result(len(sheet.lines) - 1, game.result)
    return Export("\n".join(file.lines) + "\n", tuple(file.omissions))


class _File:
    """A file being written, with the board and totals that its reader will have."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._tiles = Notation(setup.edition)
        self._board = Board()
        self._totals = dict.fromkeys(setup.seats, 0)
        self.omissions: list[Omission] = []
        spell = self._tiles.spell_tile
        self.lines = [
            "#character-encoding UTF-8",
            f"#tile-distribution {distribution_name(setup.edition)}",
            *(f"#tile {spell(Tile(f))} {spell(Tile(f, True))}" for f in self._tiles.bracketed),
            *(f"#player{seat} P{seat} Player {seat}" for seat in setup.seats),
        ]

    def omit(self, index: int, reason: Loss, points: int = 0) -> None:
        self.omissions.append(Omission(index, reason, points))

    def add_entry(self, entry: Entry, *, play_goes_on: bool) -> None:
        match entry.line:
            case Pass() | Play(PointsMove(0), agreed=None):
                self._pass(entry)
            case Exchange(tiles) if tiles:
                count = tiles if isinstance(tiles, int) else len(tiles)
                what = str(tiles) if isinstance(tiles, int) else self._tiles.spell_rack(tiles)
                self._event(entry.seat, entry.line.rack or _UNKNOWN * count, f"-{what}", 0)
            case Exchange():
                self._pass(entry, Loss.UNCOUNTED_EXCHANGE)
            case Play(GridMove() as move) | Withdrawn(GridMove() as move) as line:
                self._play(entry, line, move)
            case Withdrawn():
                self._pass(entry, Loss.UNKNOWN_WITHDRAWAL)
            case Play(TypedMove()):
                self._pass(entry, Loss.TYPED_WORDS)
            case Play():
                self._pass(entry, Loss.POINTS_ONLY)
            case _:
                self._between_turns(entry, _UNKNOWN if play_goes_on else ())

    def _between_turns(self, entry: Entry, unknown: Rack) -> None:
        # Quackle takes a bonus or a penalty without a rack for the end of the game.
        match entry.line:
            case Adjust(seat, points, Cause.CHALLENGE, rack) if points >= 0:
                self._event(seat, rack or unknown, "(challenge)", points)
            case Adjust(seat, points, Cause.TIME, rack) if points <= 0:
                self._event(seat, rack or unknown, "(time)", points, sign="-")
            case Swap():
                self.omit(entry.index, Loss.SWAPPED_BLANK)
            case line:
                if isinstance(line, Presence):
                    self.omit(entry.index, Loss.CHANGE_AT_THE_TABLE)
                if isinstance(line, Adjust) or entry.points:
                    self.omit(entry.index, Loss.FREE_POINTS, entry.points)

    def add_result(self, index: int, result: Result) -> None:
        if self._setup.house.count_leftovers:
            self._settle_racks(index, result)
        for each in result.settlements:
            if each.time_penalty:
                self._event(each.seat, _tiles_left(each), "(time)", -each.time_penalty)
        if any(each.forfeit for each in result.settlements):
            self.omit(index, Loss.FORFEIT)

    def _settle_racks(self, index: int, result: Result) -> None:
        others = [each for each in result.settlements if each.seat != result.went_out]
        before = len(self.lines)
        unwritten = []
        if result.went_out:
            out = result.settlements[result.went_out - 1]
            tiles = tuple(face for each in others for face in _tiles_left(each))
            if tiles and not any(_value_only(each) for each in others):
                self._event(out.seat, (), f"({self._tiles.spell_rack(tiles)})", out.racks)
            else:
                unwritten.append(out.racks)
        all_lose = not result.went_out or self._setup.rules.others_lose_racks
        for each in others:
            rack = _tiles_left(each)
            if rack and (each.racks or (all_lose and each.leftover.agreed is None)):
                what = f"({self._tiles.spell_rack(rack)})"
                self._event(each.seat, rack, what, each.racks, sign="-")
            elif each.racks:
                unwritten.append(each.racks)
        if unwritten or len(self.lines) == before:
            self.omit(index, Loss.RACK_WITHOUT_TILES)

    def _play(self, entry: Entry, line: Play | Withdrawn, move: GridMove) -> None:
        if not (what := self._tiles.spell_play(move, self._board)):
            overfull = len(move.tiles) > RACK_SIZE
            self._pass(entry, Loss.OVERFULL_MOVE if overfull else Loss.NOT_A_WORD)
            return
        verdict = judge(move, self._board, self._setup.edition)
        if verdict.problem:
            self.omit(entry.index, Loss.CANNOT_STAND)
        if isinstance(line, Play):
            self._event(entry.seat, line.rack, what, entry.points)
            self._board = self._board.with_tiles(move.tiles)
        else:
            points = verdict.points if line.agreed is None else line.agreed
            self._event(entry.seat, line.rack, what, points)
            self._event(entry.seat, line.rack, "--", -points, sign="-")

    def _pass(self, entry: Entry, loss: Loss | None = None) -> None:
        rack = entry.line.rack if isinstance(entry.line, Turn) else ()
        self._event(entry.seat, rack or _UNKNOWN, "-", 0)
        if loss:
            self.omit(entry.index, loss, entry.points)
            # A tag, as macondo marks its own special passes.
            self.lines.append(f"#note #{loss.name.lower().replace('_', '-')} {entry.points:+}")

    def _event(self, seat: int, rack: Rack, what: str, points: int, sign: str = "+") -> None:
        """Add a line. `sign` is the one that readers expect of this event when it scores 0."""
        self._totals[seat] += points
        score = f"{points:+}" if points else f"{sign}0"
        held = self._tiles.spell_rack(rack)
        self.lines.append(f">P{seat}: {held} {what} {score} {self._totals[seat]}")


def _tiles_left(settlement: Settlement) -> Rack:
    rack = settlement.leftover.rack
    return rack if isinstance(rack, tuple) else ()


def _value_only(settlement: Settlement) -> bool:
    return bool(settlement.leftover.rack) and not _tiles_left(settlement)
