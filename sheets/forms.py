"""Django forms that read as players type, and the form that sets a game up."""

from collections.abc import Mapping
from typing import Any

from django import forms

from scoring.editions import ENGLISH, find_edition
from scoring.rules import HOME, RULES
from scoring.sheet import Kind, Setup
from sheets.fields import read_number
from sheets.formats import limits
from sheets.wording.refusals import RefusedError


class NumberField(forms.Field):
    """A whole number in a range, with any sign or padding. Left empty, it is its `initial`."""

    def __init__(self, numbers: range, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.numbers = numbers

    def to_python(self, value: str | None) -> int:
        """The number."""
        text = (value or "").strip() or str(self.initial or "")
        try:
            return read_number(text, self.numbers[0], self.numbers[-1])
        except RefusedError as error:
            raise forms.ValidationError(str(error)) from None


class SetupForm(forms.Form):
    """A new game. A field that is left out has its default, and one that is hidden is ignored."""

    kind = forms.CharField(required=False)
    edition = forms.CharField(required=False, empty_value=ENGLISH.id)
    # Which counts and seats make a game is for `Setup` to say.
    players = NumberField(range(limits.POINTS + 1), initial=2)
    first = NumberField(range(1, limits.POINTS + 1), initial=1)
    rules = forms.CharField(required=False)
    tie_break = forms.BooleanField(required=False)
    clock = forms.BooleanField(required=False)
    clock_minutes = NumberField(range(1, limits.CLOCK_MINUTES + 1))

    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        if data.get("kind") == Kind.DUPLICATE.value:
            del self.fields["first"], self.fields["clock_minutes"]
        elif "clock" not in data:
            del self.fields["clock_minutes"]

    @staticmethod
    def data_for(setup: Setup) -> dict[str, str]:
        """What the page would post for this set-up."""
        data = {
            "kind": setup.kind.value,
            "edition": setup.edition.id,
            "players": str(setup.players),
            "first": str(setup.first),
            "rules": setup.rules.id,
        }
        if setup.tie_break:
            data["tie_break"] = "on"
        if setup.clock_minutes:
            data |= {"clock": "on", "clock_minutes": str(setup.clock_minutes)}
        return data

    def setup(self) -> Setup:
        """Raises `RefusedError` for a bad field, and `ScoringError` if the fields make no game."""
        for problems in self.errors.values():
            raise RefusedError(problems[0])
        given = self.cleaned_data
        edition = find_edition(given["edition"])
        if given["kind"] == Kind.DUPLICATE.value:
            return Setup(Kind.DUPLICATE, edition, given["players"])
        rules = RULES.get(given["rules"], HOME)
        return Setup(
            Kind.CLASSIC,
            edition,
            given["players"],
            first=given["first"],
            rules=rules,
            tie_break=given["tie_break"] and not rules.tournament,
            clock_minutes=given.get("clock_minutes", 0),
        )
