"""A duplicate game's screen: the totals, the round being entered, and the ranking."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy

from scoring.board import Placed
from scoring.duplicate import board_in_round
from scoring.lines import Place
from scoring.moves import GridMove
from scoring.sheet import Kind
from sheets.live.parts import Context, Feature, Group, MenuItem, Region
from sheets.move_entry.board.grid import GridDraft
from sheets.screens.duplicate import rounds as taps
from sheets.screens.duplicate import sheet
from sheets.screens.duplicate.rack import note_rack, rack_note, racks
from sheets.screens.duplicate.rounds import Chosen, next_seat, this_round
from sheets.state.game_state import Table, once_per_table

_END = MenuItem(Group.GAME, "end", gettext_lazy("End the game"))


@once_per_table
def _round_key(table: Table) -> object:
    return table.folds.stamp, table.round


def _cell_key(table: Table) -> object:
    return _round_key(table), table.get(Chosen).seat, table.settings.lettered_rows


def _totals(table: Table) -> Context:
    game, now = table.folds.duplicate, this_round(table)
    return {
        "game": game,
        "round": now,
        "next": next_seat(table),
        "players": [
            (each, now.scores.get(each.seat), now.is_slip(each.seat)) for each in game.standings
        ],
    }


def _latest(table: Table) -> Context:
    now, seat = this_round(table), next_seat(table)
    return {
        "round": now,
        "next": seat,
        "replacing": seat and now.scores.get(seat),
        "top": sheet.describe_top(table, now),
        "slips": [seat for seat in table.setup.seats if now.is_slip(seat)],
        "note": rack_note(table),
    }


def _notes(table: Table) -> Context:
    """The board is short while earlier typed tops outnumber the moves put down unscored."""
    tops = (each.top for each in table.folds.duplicate.rounds[: table.round - 1] if each.top)
    typed = sum(not isinstance(top.move, GridMove) for top in tops)
    return {"missing": typed > sum(isinstance(line, Place) for line in table.sheet.lines)}


def _ranking(table: Table) -> Context:
    game = table.folds.duplicate
    ranked = sorted(game.standings, key=lambda each: each.place)
    scored = [each for each in game.rounds if each.is_scored]
    return {
        "game": game,
        "ranked": ranked,
        "winners": [each.seat for each in ranked if each.place == 1],
        "without_top": [each.number for each in scored if not each.top],
        "with_gaps": [each.number for each in scored if len(each.scores) < table.setup.players],
        "with_slips": [each.number for each in scored if any(map(each.is_slip, each.scores))],
    }


def _top_down(table: Table) -> Iterable[tuple[Placed, str]]:
    """Show the round's top, fainter while a move is entered on the board without it."""
    if table.sheet.end:
        return ()
    draft = table.get(GridDraft)
    look = "faint" if draft.start or draft.letters else "recent"
    tiles = board_in_round(table.sheet, table.round + 1).tiles
    return [(Placed(at, tile), look) for at, tile in tiles.items() if at not in table.board.tiles]


FEATURE = Feature(
    active=lambda table: table.setup.kind is Kind.DUPLICATE,
    actions={**taps.ACTIONS, **sheet.ACTIONS, "note-rack": note_rack},
    regions={
        "totals": Region("screens/duplicate/totals.html", _cell_key, _totals),
        "bar": Region("screens/duplicate/bar.html", _round_key, racks),
        "latest": Region("screens/duplicate/latest.html", _cell_key, _latest),
        "commit": Region("screens/duplicate/commit.html"),
        "notes": Region("screens/incomplete.html", _round_key, _notes),
        "result": Region(
            "screens/duplicate/result.html",
            lambda table: table.sheet.end and table.folds.stamp,
            lambda table: _ranking(table) if table.sheet.end else {},
        ),
        **sheet.REGIONS,
    },
    panels={
        "round": sheet.FORM,
        "rack": Region("screens/duplicate/rack.html", _round_key, racks),
        "end": Region("screens/duplicate/end.html", lambda table: table.folds.stamp, _ranking),
    },
    menu=lambda table: () if table.sheet.end else (_END,),
    overlay=_top_down,
    styles=("duplicate",),
)
