"""What to print."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from django.urls import reverse

from scoring.formulas import NORMAL, Formula
from scoring.house_rules import BY_THE_BOOK, HouseRules


class Printable(StrEnum):
    """A kind of sheet. The values are stored in drafts, and name templates."""

    GAME = "game"
    CLASSIC = "sheet"
    TRACKING = "tiles"
    DUPLICATE = "duplicate"

    def address(self, options: Mapping[str, str | int] | None = None) -> str:
        """Where this sheet is asked for."""
        return reverse(f"print-{self.name.lower()}", query=options)


BLANKS = (Printable.CLASSIC, Printable.TRACKING, Printable.DUPLICATE)


@dataclass(frozen=True)
class Order:
    """A sheet with its options. Those that it does not have are empty."""

    sheet: Printable
    players: int = 0
    rounds: int = 0
    tracking: str = ""
    edition: str = ""
    heading: str = ""
    copies: int = 1
    house: HouseRules = BY_THE_BOOK
    formula: Formula = NORMAL

    @property
    def address(self) -> str:
        """The page of a blank sheet. It spells out defaults, which a bookmark must outlast."""
        options = {name: value for name, value in vars(self).items() if value}
        del options["sheet"], options["house"], options["formula"]
        return self.sheet.address(
            options | house_options(self.house) | formula_options(self.formula)
        )


def house_options(house: HouseRules) -> dict[str, int]:
    """The house rules that change a blank sheet's reminder, as parameters of its address."""
    return {
        name: int(getattr(house, name))
        for name in ("rack_size", "bonus", "count_leftovers")
        if getattr(house, name) != getattr(BY_THE_BOOK, name)
    }


def formula_options(formula: Formula) -> dict[str, str]:
    """Likewise for the formula that a blank duplicate sheet names."""
    return {} if formula == NORMAL else {"formula": formula.id}
