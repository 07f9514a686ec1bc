"""Ways down to the sums and the sheet, which on a phone lie out of sight below the keys."""

from django.utils.translation import gettext_lazy

from sheets.live.parts import MenuItem, Part

TOOL = Part(
    actions={"show-paper": lambda state, tap: state.with_event("paper")},
    menu=(MenuItem("show-paper", gettext_lazy("Sums and sheet")),),
)
