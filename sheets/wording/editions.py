"""The tile sets' names, in the reader's language."""

import unicodedata
from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

from scoring.editions import Edition

_NAMES = {
    # Translators: each stands alone in a list, and also in sentences as %(edition)s or %(name)s.
    "en": pgettext_lazy("tile set", "English"),
    "fr": pgettext_lazy("tile set", "French"),
    "es": pgettext_lazy("tile set", "Spanish (international)"),
    "it": pgettext_lazy("tile set", "Italian"),
    "nl": pgettext_lazy("tile set", "Dutch"),
    "pl": pgettext_lazy("tile set", "Polish"),
    "pl-literaki": pgettext_lazy("tile set", "Polish Literaki"),
    "de": pgettext_lazy("tile set", "German"),
    "ca": pgettext_lazy("tile set", "Catalan"),
    "pt": pgettext_lazy("tile set", "Portuguese"),
    "sv": pgettext_lazy("tile set", "Swedish"),
    "no": pgettext_lazy("tile set", "Norwegian"),
    "da": pgettext_lazy("tile set", "Danish"),
    "cy": pgettext_lazy("tile set", "Welsh"),
    "tr": pgettext_lazy("tile set", "Turkish"),
    "el": pgettext_lazy("tile set", "Greek"),
    "ru": pgettext_lazy("tile set", "Russian"),
    "sl": pgettext_lazy("tile set", "Slovenian"),
    "cs": pgettext_lazy("tile set", "Czech"),
    "sk": pgettext_lazy("tile set", "Slovak (100 tiles)"),
    "hu": pgettext_lazy("tile set", "Hungarian"),
    "fi": pgettext_lazy("tile set", "Finnish"),
    "ro": pgettext_lazy("tile set", "Romanian"),
    "ro-frsc": pgettext_lazy("tile set", "Romanian (federation)"),
    "hr": pgettext_lazy("tile set", "Croatian"),
    "uk": pgettext_lazy("tile set", "Ukrainian"),
}


def edition_name(edition: Edition) -> str:
    """As in "French" and "Französisch"."""
    return str(_NAMES[edition.id])


def by_name(editions: Iterable[Edition]) -> list[Edition]:
    """In the order in which the reader would look them up."""
    return sorted(editions, key=lambda edition: _alphabetical(edition_name(edition)))


def _alphabetical(name: str) -> str:
    # Unicode does not take the Polish ł apart. It comes after every l.
    letters = unicodedata.normalize("NFD", name.casefold().replace("ł", "l~"))
    return "".join(each for each in letters if not unicodedata.combining(each))
