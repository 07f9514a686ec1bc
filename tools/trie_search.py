"""A plain trie search from every start square: the finder's yardstick, and the tests' reference.

It shares nothing with the finder but the scorer.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from scoring.board import Board, Placed
from scoring.editions import Edition
from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.placement import run_through, score_placement
from scoring.squares import CENTRE, PREMIUMS, Direction, Square
from scoring.tiles import BLANK, Rack, Tile

Trie = dict[str, Any]
Tiles = tuple[Placed, ...]

_WORD_ENDS = ""


def build_trie(words: Iterable[Sequence[str]]) -> Trie:
    """Nested dictionaries, a level for each tile."""
    root: Trie = {}
    for word in words:
        node = root
        for face in word:
            node = node.setdefault(face, {})
        node[_WORD_ENDS] = None
    return root


def all_moves(
    board: Board, rack: Rack, trie: Trie, edition: Edition, house: HouseRules = BY_THE_BOOK
) -> dict[Tiles, int]:
    """Every move that makes only words of the trie, with its score."""
    return scored(legal_moves(board, rack, trie), board, edition, house)


def scored(
    moves: Iterable[Tiles], board: Board, edition: Edition, house: HouseRules = BY_THE_BOOK
) -> dict[Tiles, int]:
    """Each move with its score."""
    return {tiles: score_placement(board, tiles, edition, house).total for tiles in moves}


def legal_moves(board: Board, rack: Rack, trie: Trie) -> set[Tiles]:
    """Every move that makes only words of the trie, not yet scored."""
    return {tiles for way in Direction for tiles in _moves_along(board, rack, trie, way)}


def _moves_along(board: Board, rack: Rack, trie: Trie, direction: Direction) -> list[Tiles]:
    left = dict(Counter(rack))
    following = {square: square.step(direction) for square in PREMIUMS}
    fitting = dict(_cross_checks(board, trie, direction))
    contacts = {*fitting, *board.tiles} or {CENTRE}
    placed: list[tuple[Square, str, str]] = []
    moves = []

    def extend(square: Square, node: Trie, touches: bool) -> None:
        if old := board.tiles.get(square):
            if old.face in node:
                extend(following[square], node[old.face], True)
            return
        if touches and placed and _WORD_ENDS in node:
            moves.append(tuple(Placed(at, Tile(face, held == BLANK)) for at, face, held in placed))
        if square not in following:
            return
        allowed = fitting.get(square, node)
        for held in [held for held, count in left.items() if count]:
            left[held] -= 1
            for face in node if held == BLANK else (held,):
                if face in node and face in allowed and face != _WORD_ENDS:
                    placed.append((square, face, held))
                    extend(following[square], node[face], touches or square in contacts)
                    placed.pop()
            left[held] += 1

    for start in _starts(board, direction, contacts, len(rack)):
        extend(start, trie, False)
    return moves


def _starts(board: Board, way: Direction, contacts: set[Square], reach: int) -> Iterator[Square]:
    """The squares that a word can begin on, with a tile or the star in reach."""
    for start in PREMIUMS:
        ahead = (start.step(way, steps) for steps in range(reach + 1))
        if start.step(way, -1) not in board.tiles and not contacts.isdisjoint(ahead):
            yield start


def _cross_checks(
    board: Board, trie: Trie, direction: Direction
) -> Iterator[tuple[Square, set[str]]]:
    taken = set(board.tiles)
    for square in PREMIUMS.keys() - taken:
        run = run_through(taken | {square}, square, direction.turned)
        if len(run) > 1:
            before = _follow(trie, [board.tiles[at].face for at in run if at < square])
            after = [board.tiles[at].face for at in run if at > square]
            faces = before.keys() - {_WORD_ENDS}
            yield square, {face for face in faces if _WORD_ENDS in _follow(before[face], after)}


def _follow(node: Trie, faces: Iterable[str]) -> Trie:
    for face in faces:
        node = node.get(face, {})
    return node
