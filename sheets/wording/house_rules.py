"""House rules, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lines import is_head_start
from scoring.sheet import Sheet
from sheets.wording.formulas import formula_line


def rack_in_words(size: int) -> str:
    """The number of tiles on a rack, for use in a sentence."""
    # Translators: fills %(rack)s, as in "at most seven tiles". Figures will do as well.
    return {7: _("seven"), 8: _("eight"), 9: _("nine")}.get(size, str(size))


def turn_time(seconds: int) -> str:
    """As in "2 minutes" and "90 seconds"."""
    if seconds % 60:
        return ngettext("%d second", "%d seconds", seconds) % seconds
    return ngettext("%d minute", "%d minutes", seconds // 60) % (seconds // 60)


def _departures(
    house: HouseRules, *, tie_break: bool = False, head_start: bool = False
) -> Iterator[str]:
    """A phrase for each way in which a table departs from the book."""
    if house.rack_size != BY_THE_BOOK.rack_size:
        # Translators: this and the next few are listed, with commas, after "House rules:".
        yield _("racks of %(size)s") % {"size": house.rack_size}
    if house.bonus != BY_THE_BOOK.bonus:
        yield _("a bonus of %(points)s") % {"points": house.bonus} if house.bonus else _("no bonus")
    if head_start:
        yield _("a head start")
    if house.swap_blanks:
        yield _("blanks may be swapped")
    if house.turn_seconds:
        yield _("%(time)s a turn") % {"time": turn_time(house.turn_seconds)}
    if not house.count_leftovers:
        yield _("leftover tiles not counted")
    if tie_break:
        yield _("a tie-break")
    if house.six_scoreless:
        yield _("six scoreless turns may end the game")


def rules_line(house: HouseRules, *, tie_break: bool = False, head_start: bool = False) -> str:
    """The line that names a table's house rules, or nothing if it plays by the book."""
    phrases = ", ".join(_departures(house, tie_break=tie_break, head_start=head_start))
    return _("House rules: %(rules)s.") % {"rules": phrases} if phrases else ""


def house_rules(sheet: Sheet) -> str:
    """That line for a game, or the one for its formula."""
    setup, head_start = sheet.setup, any(map(is_head_start, sheet.lines))
    own = rules_line(setup.house, tie_break=setup.tie_break, head_start=head_start)
    return formula_line(setup.formula) or own


def bonus_is_for(house: HouseRules, bonus: int = 0) -> str:
    """What earns the bonus, for the line of a sum that adds it. A larger `bonus` is for eight."""
    if house.rack_size == BY_THE_BOOK.rack_size:
        # Translators: this and the next three say what earned the bonus, in a sum.
        return _("all seven tiles")
    if house.bonus_step and bonus > house.bonus:
        return _("all eight tiles")
    return _("seven tiles") if house.bonus_step or house.held_back else _("seven tiles or more")
