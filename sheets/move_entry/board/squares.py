"""The live board. Squares are rendered once for each look, and only changed ones are sent."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from scoring.board import Board, Placed
from scoring.squares import CENTRE, PREMIUMS, SIZE, Square
from scoring.tiles import Tile
from sheets.live.parts import Context, Painted, Region
from sheets.move_entry.board import grid
from sheets.state.game_state import GameState
from sheets.state.view import Mode
from sheets.wording import notation
from sheets.wording.scores import PREMIUM_LABELS

Overlay = Callable[[GameState], Iterable[tuple[Placed, str]]]
"""Gives tiles to show over the board, each with a CSS class."""
Looks = Mapping[Square, tuple[Tile | None, str]]
"""The tile and the CSS classes of each square that is not bare."""

_IDS = {square: f"square-{square.name}" for square in PREMIUMS}
_BARE = (None, "")


def board_region(overlay: Overlay) -> Region:
    """The board, under whatever a screen lays over it."""
    return Region(
        "move_entry/board/board.html",
        key=lambda state: state.settings.lettered_rows,
        context=lambda state: _whole_board(state, _looks(state, overlay(state))),
        patches=lambda state, painted: _changed(state, _looks(state, overlay(state)), painted),
    )


def still_board(state: GameState, board: Board, recent: Container[Square]) -> Context:
    """What the board's template needs to show any board, with no draft on it."""
    looks = {at: (tile, "recent" if at in recent else "") for at, tile in board.tiles.items()}
    return _whole_board(state, looks)


def _looks(state: GameState, overlay: Iterable[tuple[Placed, str]]) -> Looks:
    """The board's tiles, then the overlay, then the draft move."""
    board = state.board
    result: dict[Square, tuple[Tile | None, str]] = {
        square: (tile, "unscored" if square in board.unscored else "")
        for square, tile in board.tiles.items()
    }
    result.update((square, (tile, look)) for (square, tile), look in overlay)
    if state.mode is Mode.BOARD:
        result.update(grid.looks(state))
    return result


def _whole_board(state: GameState, shown: Looks) -> Context:
    row_labels, column_labels = notation.labels(state.settings.lettered_rows)

    def row(number: int) -> SafeString:
        squares = (Square(number, column) for column in range(SIZE))
        return mark_safe("".join(_element(state, at, *shown.get(at, _BARE)) for at in squares))

    return {
        "columns": column_labels,
        "rows": [(label, row(number)) for number, label in enumerate(row_labels)],
    }


def _changed(state: GameState, shown: Looks, painted: Painted) -> Iterator[str]:
    """The squares that the screen does not show as they now are."""
    values = state.edition.values
    for square, element_id in _IDS.items():
        if square in shown:
            tile, look = shown[square]
            if painted.get(element_id) != _stamp(tile, values.get(tile.face) if tile else 0, look):
                yield _element(state, square, tile, look, swap=True)
        elif element_id in painted:
            yield _element(state, square, *_BARE, swap=True)


def _stamp(tile: Tile | None, value: int | None, look: str) -> str:
    return f"{tile.face}{'?' if tile.blank else value}{look}" if tile else look


def _element(
    state: GameState, at: Square, tile: Tile | None, look: str, *, swap: bool = False
) -> str:
    value = state.edition.values.get(tile.face) if tile else 0
    return _render(at, tile, value, look, state.settings.lettered_rows, swap, state.language)


@lru_cache(maxsize=16384)
def _render(
    square: Square,
    tile: Tile | None,
    value: int | None,
    look: str,
    lettered_rows: bool,
    swap: bool,
    _language: str | None,
) -> str:
    """The language is the active one, and is given only to keep the cache's entries apart."""
    context = {
        "id": _IDS[square],
        "square": square,
        "name": notation.square_name(square, lettered_rows),
        "premium": PREMIUM_LABELS[PREMIUMS[square]],
        "centre": square == CENTRE,
        "tile": tile,
        "value": value,
        "look": look,
        "stamp": _stamp(tile, value, look),
        "swap": swap,
    }
    return render_to_string("move_entry/board/square.html", context).strip()
