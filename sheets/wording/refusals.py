"""The engine's reasons, as whole sentences."""

import unicodedata

from django.utils.translation import get_language, gettext_noop, ngettext_lazy
from django.utils.translation import gettext as _

from scoring.errors import Reason, ScoringError
from scoring.squares import find_square
from sheets.wording.house_rules import rack_in_words
from sheets.wording.notation import square_name


class RefusedError(Exception):
    """A tap that cannot be done. Its text is a sentence for the player."""


_SENTENCES = {
    Reason.NO_SUCH_EDITION: gettext_noop("There is no edition called “%(subject)s”."),
    Reason.NO_SUCH_SQUARE: gettext_noop("The board has no square “%(subject)s”."),
    Reason.NO_SUCH_LETTER: gettext_noop("This edition has no letter “%(subject)s”."),
    Reason.BLANK_ONLY: gettext_noop(
        "This set has no %(subject)s tile: it can only be played as a blank."
    ),
    Reason.NO_TILES: gettext_noop("The move has no tiles yet."),
    Reason.TOO_MANY_TILES: gettext_noop(
        "A move uses at most %(rack)s tiles, and this has %(subject)s."
    ),
    Reason.OFF_THE_BOARD: gettext_noop("The word runs off the board."),
    Reason.SQUARE_TAKEN: gettext_noop("There is already a tile on %(subject)s."),
    Reason.NOT_IN_LINE: gettext_noop("The new tiles must lie in one row or one column."),
    Reason.GAP: gettext_noop("The word has a gap at %(subject)s."),
    Reason.TOUCHES_NOTHING: gettext_noop("The move must touch a tile already on the board."),
    Reason.OPENING_OFF_CENTRE: gettext_noop("The first move must cover the centre star, H8."),
    Reason.OPENING_OF_ONE_TILE: gettext_noop("The first move needs at least two tiles."),
    Reason.NO_STANDARD_BOARD: gettext_noop(
        "Literaki has its own board, not the standard one. Enter its moves as words or points."
    ),
    Reason.WORD_TOO_LONG: gettext_noop("A word has at most 15 tiles, and this has %(subject)s."),
    Reason.TOO_MANY_WORDS: gettext_noop("A move makes at most %(rack)s crossing words."),
    Reason.NO_NEW_TILE: gettext_noop(
        "Every tile is marked as played before. A move needs a new one."
    ),
    Reason.RULES_FOR_TWO: gettext_noop("Tournament rules are for two players only."),
    Reason.NO_SUCH_SEAT: gettext_noop("This game has no player %(subject)s."),
    Reason.NOTHING_TO_CHALLENGE: gettext_noop("Only the play just added can be challenged off."),
    Reason.PENALTY_OF_NOTHING: gettext_noop("A penalty of 0 would change nothing."),
    Reason.NO_HOUSE_RULES: gettext_noop("House rules are for a classic game under home rules."),
    Reason.DUPLICATE_ONLY: gettext_noop("Solos and published rounds are for a duplicate game."),
    Reason.NO_FORMULA: gettext_noop("A formula is for a duplicate game."),
    Reason.TWO_CLOCKS: gettext_noop("Choose a chess clock or a time for each turn, not both."),
    Reason.NO_BLANK_THERE: gettext_noop("Tap the blank on the board first."),
    Reason.TOO_FEW_STAY: gettext_noop(
        "Two players must stay in the game. To stop, choose End the game."
    ),
    Reason.NOBODY_PLAYING: gettext_noop("Someone has to keep playing."),
    Reason.TABLE_IS_FIXED: gettext_noop("In this game nobody can sit out, leave or change places."),
}
# The subject of these is a count.
_COUNTED = {
    Reason.TOO_MANY_NEW_TILES: ngettext_lazy(
        "That is %(subject)s new tile, and a rack holds %(rack)s. Mark the tiles played before.",
        "That is %(subject)s new tiles, and a rack holds %(rack)s. Mark the tiles played before.",
        "subject",
    ),
    Reason.TOO_MANY_LAID: ngettext_lazy(
        "That is %(subject)s new tile, and only %(rack)s may be laid. Mark any played before.",
        "That is %(subject)s new tiles, and only %(rack)s may be laid. Mark any played before.",
        "subject",
    ),
    Reason.PLAYER_COUNT: ngettext_lazy(
        "This kind of game cannot have %(subject)s player.",
        "This kind of game cannot have %(subject)s players.",
        "subject",
    ),
}


def explain(error: ScoringError | RefusedError, *, lettered_rows: bool = False) -> str:
    """The sentence for a refusal."""
    if isinstance(error, RefusedError):
        return str(error)
    rack = rack_in_words(error.rack_size)
    if error.reason in _COUNTED:
        return _COUNTED[error.reason] % {"subject": int(error.subject), "rack": rack}
    subject = _visible(error.subject)
    if error.reason in (Reason.GAP, Reason.SQUARE_TAKEN):
        subject = square_name(find_square(subject), lettered_rows)
    return _(_SENTENCES[error.reason]) % {"subject": subject, "rack": rack}


def _visible(subject: str) -> str:
    """A character that would not show between quotation marks is given by its name.

    Unicode's names are English, so other languages have its number.
    """
    if len(subject) == 1 and unicodedata.category(subject)[0] in "CMZ":
        code = f"U+{ord(subject):04X}"
        return unicodedata.name(subject, code).lower() if get_language() == "en" else code
    return subject[:40]
