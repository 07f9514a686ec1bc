"""Random games for property tests."""

import random

from hypothesis import strategies as st

from scoring.board import Board
from scoring.editions import EDITIONS
from scoring.guessing.start_square import lay_rack
from scoring.lines import (
    Adjust,
    Cause,
    Draw,
    End,
    Exchange,
    Leftover,
    Lift,
    Pass,
    Place,
    Play,
    Score,
    Top,
    Withdrawn,
)
from scoring.moves import GridMove, PointsMove, TypedMove, judge
from scoring.sheet import Kind, Setup, Sheet
from scoring.squares import CENTRE, Direction, Premium
from scoring.tiles import Tile
from scoring.words import MarkedTile
from tests.support import classic

BOARD_EDITIONS = [edition for edition in EDITIONS.values() if edition.standard_board]

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def grid_games(draw):
    """A classic sheet of moves that all stand, though they spell nothing."""
    edition = draw(st.sampled_from(BOARD_EDITIONS))
    chance = random.Random(draw(st.integers()))
    board, plays = Board(), []
    wanted = draw(st.integers(1, 14))
    while len(plays) < wanted:
        near = chance.choice(list(board.tiles) or [CENTRE])
        start = near.step(chance.choice(list(Direction)), chance.randint(-3, 1))
        faces = chance.choices(list(edition.values), k=chance.randint(1, 7))
        tiles = [Tile(face, chance.random() < 0.1) for face in faces]
        move = GridMove(
            tuple(lay_rack(board, start, chance.choice(list(Direction)), tiles).values())
        )
        if not judge(move, board, edition).problem:
            plays.append(Play(move))
            board = board.with_tiles(move.tiles)
    return classic(*plays, edition=edition.id)


@st.composite
def sheets(draw):
    """A classic or duplicate sheet with any kind of line, whether or not its moves stand."""
    played = draw(grid_games())
    edition = played.setup.edition
    players = draw(st.integers(2, 4))
    seats, points, rounds = st.integers(1, players), st.integers(-9999, 9999), st.integers(1, 9)
    racks = st.lists(st.sampled_from(list(edition.full_set)), max_size=7).map(tuple)
    tiles = st.builds(Tile, st.sampled_from(sorted(edition.faces)), st.booleans())
    marked = st.builds(MarkedTile, tiles, st.sampled_from(Premium), st.booleans())
    words = st.lists(st.lists(marked, min_size=1, max_size=4).map(tuple), min_size=1, max_size=3)
    grids = st.sampled_from([line.move for line in played.lines])
    moves = grids | st.builds(PointsMove, points) | st.builds(TypedMove, words.map(tuple))
    no = st.none()
    lines = st.builds(Place, grids.map(lambda move: move.tiles)) | st.just(Lift())
    if draw(st.booleans()):
        kind, end = Kind.DUPLICATE, End()
        lines |= st.builds(Top, rounds, no | moves) | st.builds(Draw, rounds, racks)
        lines |= st.builds(Score, rounds, seats, no | moves)
    else:
        leftover = st.builds(Leftover, racks | st.integers(0, 99), st.integers(0, 700), no | points)
        kind = Kind.CLASSIC
        end = End(draw(no | seats), tuple(draw(leftover) for _ in range(players)))
        lines |= st.builds(Play, moves, no | points, no | seats, racks)
        lines |= st.builds(Withdrawn, no | moves, no | points, no | seats, racks)
        lines |= st.builds(Pass, no | seats, racks) | st.builds(Exchange, racks | st.integers(0, 7))
        lines |= st.builds(Adjust, seats, points, st.sampled_from(Cause))
    sheet = Sheet(Setup(kind, edition, players), tuple(draw(st.lists(lines, max_size=8))))
    return sheet.with_lines(end) if draw(st.booleans()) else sheet
