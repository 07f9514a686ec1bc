"""The languages that the app speaks."""

from functools import lru_cache

from django.http import HttpRequest
from django.utils.translation import get_language, get_language_from_request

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

_LONGEST_HEADER = 500


def browsers_language(request: HttpRequest) -> str:
    """The one that a request accepts, whatever its address names."""
    return _accepted_language(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


@lru_cache
def _accepted_language(header: str) -> str:
    """Django is shown the header alone, or another site's cookie on this host would choose."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = header
    return get_language_from_request(request)


def current_language() -> str:
    """The one that this request is answered in."""
    return get_language() or "en"


def usual_edition() -> Edition:
    """The tiles of the reader's language, whose code is their id."""
    return EDITIONS.get(current_language(), ENGLISH)
