"""Ways down to the sums and the sheet, which on a phone lie out of sight below the keys."""

from django.utils.translation import gettext_lazy

from sheets.live.parts import Feature, Group, MenuItem

_SHOW = MenuItem(Group.GAME, "show-paper", gettext_lazy("Sums and sheet"))

FEATURE = Feature(
    actions={"show-paper": lambda table, tap: table.telling("paper")}, menu=lambda table: (_SHOW,)
)
