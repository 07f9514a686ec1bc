"""Ending a classic game: the form that asks who went out, and for the racks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.classic.ending import settle
from scoring.errors import ScoringError
from scoring.lines import End, Leftover, Play
from scoring.sheet import Setup
from sheets import move_entry
from sheets.fields import MOST_OVERTIME, read_overtime, read_rack_or_value, read_seat
from sheets.formats import limits
from sheets.live.parts import Context, MenuItem, Panel, Part, Region, Tap, is_running, sheet_key
from sheets.screens.classic.result import itemised
from sheets.state.draft import DraftPart, NumberAsText
from sheets.state.game_state import GameState
from sheets.state.view import PanelName
from sheets.wording.refusals import RefusedError, explain

_NOBODY = "nobody"


@dataclass(frozen=True)
class EndDraft(DraftPart):
    """The form as it has been filled in, with a rack and an overtime for each seat."""

    key = "end"

    went_out: NumberAsText | None = None
    racks: tuple[str, ...] = ()
    overtimes: tuple[str, ...] = ()

    def texts(self, setup: Setup) -> dict[str, str]:
        """Each input's text by its id."""
        return {
            f"{name}-{seat}": "".join(texts[seat - 1 : seat])
            for name, texts in (("rack", self.racks), ("overtime", self.overtimes))
            for seat in setup.seats
        }

    def with_texts(self, changed: Mapping[str, str], setup: Setup) -> "EndDraft":
        """The form with these texts in the inputs that have their ids."""
        texts = {**self.texts(setup), **changed}

        def each(name: str) -> tuple[str, ...]:
            return tuple(texts[f"{name}-{seat}"][: limits.TYPED_CHARACTERS] for seat in setup.seats)

        return replace(self, racks=each("rack"), overtimes=each("overtime"))


def with_form_filled(state: GameState) -> GameState:
    """Fill in what the sheet tells. A finished game's form shows its ending, to be corrected."""
    if end := state.sheet.end:
        return state.with_draft(_form_of(end, state.setup))
    plays = [each for each in state.folds.classic.entries if isinstance(each.line, Play)]
    went_out = plays[-1].seat if _known_rack(state) else None
    return state.with_draft(_with_known_rack(state, EndDraft(went_out)))


def _form_of(end: End, setup: Setup) -> EndDraft:
    racks = (each.rack for each in end.leftovers)
    return EndDraft(
        end.went_out,
        tuple(str(rack) if isinstance(rack, int) else setup.edition.spell(rack) for rack in racks),
        tuple(f"{each.overtime // 60}:{each.overtime % 60:02}" for each in end.leftovers),
    )


def _known_rack(state: GameState) -> str:
    """With two players and one of them out, the unseen tiles are the other's rack."""
    return state.edition.spell(state.folds.tracking.last_rack) if state.setup.players == 2 else ""


def _with_known_rack(state: GameState, form: EndDraft) -> EndDraft:
    """Fill in the rack that follows from who went out, but keep any that was typed."""
    known = _known_rack(state)
    texts = form.texts(state.setup)

    def rack(seat: int) -> str:
        typed = texts[f"rack-{seat}"]
        if form.went_out == seat:
            return ""
        return typed if typed not in ("", known) else "" if form.went_out is None else known

    return replace(form, racks=tuple(map(rack, state.setup.seats)))


def _edit(state: GameState, tap: Tap) -> GameState:
    """Take only the field that changed: the page may not have caught up with the others."""
    name = tap.fields.get("changed", "")
    form = state.get(EndDraft).with_texts({name: tap.value}, state.setup)
    if name != "went_out":
        return state.with_draft(form)
    went_out = None if tap.value == _NOBODY else read_seat(tap.value, state.setup)
    return state.with_draft(_with_known_rack(state, replace(form, went_out=went_out)))


def _read_end(form: EndDraft, setup: Setup) -> End:
    went_out = None if form.went_out is None else read_seat(form.went_out, setup)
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


def finish(state: GameState, tap: Tap) -> GameState:
    """Write the ending as the form has it, in place of any earlier one."""
    end = _read_end(state.get(EndDraft), state.setup)
    state = state.with_sheet(state.sheet.reopened.with_lines(end))
    return move_entry.cleared(state).with_draft(EndDraft()).with_view(panel=None, line=None)


def _preview(state: GameState) -> Context:
    game = state.folds.classic
    before = {each.seat: each.before for each in game.result.settlements} if game.result else None
    try:
        end = _read_end(state.get(EndDraft), state.setup)
    except (ScoringError, RefusedError) as error:
        return {"problem": explain(error)}
    return itemised(settle(end, before or game.totals, state.setup))


def _maybe_out(state: GameState) -> int | None:
    """The one player whose rack was left empty, while the form still says that nobody went out."""
    form = state.get(EndDraft)
    empty = [seat for seat, rack in enumerate(form.racks, 1) if not rack.strip()]
    return empty[0] if form.went_out is None and len(empty) == 1 else None


def _inputs(state: GameState) -> dict[str, str]:
    return state.get(EndDraft).texts(state.setup) if state.view.panel is PanelName.END else {}


_FORM = Panel(
    "screens/classic/ending/form.html",
    sheet_key,
    lambda state: {"form": state.get(EndDraft), "most_overtime": MOST_OVERTIME},
    inner={
        "end-question": Region(
            "screens/classic/ending/question.html",
            _maybe_out,
            lambda state: {"seat": _maybe_out(state)},
        ),
        "end-preview": Region(
            "screens/classic/ending/preview.html",
            lambda state: (state.folds.stamp, state.get(EndDraft)),
            _preview,
        ),
    },
    prepare=with_form_filled,
)
PART = Part(
    actions={"edit-end": _edit},
    panels={PanelName.END: _FORM},
    menu=(MenuItem("end", gettext_lazy("End the game"), is_running),),
    inputs=(_inputs,),
)
FINISH = Part(actions={"finish": finish})
"""Apart, since a correction wraps it."""
