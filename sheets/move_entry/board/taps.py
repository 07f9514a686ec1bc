"""What taps on the board and on the keyboards do to the draft."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.editions import APART
from scoring.guessing.readings import Reading
from scoring.guessing.start_square import guess_direction, lay_rack
from scoring.squares import CENTRE, SIZE, Direction, Square, find_square
from scoring.tiles import Tile
from sheets.live.parts import Action, Tap, not_now
from sheets.move_entry.board.grid import GridDraft, Position, position_of, resolve
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError

_ARROWS = {
    "ArrowLeft": (Direction.ACROSS, -1),
    "ArrowRight": (Direction.ACROSS, 1),
    "ArrowUp": (Direction.DOWN, -1),
    "ArrowDown": (Direction.DOWN, 1),
}


def _square(state: GameState, tap: Tap) -> GameState:
    square = find_square(tap.value)
    resolved = resolve(state)
    if resolved.spots and square == resolved.start:
        return _confirm_start(state, square)
    for index, placed in resolved.laid.items():
        if placed.square == square:
            return _toggle_blank(_as_shown(state), index)
    return _turn(state, tap) if square == state.get(GridDraft).start else _start_at(state, square)


def _confirm_start(state: GameState, square: Square) -> GameState:
    """The first tap on the start of a word typed alone says "yes, there", and makes no blank."""
    down = resolve(state).direction is Direction.DOWN
    letters = state.get(GridDraft).letters
    return state.with_draft(
        GridDraft(square, down, guessed=False, letters=letters, reading=Reading.WORD)
    )


def _as_shown(state: GameState) -> GameState:
    """Keep the draft where it lies, as a tap on it shows that the player agrees."""
    draft, resolved = state.get(GridDraft), resolve(state)
    if resolved.spots:
        return state.with_draft(replace(draft, spot=position_of(resolved)))
    return state.with_draft(
        replace(draft, down=resolved.direction is Direction.DOWN, guessed=False)
    )


def _arrow(state: GameState, tap: Tap) -> GameState:
    start = resolve(state).start
    if start is None or tap.value not in _ARROWS:
        return _start_at(state, start or CENTRE)
    square = start.step(*_ARROWS[tap.value])
    return _start_at(state, square) if square.on_board else state


def _start_at(state: GameState, square: Square) -> GameState:
    """Letters move with the start, so that missing a small square costs one tap."""
    draft = state.get(GridDraft)
    if not draft.start and not draft.guessed:
        return state.with_draft(replace(draft, start=square, spot=None))
    down = guess_direction(state.board, square) is Direction.DOWN
    return state.with_draft(
        GridDraft(square, down, letters=draft.letters, blank_next=draft.blank_next)
    )


def _turn(state: GameState, tap: Tap) -> GameState:
    """A word with no start takes a place that runs the other way, or else turns where it lies."""
    resolved = resolve(state)
    down = resolved.direction is Direction.ACROSS
    draft = replace(state.get(GridDraft), down=down, guessed=False, spot=None)
    if resolved.start and all(spot.direction is resolved.direction for spot in resolved.spots):
        draft = replace(draft, start=resolved.start)
    return state.with_draft(draft)


def _spot(state: GameState, tap: Tap) -> GameState:
    try:
        spot = Position.read(tap.value)
    except ValueError:
        raise not_now() from None
    return state.with_draft(replace(state.get(GridDraft), spot=spot))


def _next_spot(state: GameState, tap: Tap) -> GameState:
    """By a step and not by a place, so that taps which overtake their answers all count."""
    resolved = resolve(state)
    places = [position_of(each) for each in resolved.spots]
    if not places:
        raise not_now()
    at = places.index(position_of(resolved)) + (-1 if tap.value == "-1" else 1)
    return state.with_draft(replace(state.get(GridDraft), spot=places[at % len(places)]))


def _key(state: GameState, tap: Tap) -> GameState:
    """A key of the tile keyboard, which has its own key for a pair that may be two tiles."""
    return _append(state, tap.value, apart=state.edition.also_apart)


def _type(state: GameState, tap: Tap) -> GameState:
    for character in state.edition.fold(tap.value[:SIZE]):
        state = _typed(state, character)
    return state


def _typed(state: GameState, character: str) -> GameState:
    """A stand-in is its long tile, unless it is part of that tile's own spelling."""
    draft, stand_ins = state.get(GridDraft), state.edition.stand_ins
    last = draft.letters[-1].face if draft.letters else ""
    if character == APART:
        return state.with_draft(replace(draft, last_key=APART))
    if draft.last_key and draft.last_key + character == last:
        return state.with_draft(replace(draft, last_key=""))
    if character not in stand_ins or last + character == stand_ins[character]:
        apart = frozenset(state.edition.long_faces if draft.last_key == APART else ())
        return state if character.isdigit() else _append(state, character, apart)
    state = _append(state, stand_ins[character], apart=frozenset())
    begins = stand_ins[character].startswith(character)
    return state.with_draft(replace(state.get(GridDraft), last_key=character if begins else ""))


def _append(state: GameState, face: str, apart: frozenset[str]) -> GameState:
    draft = state.get(GridDraft)
    if face not in state.edition.faces:
        face = face[:1]
    tiles = (
        _joined(state, [*draft.letters, Tile(face, draft.blank_next)], apart)
        if face
        else draft.letters
    )
    if len(tiles) > SIZE:
        raise RefusedError(_("A word has at most 15 tiles."))
    return _retyped(_awaiting_blank(state, draft.blank_next and not face), tiles)


def _joined(state: GameState, tiles: list[Tile], apart: frozenset[str]) -> list[Tile]:
    """Join the last letters into one tile (C, H to CH), unless a tile lies between them."""
    for face in state.edition.long_faces:
        tail = tiles[-len(face) :]
        if face not in apart and [tile.face for tile in tail] == list(face):
            separable = all(tile.face in state.edition.faces for tile in tail)
            if face in state.edition.also_apart and _spells_through_half(state, tiles):
                continue
            if not (separable and _last_steps_over(state, tiles)):
                return [*tiles[: -len(face)], Tile(face, tail[0].blank)]
    return tiles


def _spells_through_half(state: GameState, tiles: list[Tile]) -> bool:
    """Whether, as a whole word from its start, one of the last two letters is on the board."""
    draft = state.get(GridDraft)
    if draft.start is None:
        return False
    for direction in Direction if draft.guessed else (draft.direction,):
        under = [state.board.tiles.get(draft.start.step(direction, at)) for at in range(len(tiles))]
        fits = all(old.face == new.face for old, new in zip(under, tiles, strict=True) if old)
        if fits and any(under[-2:]):
            return True
    return False


def _last_steps_over(state: GameState, tiles: list[Tile]) -> bool:
    start = state.get(GridDraft).start
    if start is None:
        return False
    resolved = resolve(state)
    *_, before, last = lay_rack(state.board, start, resolved.direction, tiles).values()
    steps_over = before.square.step(resolved.direction) != last.square
    return steps_over and resolved.reading is Reading.RACK


def _erase(state: GameState, tap: Tap) -> GameState:
    if state.get(GridDraft).blank_next:
        return _awaiting_blank(state, waits=False)
    tiles = state.get(GridDraft).letters
    last_of_a_word_alone = len(tiles) == 1 and not state.get(GridDraft).start
    if not tiles or last_of_a_word_alone:
        return state.with_draft(GridDraft())
    return _retyped(state, tiles[:-1])


def _blank(state: GameState, tap: Tap) -> GameState:
    """The Blank key marks the next tile. A typed "?" marks the last, if there is one."""
    draft = state.get(GridDraft)
    if tap.value == "next" or not draft.letters:
        return _awaiting_blank(state, not draft.blank_next)
    return _toggle_blank(state, len(draft.letters) - 1)


def _awaiting_blank(state: GameState, waits: bool) -> GameState:
    draft = state.get(GridDraft)
    return (
        state if draft.blank_next == waits else state.with_draft(replace(draft, blank_next=waits))
    )


def _toggle_blank(state: GameState, index: int) -> GameState:
    state = _awaiting_blank(state, waits=False)
    tiles = list(state.get(GridDraft).letters)
    tiles[index] = Tile(tiles[index].face, not tiles[index].blank)
    if tiles[index].blank:
        remark = _("%(face)s is now a blank. Tap it to change it back.")
        state = state.with_remark(remark % {"face": tiles[index].face})
    return _with_tiles(state, tiles)


def _retyped(state: GameState, tiles: Sequence[Tile]) -> GameState:
    """Nobody chose the reading that a loaded move came with, so other letters are read afresh."""
    draft = replace(state.get(GridDraft), last_key="")
    state = state.with_draft(replace(draft, reading=None, loaded=False) if draft.loaded else draft)
    return _with_tiles(state, tiles)


def _with_tiles(state: GameState, tiles: Sequence[Tile]) -> GameState:
    return state.with_draft(replace(state.get(GridDraft), letters=tuple(tiles)))


def _reading(state: GameState, tap: Tap) -> GameState:
    reading = Reading.WORD if tap.value == Reading.WORD.value else Reading.RACK
    if len(resolve(state).readings) > 1:
        state = _as_shown(state)
    draft = replace(state.get(GridDraft), reading=reading, loaded=False)
    return state.with_draft(draft).with_settings(reading=reading)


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
    "next-spot": _next_spot,
}
