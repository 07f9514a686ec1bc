"""What taps on the board and on the keyboards do to the draft."""

from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.guessing.readings import Reading
from scoring.guessing.start_square import guess_direction, lay_rack
from scoring.squares import CENTRE, SIZE, Direction, Square, find_square
from scoring.tiles import Tile
from sheets.formats.spelling import write_tile
from sheets.live.parts import Action, Tap
from sheets.move_entry.board.grid import GridDraft, resolve, spot_id
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_ARROWS = {
    "ArrowLeft": (Direction.ACROSS, -1),
    "ArrowRight": (Direction.ACROSS, 1),
    "ArrowUp": (Direction.DOWN, -1),
    "ArrowDown": (Direction.DOWN, 1),
}


def _square(table: Table, tap: Tap) -> Table:
    square = find_square(tap.value)
    resolved = resolve(table)
    if resolved.spots and square == resolved.start:
        return _confirm_start(table, square)
    for index, placed in resolved.laid.items():
        if placed.square == square:
            return _toggle_blank(_as_shown(table), index)
    return _turn(table, tap) if square == table.get(GridDraft).square else _start_at(table, square)


def _confirm_start(table: Table, square: Square) -> Table:
    """The first tap on the start of a word typed alone says "yes, there", and makes no blank."""
    down = resolve(table).direction is Direction.DOWN
    letters = table.get(GridDraft).letters
    return table.set(GridDraft(square.name, down, guessed=False, letters=letters, reading="word"))


def _as_shown(table: Table) -> Table:
    """Keep the draft where it lies, as a tap on it shows that the player agrees."""
    draft, resolved = table.get(GridDraft), resolve(table)
    if resolved.spots:
        return table.set(replace(draft, spot=spot_id(resolved)))
    return table.set(replace(draft, down=resolved.direction is Direction.DOWN, guessed=False))


def _arrow(table: Table, tap: Tap) -> Table:
    start = resolve(table).start
    if start is None or tap.value not in _ARROWS:
        return _start_at(table, start or CENTRE)
    square = start.step(*_ARROWS[tap.value])
    return _start_at(table, square) if square.on_board else table


def _start_at(table: Table, square: Square) -> Table:
    """Letters move with the start, so that missing a small square costs one tap."""
    draft = table.get(GridDraft)
    if not draft.start and not draft.guessed:
        return table.set(replace(draft, start=square.name, spot=""))
    down = guess_direction(table.board, square) is Direction.DOWN
    return table.set(GridDraft(square.name, down, letters=draft.letters))


def _turn(table: Table, tap: Tap) -> Table:
    """A word with no start takes a place that runs the other way, or else turns where it lies."""
    resolved = resolve(table)
    down = resolved.direction is Direction.ACROSS
    draft = replace(table.get(GridDraft), down=down, guessed=False, spot="")
    if resolved.start and all(spot.direction is resolved.direction for spot in resolved.spots):
        draft = replace(draft, start=resolved.start.name)
    return table.set(draft)


def _spot(table: Table, tap: Tap) -> Table:
    return table.set(replace(table.get(GridDraft), spot=tap.value))


def _key(table: Table, tap: Tap) -> Table:
    """A key of the tile keyboard, which has its own key for a pair that may be two tiles."""
    return _append(table, tap.value, apart=table.edition.also_apart)


def _type(table: Table, tap: Tap) -> Table:
    for character in table.edition.fold(tap.value[:SIZE]):
        table = _append(table, character, apart=frozenset())
    return table


def _append(table: Table, face: str, apart: frozenset[str]) -> Table:
    draft = table.get(GridDraft)
    if face not in table.edition.faces:
        face = face[:1]
    tiles = _joined(table, [*draft.tiles, Tile(face)], apart) if face else draft.tiles
    if len(tiles) > SIZE:
        raise RefusedError(_("A word has at most 15 tiles."))
    return _with_tiles(table, tiles)


def _joined(table: Table, tiles: list[Tile], apart: frozenset[str]) -> list[Tile]:
    """Join the last letters into one tile (C, H to CH), unless a tile lies between them."""
    for face in table.edition.long_faces:
        tail = tiles[-len(face) :]
        if face not in apart and [tile.face for tile in tail] == list(face):
            separable = all(tile.face in table.edition.faces for tile in tail)
            if not (separable and _last_steps_over(table, tiles)):
                return [*tiles[: -len(face)], Tile(face, tail[0].blank)]
    return tiles


def _last_steps_over(table: Table, tiles: list[Tile]) -> bool:
    start = table.get(GridDraft).square
    if start is None:
        return False
    resolved = resolve(table)
    *_, before, last = lay_rack(table.board, start, resolved.direction, tiles).values()
    steps_over = before.square.step(resolved.direction) != last.square
    return steps_over and resolved.reading is Reading.RACK


def _erase(table: Table, tap: Tap) -> Table:
    tiles = table.get(GridDraft).tiles
    last_of_a_word_alone = len(tiles) == 1 and not table.get(GridDraft).start
    if not tiles or last_of_a_word_alone:
        return table.set(GridDraft())
    return _with_tiles(table, tiles[:-1])


def _blank(table: Table, tap: Tap) -> Table:
    typed = len(table.get(GridDraft).letters)
    if not typed:
        raise RefusedError(_("Type the letter that the blank stands for, then tap Blank."))
    return _toggle_blank(table, typed - 1)


def _toggle_blank(table: Table, index: int) -> Table:
    tiles = table.get(GridDraft).tiles
    tiles[index] = Tile(tiles[index].face, not tiles[index].blank)
    if tiles[index].blank:
        remark = _("%(face)s is now a blank. Tap it to change it back.")
        table = table.remarking(remark % {"face": tiles[index].face})
    return _with_tiles(table, tiles)


def _with_tiles(table: Table, tiles: list[Tile]) -> Table:
    return table.set(replace(table.get(GridDraft), letters=tuple(map(write_tile, tiles))))


def _reading(table: Table, tap: Tap) -> Table:
    name = "word" if tap.value == "word" else "rack"
    if len(resolve(table).readings) > 1:
        table = _as_shown(table)
    return table.set(replace(table.get(GridDraft), reading=name)).choosing(reading=name)


ACTIONS: dict[str, Action] = {
    "square": _square,
    "arrow": _arrow,
    "direction": _turn,
    "key": _key,
    "type": _type,
    "erase": _erase,
    "blank": _blank,
    "reading": _reading,
    "spot": _spot,
}
