"""A game's own sheet. Its rows vary in height, so the browser breaks it into pages."""

from itertools import zip_longest
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.classic import moves_off_board
from scoring.classic.ending import Settlement
from scoring.duplicate import Round
from scoring.sheet import Kind
from scoring.squares import PREMIUMS, SIZE, Square
from sheets.live.parts import Context
from sheets.printing.orders import Order
from sheets.printing.paging import seats_by_page
from sheets.screens.duplicate.sheet import describe_top
from sheets.state.game_state import GameState
from sheets.wording import notation
from sheets.wording.refusals import RefusedError
from sheets.wording.scores import PREMIUM_LABELS, rows_by_round


class _Rank(NamedTuple):
    place: int
    seat: int
    total: int


def game_pages(order: Order, state: GameState) -> list[SafeString]:
    """One copy of a classic or duplicate game's sheet."""
    if state.setup.kind is Kind.PRACTICE:
        raise RefusedError(_("There is no game to print."))
    if state.setup.kind is Kind.CLASSIC:
        template, pages = "printing/games/classic.html", [_classic(state)]
    else:
        template = "printing/games/duplicate.html"
        pages = [_duplicate(state, seats) for seats in seats_by_page(state.setup.players)]
    shared = {"order": order, "state": state, "edition": state.edition, **_board(state)}
    return [render_to_string(template, shared | page) for page in pages]


def _classic(state: GameState) -> Context:
    game = state.folds.classic
    seats = state.setup.order_of_play
    settled = {each.seat: each for each in game.result.settlements} if game.result else {}
    return {
        "seats": seats,
        # A round takes more than one line where a player has a penalty as well as a turn.
        "rounds": [
            (row.number, list(zip_longest(*row.cells))) for row in rows_by_round(game, state.setup)
        ],
        "result": game.result,
        "ending": [(settled[seat], _rack(settled[seat])) for seat in seats if settled],
        "timed": any(each.leftover.overtime for each in settled.values()),
        "totals": [game.totals[seat] for seat in seats],
        "ranking": sorted(_Rank(game.places[seat], seat, game.totals[seat]) for seat in seats),
    }


def _rack(settlement: Settlement) -> str:
    rack = settlement.leftover.rack
    return "" if isinstance(rack, int) else "".join(rack)


def _duplicate(state: GameState, seats: range) -> Context:
    game = state.folds.duplicate
    return {
        "seats": seats,
        "moves": 1 in seats,
        "rounds": [_round(state, each, seats) for each in game.rounds],
        "tops_total": game.tops_total,
        "standings": [each for each in game.standings if each.seat in seats],
        "slips": any(each.is_slip(seat) for each in game.rounds for seat in seats),
        "fallen": any(each.has_fallen for each in game.rounds),
        "ranking": sorted(_Rank(each.place, each.seat, each.total) for each in game.standings),
    }


def _round(state: GameState, played: Round, seats: range) -> Context:
    return describe_top(state, played) | {
        "number": played.number,
        "rack": "".join(played.rack),
        "top": played.top,
        "scores": [(played.scores.get(seat), played.is_slip(seat)) for seat in seats],
    }


def _board(state: GameState) -> Context:
    tiles = state.folds.board.tiles
    if not tiles:
        return {}
    row_labels, column_labels = notation.labels(state.settings.lettered_rows)

    def row(number: int) -> list[tuple[object, object]]:
        squares = (Square(number, column) for column in range(SIZE))
        return [(tiles.get(at), PREMIUM_LABELS[PREMIUMS[at]].short) for at in squares]

    return {
        "columns": column_labels,
        "board": [(label, row(number)) for number, label in enumerate(row_labels)],
        "missing": moves_off_board(state.sheet),
        "has_blanks": any(tile.blank for tile in tiles.values()),
    }
