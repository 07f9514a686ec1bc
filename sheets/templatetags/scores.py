"""Tags and filters that every template has."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from sheets.wording import formulas, house_rules, rulings, scores

register = template.Library()
register.filter(scores.number)
register.filter(scores.signed)
register.filter(scores.written_sum)
register.filter(scores.entry_label)
register.filter(scores.entry_points)
register.filter(rulings.breakdown)
register.filter(house_rules.bonus_is_for)
register.filter(formulas.formula_name)
register.filter(formulas.formula_line)
register.filter(formulas.blank_fate)
register.simple_tag(house_rules.house_rules)


@register.simple_tag
def player(seat: int) -> SafeString:
    """A slot that the page fills with the player's name, which the server never learns."""
    label = _("Player %(seat)s") % {"seat": seat}
    return format_html('<bdi data-player="{}">{}</bdi>', seat, label)


@register.filter
def ordinal(place: int) -> str:
    """A place, as in 1st and 22nd."""
    endings = {1: _("%(place)sst"), 2: _("%(place)snd"), 3: _("%(place)srd")}
    ending = None if place // 10 == 1 else endings.get(place % 10)
    return (ending or _("%(place)sth")) % {"place": place}
