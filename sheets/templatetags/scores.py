"""Tags and filters that every template has."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from sheets.wording import scores as presenters

register = template.Library()
register.filter(presenters.written_sum)
register.filter(presenters.entry_label)


@register.simple_tag
def player(seat: int) -> SafeString:
    """A slot that the page fills with the player's name, which the server never learns."""
    label = _("Player %(seat)s") % {"seat": seat}
    return format_html('<bdi data-player="{}">{}</bdi>', seat, label)


@register.filter
def signed(points: int) -> str:
    """Points with their sign, as in +12 and −3."""
    return f"{points:+}".replace("-", "−") if points else "0"


@register.filter
def ordinal(place: int) -> str:
    """A place, as in 1st and 22nd."""
    endings = {1: _("%(place)sst"), 2: _("%(place)snd"), 3: _("%(place)srd")}
    ending = None if place // 10 == 1 else endings.get(place % 10)
    return (ending or _("%(place)sth")) % {"place": place}
