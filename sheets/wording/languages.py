"""The languages that the app speaks."""

from django.utils.translation import get_language

from scoring.editions import EDITIONS, ENGLISH, Edition

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
}
"""Each under its own name for itself. The first is that of the source."""


def current_language() -> str:
    """The one that this request is answered in."""
    return get_language() or "en"


def usual_edition() -> Edition:
    """The tiles of the reader's language, whose code is their id."""
    return EDITIONS.get(current_language(), ENGLISH)
