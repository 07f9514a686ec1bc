"""The formulas of duplicate, and what became of a joker game's blank, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from scoring.duplicate.joker import Fate, UsedBlank
from scoring.formulas import JOKER, NORMAL, SEVEN_AND_EIGHT, SEVEN_OF_EIGHT, Formula

_NAMES = {
    NORMAL: gettext_noop("Normal"),
    JOKER: gettext_noop("Joker"),
    SEVEN_OF_EIGHT: gettext_noop("7 of 8"),
    SEVEN_AND_EIGHT: gettext_noop("7 and 8"),
}
_LINES = {
    JOKER: gettext_noop(
        "Joker game: each rack has a blank, which the real letter replaces if the bag has one."
    ),
    SEVEN_OF_EIGHT: gettext_noop(
        "7 of 8: a rack has eight tiles. At most seven are laid, and they earn %(seven)s more."
    ),
    SEVEN_AND_EIGHT: gettext_noop(
        "7 and 8: a rack has eight tiles. Seven earn %(seven)s more, and all eight %(eight)s."
    ),
}
_FATES = {
    Fate.REPLACED: gettext_noop("Real %(letter)s for the blank."),
    Fate.STAYS: gettext_noop("No %(letter)s left: blank stays."),
    Fate.LAST_STAYS: gettext_noop("No %(letter)s: last blank stays."),
}


def formula_name(formula: Formula) -> str:
    """As in "7 of 8"."""
    return _(_NAMES[formula])


def formula_line(formula: Formula) -> str:
    """The line that names a formula and gives its rule, or nothing for the normal game."""
    if formula == NORMAL:
        return ""
    bonus_for = formula.move_rules.bonus_for
    return _(_LINES[formula]) % {"seven": bonus_for(7), "eight": bonus_for(8)}


def next_blank(blank: UsedBlank) -> str:
    """What a blank that stays means for the racks to come."""
    if blank.fate is Fate.STAYS:
        return _("The blank stays on the board. The other one takes over.")
    return _("The last blank stays on the board. The rest is ordinary duplicate.")


def blank_fate(blank: UsedBlank) -> str:
    """What the players do with the blank of a top."""
    return _(_FATES[blank.fate]) % {"letter": blank.face}
