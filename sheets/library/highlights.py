"""What is worth remembering of a finished game: its best words, and its final board."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from scoring.lines import Play
from scoring.sheet import Kind
from scoring.squares import CENTRE, PREMIUMS, SIZE, Square
from sheets.state.game_state import GameState
from sheets.wording.scores import PREMIUM_LABELS


class Word(NamedTuple):
    """A move's main word, with all that the move scored."""

    seat: int
    word: str
    points: int


def best_words(state: GameState) -> list[Word]:
    """Each player's best, the highest first. A move entered as points has no word."""
    best: dict[int, Word] = {}
    for each in sorted(_words(state), key=lambda word: -word.points):
        if each.points > 0:
            best.setdefault(each.seat, each)
    return list(best.values())


def _words(state: GameState) -> Iterator[Word]:
    if state.setup.kind is Kind.DUPLICATE:
        for played in state.folds.duplicate.rounds:
            for seat, cell in played.counted.items():
                if cell.verdict.score:
                    yield Word(seat, cell.verdict.score.words[0].text, cell.points)
    else:
        for entry in state.folds.classic.entries:
            if isinstance(entry.line, Play) and entry.verdict and entry.verdict.score:
                yield Word(entry.seat, entry.verdict.score.words[0].text, entry.points)


def final_board(state: GameState) -> list[list[dict[str, Any]]] | None:
    """What each square shows, by rows, or `None` if no tile was laid."""
    tiles = state.folds.board.tiles

    def shown(square: Square) -> dict[str, Any]:
        if tile := tiles.get(square):
            worth = None if tile.blank else state.edition.values.get(tile.face)
            return {"face": tile.face, "blank": tile.blank, "worth": worth}
        premium = PREMIUM_LABELS[PREMIUMS[square]]
        return {"premium": premium.css, "label": "★" if square == CENTRE else str(premium.short)}

    if not tiles:
        return None
    return [[shown(Square(row, column)) for column in range(SIZE)] for row in range(SIZE)]
