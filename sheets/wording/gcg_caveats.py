"""Why a program may refuse an exported file or show other totals, as whole sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from scoring.gcg.programs import Caveat, Program

_CAVEATS = {
    Caveat.TILE_SET: gettext_noop("%(program)s lacks this tile set, so it cannot show the game."),
    Caveat.PLAYERS: gettext_noop("%(program)s opens only games of two players."),
    Caveat.ALPHABET: gettext_noop(
        "Choose this game’s alphabet in %(program)s first: it does not take it from the file."
    ),
    Caveat.IMPOSSIBLE_TILES: gettext_noop(
        "%(program)s will refuse the file: a move cannot stand, or the game uses more of a "
        "letter than the set has."
    ),
    Caveat.RESCORED_PLAY: gettext_noop(
        "%(program)s scores each play again by the book, so its totals may differ from yours."
    ),
    Caveat.RESCORED_ENDING: gettext_noop(
        "%(program)s scores the ending again, so its totals may differ from yours: whoever went "
        "out gains twice the tiles left, and nobody loses theirs."
    ),
    Caveat.TILES_UNACCOUNTED: gettext_noop(
        "The board and the tiles left do not make up the whole set. %(program)s works out the "
        "ending from the board, so its totals may differ from yours."
    ),
    Caveat.NOBODY_OUT: gettext_noop(
        "%(program)s skips the racks lost when nobody went out, so its totals may differ from "
        "yours."
    ),
    Caveat.ENDS_BY_ITSELF: gettext_noop(
        "%(program)s ends a game by itself after six scoreless turns or a player’s last tile. "
        "It may refuse this file, or show other totals."
    ),
    Caveat.TIME_IGNORED: gettext_noop("%(program)s leaves time penalties out of its totals."),
}


def explain_caveat(caveat: Caveat, program: Program) -> str:
    """The sentence for a caveat about this program."""
    return _(_CAVEATS[caveat]) % {"program": program.value}
