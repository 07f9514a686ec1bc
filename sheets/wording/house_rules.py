"""House rules, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.house_rules import BY_THE_BOOK, HouseRules
from scoring.lines import is_head_start
from scoring.sheet import Sheet


def rack_in_words(size: int) -> str:
    """The number of tiles on a rack, for use in a sentence."""
    return {7: _("seven"), 8: _("eight"), 9: _("nine")}.get(size, str(size))


def turn_time(seconds: int) -> str:
    """As in "2 minutes" and "90 seconds"."""
    if seconds % 60:
        return ngettext("%d second", "%d seconds", seconds) % seconds
    return ngettext("%d minute", "%d minutes", seconds // 60) % (seconds // 60)


def departures(
    house: HouseRules, *, tie_break: bool = False, head_start: bool = False
) -> Iterator[str]:
    """A phrase for each way in which a table departs from the book."""
    if house.rack_size != BY_THE_BOOK.rack_size:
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


def house_rules(sheet: Sheet) -> str:
    """The line that names a game's house rules, or nothing for a game by the book."""
    setup, head_start = sheet.setup, any(map(is_head_start, sheet.lines))
    phrases = ", ".join(departures(setup.house, tie_break=setup.tie_break, head_start=head_start))
    return _("House rules: %(rules)s.") % {"rules": phrases} if phrases else ""
