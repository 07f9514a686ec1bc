"""The result in a game link that a table hands in. A link holds no names."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.classic.game import fold
from scoring.sheet import Kind
from sheets.formats.game_link import read_fragment
from sheets.wording.refusals import RefusedError


class HandedIn(NamedTuple):
    """A game's final scores, and whether the higher is that of the player who started."""

    high: int
    low: int
    starter_won: bool


def read_result(fragment: str) -> HandedIn:
    """Raises `RefusedError` unless the link is to a finished classic game for two."""
    if not fragment.startswith("game"):
        raise RefusedError(_("This is not a game link. Ask the table for Share this game."))
    sheet = read_fragment(fragment)
    if sheet.setup.kind is not Kind.CLASSIC:
        raise RefusedError(_("This link is not to a classic game."))
    if sheet.setup.players != 2:
        message = ngettext(
            "This game has %(count)s player, and a table has two.",
            "This game has %(count)s players, and a table has two.",
            sheet.setup.players,
        )
        raise RefusedError(message % {"count": sheet.setup.players})
    game = fold(sheet)
    if game.result is None:
        raise RefusedError(_("This game is not finished. Ask the table to end it and share again."))
    winner, loser = sorted(game.totals, key=game.places.__getitem__)
    if game.totals[winner] < game.totals[loser]:
        raise RefusedError(
            _("The player with more points lost this game, on time or by leaving. Type its result.")
        )
    return HandedIn(game.totals[winner], game.totals[loser], winner == sheet.setup.first)
