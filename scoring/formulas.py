"""The formulas of duplicate, from section 3.8 of FISF's rules."""

from dataclasses import dataclass

from scoring.house_rules import BY_THE_BOOK, HouseRules


@dataclass(frozen=True, slots=True)
class Formula:
    """A way to play duplicate. Its `id` is stored in games and links."""

    id: str
    move_rules: HouseRules = BY_THE_BOOK
    """The rack, how much of it may be laid, and the bonuses."""
    joker: bool = False
    """Whether every rack has a blank, which the real letter replaces on the board."""
    free_warnings: int = 3
    """How many warnings cost a player nothing (section 5.9)."""


NORMAL = Formula("normal")
JOKER = Formula("joker", joker=True, free_warnings=5)
SEVEN_OF_EIGHT = Formula("7-of-8", HouseRules(rack_size=8, held_back=1), free_warnings=5)
SEVEN_AND_EIGHT = Formula("7-and-8", HouseRules(rack_size=8, bonus_step=25), free_warnings=5)
FORMULAS = {each.id: each for each in (NORMAL, JOKER, SEVEN_OF_EIGHT, SEVEN_AND_EIGHT)}


def formula_with(rules: HouseRules) -> Formula:
    """The formula that these rules for a move belong to. No house rules equal a formula's."""
    return next((each for each in FORMULAS.values() if each.move_rules == rules), NORMAL)
