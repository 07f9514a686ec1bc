"""A marked tile as it is shown off the board: while typing, on a link's page and in Help."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.editions import Edition
from scoring.words import MarkedTile
from sheets.wording.scores import PREMIUM_LABELS


class ShownTile(NamedTuple):
    """What a template draws of a tile. `label` says in letters what `look` says in colour."""

    face: str
    worth: str
    blank: bool
    look: str
    label: str
    spoken: str


def shown_tile(marked: MarkedTile, edition: Edition) -> ShownTile:
    """One tile. The square under a tile played before no longer counts, and is not shown."""
    face, blank = marked.tile
    look, short, long = (
        # Translators: written under a tile that was played before. Very short.
        PREMIUM_LABELS[marked.premium] if marked.new else ("old", _("old"), _("played before"))
    )
    worth = "0" if blank else str(edition.values.get(face, ""))
    spoken = ", ".join(filter(None, (face, _("blank") if blank else worth, str(long))))
    return ShownTile(face, worth, blank, look, str(short), spoken)
