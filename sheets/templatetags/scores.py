"""Tags and filters that every template has."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from sheets.wording import editions, formulas, house_rules, rulings, scores
from sheets.wording.languages import LANGUAGES, current_language

register = template.Library()
register.filter(scores.number)
register.filter(scores.signed)
register.filter(scores.fraction)
register.filter(scores.percent)
register.filter(scores.written_sum)
register.filter(scores.entry_label)
register.filter(scores.entry_points)
register.filter(rulings.breakdown)
register.filter(house_rules.bonus_is_for)
register.filter(formulas.formula_name)
register.filter(formulas.formula_line)
register.filter(formulas.blank_fate)
register.filter(editions.edition_name)
register.filter(editions.by_name)
register.simple_tag(house_rules.house_rules)


@register.simple_tag
def languages() -> dict[str, str]:
    """Each under its own name, which Django's own tag would translate."""
    return LANGUAGES


@register.simple_tag(takes_context=True)
def keep_language(context: template.RequestContext) -> str:
    """A field by which a form passes on the language that its page's address names."""
    field = format_html('<input type="hidden" name="lang" value="{}">', current_language())
    return field if "lang" in context.request.GET else ""


@register.simple_tag
def player(seat: int) -> SafeString:
    """A slot that the page fills with the player's name, which the server never learns."""
    label = _("Player %(seat)s") % {"seat": seat}
    return format_html('<bdi data-player="{}">{}</bdi>', seat, label)


@register.filter
def ordinal(place: int) -> str:
    """A place, as in 1st and 22nd."""
    if place == 1:
        return pgettext("first place", "1st")
    endings = {
        # Translators: 21st, 31st and so on. Most languages write these four alike.
        1: pgettext("a place after the first", "%(place)sst"),
        2: pgettext("a place after the first", "%(place)snd"),
        3: pgettext("a place after the first", "%(place)srd"),
    }
    ending = None if place % 100 // 10 == 1 else endings.get(place % 10)
    return (ending or pgettext("a place after the first", "%(place)sth")) % {"place": place}
