"""Correcting the names and who started, and joining a game half-way."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.classic.corrections import is_carried_over, join
from scoring.lines import Adjust, End, Turn
from scoring.sheet import Kind
from sheets.fields import read_number, read_points, read_seat
from sheets.formats import limits
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.move_entry import controls as move
from sheets.screens.correction import rewind as winding
from sheets.screens.correction.saving import Pending, previewing
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_NAMES = MenuItem(Group.GAME, "names", gettext_lazy("Names"))
_JOIN = MenuItem(Group.GAME, "join", gettext_lazy("Join half-way"))
_MOST_ROSTERS = 100_000


@dataclass(frozen=True)
class Joining(Part):
    """Whether the tiles of a game that was joined half-way are being put down."""

    key = "joining"

    laying: bool = False


def _begun(table: Table) -> bool:
    return any(isinstance(line, Turn | End) for line in table.sheet.lines)


def _may_join(table: Table) -> bool:
    return table.setup.kind is Kind.CLASSIC and not _begun(table)


def _rename(table: Table, tap: Tap) -> Table:
    """Names are saved at once. Who started moves every turn, so that is previewed."""
    setup = table.setup
    roster = read_number(tap.fields.get("roster", str(table.roster)), 0, _MOST_ROSTERS)
    first = setup.first
    if setup.kind is Kind.CLASSIC and "first" in tap.fields:
        first = read_seat(tap.fields["first"], setup)
    if first != setup.first and _begun(table):
        return previewing(
            table.changed(table.sheet, roster=roster), Pending("first", seat=str(first))
        )
    sheet = replace(table.sheet, setup=replace(setup, first=first))
    return table.changed(sheet, roster=roster).showing(panel="")


def _join(table: Table, tap: Tap) -> Table:
    if not _may_join(table):
        raise RefusedError(_("A game can be joined only before its first turn is written."))
    texts = {seat: tap.fields.get(f"total-{seat}", "").strip() for seat in table.setup.seats}
    totals = {seat: read_points(text or "0") for seat, text in texts.items()}
    sheet = join(table.sheet, totals, read_seat(tap.fields.get("turn", ""), table.setup))
    table = winding.present(table).changed(sheet).showing(panel="")
    if tap.value == "tiles" and table.edition.standard_board:
        return table.set(Joining(laying=True)).showing(mode="board")
    return table


def _join_form(table: Table) -> Context:
    carried = (line for line in table.sheet.lines if is_carried_over(line))
    totals = {line.seat: line.points for line in carried if isinstance(line, Adjust)}
    return {"totals": [(seat, totals.get(seat, "")) for seat in table.setup.seats]}


def _laying(table: Table) -> bool:
    return table.get(Joining).laying and table.mode == "board" and _may_join(table)


PLAYERS = Feature(
    active=lambda table: table.setup.players > 0,
    actions={"rename": _rename, "carry-over": _join},
    panels={
        "names": Region(
            "tools/names.html", lambda t: (t.roster, t.setup), lambda t: {"limits": limits}
        ),
        "join": Region("screens/joining/totals.html", lambda table: table.folds.stamp, _join_form),
    },
    menu=lambda table: (_NAMES, _JOIN) if _may_join(table) else (_NAMES,),
)
LAYING = Feature(
    active=_laying,
    actions={
        "add": move.FEATURE.actions["place"],
        "laid": lambda table, tap: table.set(Joining()),
    },
    regions={
        "commit": Region("screens/joining/commit.html"),
        "latest": Region("screens/joining/hint.html"),
    },
)
