"""Ending a classic game: the form for the racks, and the result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.classic.ending import Result, settle
from scoring.errors import ScoringError
from scoring.lines import End, Leftover, Play
from scoring.sheet import Kind, Setup
from sheets import move_entry as entry
from sheets.fields import read_overtime, read_rack_or_value, read_seat
from sheets.formats import limits
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError, explain

_NOBODY = "nobody"
_END = MenuItem(Group.GAME, "end", gettext_lazy("End the game"))


@dataclass(frozen=True)
class EndForm(Part):
    """The form as it has been filled in, with a rack and an overtime for each seat."""

    key = "end"

    went_out: str = _NOBODY
    racks: tuple[str, ...] = ()
    overtimes: tuple[str, ...] = ()

    @classmethod
    def posted(cls, fields: Mapping[str, str], setup: Setup) -> "EndForm":
        """The form as the page sends it."""

        def each(name: str) -> tuple[str, ...]:
            texts = (fields.get(f"{name}-{seat}", "") for seat in setup.seats)
            return tuple(text[: limits.TYPED_CHARACTERS] for text in texts)

        return cls(fields.get("went_out", _NOBODY), each("rack"), each("overtime"))

    def texts(self, setup: Setup) -> dict[str, str]:
        """Each input's text by its id."""
        return {
            f"{name}-{seat}": "".join(texts[seat - 1 : seat])
            for name, texts in (("rack", self.racks), ("overtime", self.overtimes))
            for seat in setup.seats
        }


def _open(table: Table, tap: Tap) -> Table:
    """Open the form. A finished game's form shows its ending, to be corrected."""
    if end := table.sheet.end:
        return table.set(_form_of(end, table.setup)).showing(panel="end")
    plays = [each for each in table.folds.classic.entries if isinstance(each.line, Play)]
    went_out = str(plays[-1].seat) if _known_rack(table) else _NOBODY
    return table.set(_with_known_rack(table, EndForm(went_out))).showing(panel="end")


def _form_of(end: End, setup: Setup) -> EndForm:
    racks = (each.rack for each in end.leftovers)
    return EndForm(
        str(end.went_out or _NOBODY),
        tuple(str(rack) if isinstance(rack, int) else setup.edition.spell(rack) for rack in racks),
        tuple(f"{each.overtime // 60}:{each.overtime % 60:02}" for each in end.leftovers),
    )


def _known_rack(table: Table) -> str:
    """With two players and one of them out, the unseen tiles are the other's rack."""
    return table.edition.spell(table.folds.tracking.last_rack) if table.setup.players == 2 else ""


def _with_known_rack(table: Table, form: EndForm) -> EndForm:
    """Fill in the rack that follows from who went out, but keep any that was typed."""
    known = _known_rack(table)
    texts = form.texts(table.setup)

    def rack(seat: int) -> str:
        typed = texts[f"rack-{seat}"]
        if form.went_out == str(seat):
            return ""
        return typed if typed not in ("", known) else "" if form.went_out == _NOBODY else known

    return replace(form, racks=tuple(map(rack, table.setup.seats)))


def _edit(table: Table, tap: Tap) -> Table:
    """Take only the field that changed: the page may not have caught up with the others."""
    name = tap.fields.get("changed", "")
    form = table.get(EndForm)
    fields = {**form.texts(table.setup), "went_out": form.went_out, name: tap.value}
    form = EndForm.posted(fields, table.setup)
    return table.set(_with_known_rack(table, form) if name == "went_out" else form)


def _read_end(form: EndForm, setup: Setup) -> End:
    went_out = None if form.went_out == _NOBODY else read_seat(form.went_out, setup)
    texts = form.texts(setup)
    leftovers = tuple(
        Leftover(
            read_rack_or_value(texts[f"rack-{seat}"], setup.edition),
            read_overtime(texts[f"overtime-{seat}"]),
        )
        for seat in setup.seats
    )
    if went_out and leftovers[went_out - 1].rack:
        raise RefusedError(_("Whoever went out has no tiles left. Empty that rack."))
    return End(went_out, leftovers)


def _finish(table: Table, tap: Tap) -> Table:
    end = _read_end(table.get(EndForm), table.setup)
    sheet = table.sheet
    running = replace(sheet, lines=sheet.lines[:-1]) if sheet.end else sheet
    table = table.changed(running.with_lines(end))
    return entry.cleared(table).set(EndForm()).showing(panel="", line=-1)


def _preview(table: Table) -> Context:
    game = table.folds.classic
    before = {each.seat: each.before for each in game.result.settlements} if game.result else None
    try:
        end = _read_end(table.get(EndForm), table.setup)
    except (ScoringError, RefusedError) as error:
        return {"problem": explain(error)}
    return _itemised(settle(end, before or game.totals, table.setup))


def _maybe_out(table: Table) -> int | None:
    """The one player whose rack was left empty, while the form still says that nobody went out."""
    form = table.get(EndForm)
    empty = [seat for seat, rack in enumerate(form.racks, 1) if not rack.strip()]
    return empty[0] if form.went_out == _NOBODY and len(empty) == 1 else None


def _result(table: Table) -> Context:
    result = table.folds.classic.result
    return _itemised(result) if result else {}


def _itemised(result: Result) -> Context:
    ranked = sorted(result.settlements, key=lambda each: result.places[each.seat])
    return {
        "result": result,
        "winners": [each.seat for each in ranked if result.places[each.seat] == 1],
        "timed": any(each.leftover.overtime for each in ranked),
        "rows": [
            {
                "place": result.places[each.seat],
                "settlement": each,
                "rack": "" if isinstance(rack := each.leftover.rack, int) else "".join(rack),
            }
            for each in ranked
        ],
    }


FEATURE = Feature(
    active=lambda table: table.setup.kind is Kind.CLASSIC,
    actions={"end": _open, "edit-end": _edit, "finish": _finish},
    regions={
        "result": Region(
            "screens/classic/ending/result.html", lambda t: t.sheet.end and t.folds.stamp, _result
        ),
        "end-question": Region(
            "screens/classic/ending/question.html",
            _maybe_out,
            lambda table: {"seat": _maybe_out(table)},
            inside="panel:end",
        ),
        "end-preview": Region(
            "screens/classic/ending/preview.html",
            lambda table: (table.folds.stamp, table.get(EndForm)),
            _preview,
            inside="panel:end",
        ),
    },
    panels={
        "end": Region(
            "screens/classic/ending/form.html",
            lambda table: table.folds.stamp,
            lambda table: {"form": table.get(EndForm)},
        )
    },
    inputs=lambda table: table.get(EndForm).texts(table.setup) if table.view.panel == "end" else {},
    menu=lambda table: () if table.sheet.end else (_END,),
)
