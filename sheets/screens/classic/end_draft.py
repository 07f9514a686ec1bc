"""The end form as it is filled in: by the players, and from what the sheet proves."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from scoring.classic.racks import last_racks, nobody_is_out
from scoring.lines import End, Leftover
from scoring.sheet import Setup
from sheets.fields import read_overtime, read_rack_or_value, read_seat
from sheets.formats import limits
from sheets.state.draft import DraftPart, NumberAsText
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError


@dataclass(frozen=True)
class EndDraft(DraftPart):
    """The form, with a rack and an overtime for each seat. It outlasts its panel."""

    key = "end"

    went_out: NumberAsText | None = None
    nobody: bool = False
    """Whether the answer is that nobody went out. With neither, there is no answer yet."""
    racks: tuple[str, ...] = ()
    overtimes: tuple[str, ...] = ()
    aside: str = ""
    """What was typed as the rack of the player now chosen, in case that was the wrong one."""
    filled: str = ""
    """The rack that we filled in, which goes when it no longer follows."""
    sheet: int | None = None
    """The stamp of the sheet that the answer is about."""

    @property
    def is_answered(self) -> bool:
        """Whether it says who went out, if anyone."""
        return self.went_out is not None or self.nobody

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

    def read_end(self, setup: Setup, holders: Collection[int]) -> End:
        """The ending that the form gives, where only the racks of `holders` count."""
        went_out = None if self.went_out is None else read_seat(self.went_out, setup)
        texts = self.texts(setup)
        leftovers = tuple(
            Leftover(
                read_rack_or_value(texts[f"rack-{seat}"], setup.edition, setup.house)
                if seat in holders
                else (),
                read_overtime(texts[f"overtime-{seat}"]),
            )
            for seat in setup.seats
        )
        if went_out and leftovers[went_out - 1].rack:
            raise RefusedError(_("Whoever went out has no tiles left. Empty that rack."))
        return End(went_out, leftovers)


def with_form_filled(state: GameState) -> GameState:
    """Fill in what the sheet proves. A finished game's form shows its ending, to be corrected."""
    form, stamp = state.get(EndDraft), state.folds.stamp
    if form.sheet == stamp:
        return state
    if end := state.sheet.end:
        return state.with_draft(replace(_form_of(end, state.setup), sheet=stamp))
    form = answered(state, form, state.folds.went_out)
    nobody = nobody_is_out(state.sheet, state.folds.classic, state.folds.holdings)
    return state.with_draft(replace(form, nobody=nobody, sheet=stamp))


def answered(state: GameState, form: EndDraft, went_out: int | None) -> EndDraft:
    """The form with this player out, or nobody, and the racks that follow. None typed is lost."""
    texts = form.texts(state.setup)
    racks = {seat: texts[f"rack-{seat}"] for seat in state.setup.seats}
    racks = {seat: "" if text == form.filled else text for seat, text in racks.items()}
    if form.went_out in racks and form.went_out:
        racks[form.went_out] = racks[form.went_out] or form.aside
    aside = filled = ""
    if went_out:
        aside, racks[went_out] = racks[went_out], ""
    if went_out and state.folds.holdings and went_out == state.folds.holdings.went_out:
        for seat, rack in last_racks(state.folds.holdings, state.folds.tracking).items():
            if not racks[seat]:
                racks[seat] = filled = state.edition.spell(rack)
    return replace(
        form,
        went_out=went_out,
        nobody=not went_out,
        racks=tuple(racks.values()),
        aside=aside,
        filled=filled,
    )


def kept_on_reopening(before: GameState, after: GameState) -> GameState:
    """The later state. If the ending has been taken off, its racks and times are in the form."""
    end = before.sheet.end
    if not end or after.sheet.end or after.setup.seats != before.setup.seats:
        return after
    form = _form_of(end, before.setup)
    known = last_racks(before.folds.holdings, before.folds.tracking).values()
    form = replace(form, filled="".join(map(before.edition.spell, known)))
    unchanged = after.sheet == before.sheet.reopened
    return after.with_draft(replace(form, sheet=after.folds.stamp if unchanged else None))


def _form_of(end: End, setup: Setup) -> EndDraft:
    racks = (each.rack for each in end.leftovers)
    return EndDraft(
        end.went_out,
        end.went_out is None,
        tuple(str(rack) if isinstance(rack, int) else setup.edition.spell(rack) for rack in racks),
        tuple(f"{each.overtime // 60}:{each.overtime % 60:02}" for each in end.leftovers),
    )
