"""Duplicate with no tiles: a seeded bag draws the racks, and the finder gives the tops."""

from collections import Counter
from dataclasses import dataclass
from zlib import crc32

from django.utils.translation import gettext as _

from scoring.duplicate.bag import draw_playable_rack
from scoring.duplicate.racks import lacking, left_over
from scoring.finder import find_moves
from scoring.lines import Draw
from scoring.moves import GridMove, Move, tiles_played
from scoring.sheet import Kind
from scoring.tiles import BLANK
from sheets import move_entry as entry
from sheets.live.budget import Budget
from sheets.live.parts import Context, Feature, Region, Tap
from sheets.move_entry.board.grid import shared_rack
from sheets.screens.duplicate import screen as duplicate
from sheets.screens.duplicate.rounds import ACTIONS, next_seat, this_round, with_top
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.state.word_lists import lexicon_at_hand, list_name, required_list
from sheets.wording.refusals import RefusedError

_LATEST = duplicate.FEATURE.regions["latest"]
_NOTES = duplicate.FEATURE.regions["notes"]


@dataclass(frozen=True)
class Drawing(Part):
    """The game's seed, which the first tap on "Draw for me" brings, and the rack last drawn."""

    key = "drawing"

    seed: int = 0
    rack: tuple[str, ...] = ()


def _is_drawn(table: Table) -> bool:
    """Whether the round's rack came from our bag, so that the next one is wanted too."""
    return () != table.get(Drawing).rack == shared_rack(table)


def _board_is_whole(table: Table) -> bool:
    earlier = table.folds.duplicate.rounds[: table.round - 1]
    return all(each.top for each in earlier) and not _NOTES.context(table)["missing"]


def _check_board(table: Table) -> None:
    if not _board_is_whole(table):
        raise RefusedError(_("The tops of the earlier rounds must be on the board first."))


def _draw(table: Table, tap: Tap) -> Table:
    """Draw the round's rack. Once the bag can give no move, the game is over."""
    if shared_rack(table):
        return table
    _check_board(table)
    seed = table.get(Drawing).seed or 1 + crc32(tap.value.encode())
    kept = table.folds.duplicate.round(table.round - 1).left_over
    edition, lexicon = table.edition, lexicon_at_hand(table.edition)
    rack = draw_playable_rack(table.board, kept, table.round, seed, edition, lexicon, Budget())
    table = table.set(Drawing(seed, rack))
    if not rack:
        return ACTIONS["finish"](table, tap)
    if Counter(kept) - Counter(rack):
        table = table.remarking(_("The draw was rejected, so all seven tiles were drawn again."))
    return table.with_lines(Draw(table.round, rack)).showing(round=table.round)


def _find_top(table: Table, tap: Tap) -> Table:
    rack = shared_rack(table)
    if not rack:
        raise RefusedError(_("Note the round's rack first."))
    _check_board(table)
    search = find_moves(table.board, rack, required_list(table.edition).lexicon, 1, Budget())
    if not search.complete:
        raise RefusedError(
            _("The search ran out of time before it was sure of the top. Try again.")
        )
    if not search.moves:
        raise RefusedError(_("This rack has no move in the list. Draw all again."))
    return with_top(table, GridMove(search.moves[0].tiles))


def _awaits_top(table: Table) -> bool:
    return bool(shared_rack(table) and list_name(table.edition) and not this_round(table).top)


def _next_round(table: Table, tap: Tap) -> Table:
    if not _is_drawn(table):
        return ACTIONS["next-round"](table, tap)
    if this_round(table).scores and _awaits_top(table):
        table = _find_top(table, tap)
    table = ACTIONS["next-round"](table, tap)
    fresh = not this_round(table).is_scored and _board_is_whole(table)
    return _draw(table, tap) if fresh else table


def _enter(table: Table, tap: Tap) -> Table:
    """With no draft, the Enter key takes the step that the status line offers."""
    drafted = entry.proposal(table)
    if _is_drawn(table) and not (drafted.move or drafted.refusal):
        if this_round(table).top:
            return _next_round(table, tap)
        if _awaits_top(table) and not next_seat(table):
            return _find_top(table, tap)
    return ACTIONS["enter"](table, tap)


def _step(table: Table) -> str:
    now = this_round(table)
    if now.top:
        return "next" if _is_drawn(table) and next_seat(table) else ""
    if not _board_is_whole(table):
        return ""
    if now.rack:
        return "top" if _awaits_top(table) else ""
    return "" if now.scores else "draw"


def _latest(table: Table) -> Context:
    now = this_round(table)
    cells = () if now.top else now.scores.items()
    misfits = ((seat, note) for seat, cell in cells if (note := _misfit(table, cell.move)))
    return _LATEST.context(table) | {
        "step": _step(table),
        "gives_up": _is_drawn(table) and not now.scores and table.setup.players == 1,
        "misfit": next(misfits, None),
    }


def _misfit(table: Table, move: Move | None) -> str:
    """A note on a move whose tiles are not all on the round's rack."""
    rack = shared_rack(table)
    played = tiles_played(move) if rack and move else ()
    extra = lacking(rack, played) if played else ()
    if not extra:
        return ""
    if len(extra) <= left_over(rack, played).count(BLANK):
        sentence = _("The rack lacks %(tiles)s. Mark the blank.")
    else:
        sentence = _("The rack lacks %(tiles)s.")
    return sentence % {"tiles": table.edition.spell(extra)}


def _draft_misfit(table: Table) -> str:
    return _misfit(table, entry.proposal(table).move)


def _active(table: Table) -> bool:
    running = table.setup.kind is Kind.DUPLICATE and not table.sheet.end
    return running and table.edition.standard_board


FEATURE = Feature(
    active=_active,
    actions={"draw": _draw, "find-top": _find_top, "next-round": _next_round, "enter": _enter},
    regions={
        "latest": Region(
            "screens/duplicate/next_step.html", lambda t: (_LATEST.key(t), _is_drawn(t)), _latest
        ),
        "misfit": Region(
            "screens/duplicate/misfit.html",
            _draft_misfit,
            lambda t: {"note": _draft_misfit(t)},
            "finder",
        ),
    },
)
