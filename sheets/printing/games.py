"""A game's own sheet, a page at a time."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.classic import Entry, moves_off_board
from scoring.classic.ending import Settlement
from scoring.duplicate import Round
from scoring.lines import Exchange, Pass, Withdrawn
from scoring.sheet import Kind
from scoring.squares import PREMIUMS, SIZE, Square
from sheets.live.parts import Context
from sheets.printing.orders import Order
from sheets.printing.paging import rows_by_page, seats_by_page
from sheets.screens.duplicate.sheet import describe_top
from sheets.state.game_state import GameState
from sheets.wording import notation
from sheets.wording.refusals import RefusedError
from sheets.wording.scores import PREMIUM_LABELS, entry_label, rows_by_round, signed

# The outcome is the ranking, and the board if there is one. These leave it room on US Letter.
_ROWS_ABOVE_A_TALL_OUTCOME = 18
_ROWS_ABOVE_A_SHORT_OUTCOME = 24
_PLAYERS_IN_A_SHORT_OUTCOME = 4


class _Rank(NamedTuple):
    place: int
    seat: int
    total: int


class _Cell(NamedTuple):
    label: str
    points: str
    total: int


class _Row(NamedTuple):
    round: int
    cells: list[_Cell | None]


def game_pages(order: Order, state: GameState) -> list[SafeString]:
    """One copy of a classic or duplicate game's sheet."""
    if state.setup.kind is Kind.PRACTICE:
        raise RefusedError(_("There is no game to print."))
    is_classic = state.setup.kind is Kind.CLASSIC
    pages = list(_classic(state) if is_classic else _duplicate(state))
    has_room = len(pages[-1]["rows"]) <= _rows_above_the_outcome(state)
    last = pages.pop() if has_room else {}
    pages.append(last | _outcome(state))
    template = f"printing/games/{state.setup.kind.value}.html"
    shared = {"order": order, "state": state, "edition": state.edition, "pages": len(pages)}
    return [
        render_to_string(template, shared | page | {"page": number})
        for number, page in enumerate(pages, 1)
    ]


def _classic(state: GameState) -> Iterator[Context]:
    game, seats = state.folds.classic, state.folds.classic.seating.order
    # A round takes more than one row where a player has a penalty as well as a turn.
    rows = [
        _Row(each.number, [_cell(entry) if entry else None for entry in entries])
        for each in rows_by_round(game)
        for entries in zip_longest(*each.cells)
    ]
    *earlier, last = rows_by_page(rows)
    for part in earlier:
        yield {"seats": seats, "rows": part}
    settled = {each.seat: each for each in game.result.settlements} if game.result else {}
    yield {
        "seats": seats,
        "rows": last,
        "result": game.result,
        "ending": [(settled[seat], _rack(settled[seat])) for seat in seats if settled],
        "timed": any(each.leftover.overtime for each in settled.values()),
        "totals": [game.totals[seat] for seat in seats],
    }


def _cell(entry: Entry) -> _Cell:
    """A turn with no play has a dash, since a 0 after "Exchange" would read as a count."""
    no_play = isinstance(entry.line, Pass | Exchange | Withdrawn)
    return _Cell(entry_label(entry), "–" if no_play else signed(entry.points), entry.total)


def _rack(settlement: Settlement) -> str:
    rack = settlement.leftover.rack
    return "" if isinstance(rack, int) else "".join(rack)


def _duplicate(state: GameState) -> Iterator[Context]:
    game = state.folds.duplicate
    for seats in seats_by_page(state.setup.players):
        *earlier, last = rows_by_page(game.rounds)
        for rounds in earlier:
            yield _rounds(state, rounds, seats)
        standings = [each for each in game.standings if each.seat in seats]
        yield _rounds(state, last, seats) | {"tops_total": game.tops_total, "standings": standings}


def _rounds(state: GameState, rounds: Sequence[Round], seats: range) -> Context:
    return {
        "seats": seats,
        "moves": 1 in seats,
        "rows": [_round(state, each, seats) for each in rounds],
        "slips": any(each.is_slip(seat) for each in rounds for seat in seats),
        "fallen": any(each.has_fallen for each in rounds),
    }


def _round(state: GameState, played: Round, seats: range) -> Context:
    return describe_top(state, played) | {
        "number": played.number,
        "rack": "".join(played.rack),
        "top": played.top,
        "scores": [(played.scores.get(seat), played.is_slip(seat)) for seat in seats],
    }


def _rows_above_the_outcome(state: GameState) -> int:
    is_tall = state.folds.board.tiles or state.setup.players > _PLAYERS_IN_A_SHORT_OUTCOME
    return _ROWS_ABOVE_A_TALL_OUTCOME if is_tall else _ROWS_ABOVE_A_SHORT_OUTCOME


def _outcome(state: GameState) -> Context:
    if state.setup.kind is Kind.DUPLICATE:
        standings = state.folds.duplicate.standings
        ranks = [_Rank(each.place, each.seat, each.total) for each in standings]
        return _board(state) | {"ranking": sorted(ranks)}
    game = state.folds.classic
    ranks = [_Rank(game.places[seat], seat, total) for seat, total in game.totals.items()]
    return _board(state) | {"ranking": sorted(ranks), "result": game.result}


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
