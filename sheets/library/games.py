"""The list of stored games, and their backup. The browser holds them; this describes them."""

from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from sheets.formats import limits
from sheets.library.descriptions import before_clearing, describe
from sheets.live.parts import Feature, Group, MenuItem, Region, Tap
from sheets.live.posted import Posted, member, takes_json
from sheets.state.game_state import Table
from sheets.wording.refusals import RefusedError

_GAMES_PER_REQUEST = 50
_GAMES = MenuItem(Group.GAME, "games", gettext_lazy("Your games"))


@takes_json
def _describe(posted: Posted) -> HttpResponse:
    games = member(posted, "games", [])
    if len(games) > _GAMES_PER_REQUEST or not all(isinstance(each, dict) for each in games):
        message = _("Games are described in a list of at most %(limit)s.")
        raise RefusedError(message % {"limit": _GAMES_PER_REQUEST})
    return JsonResponse({"games": [describe(each) for each in games]})


def _get_back(table: Table, tap: Tap) -> Table:
    if not (cleared := before_clearing(table)):
        raise RefusedError(_("There is no cleared game to get back."))
    return Table(cleared.folds, {}, table.settings, cleared.history, cleared.roster)


FEATURE = Feature(
    actions={"get-back": _get_back},
    panels={
        "games": Region("library/games.html"),
        "backup": Region("library/backup.html", context=lambda table: {"limits": limits}),
    },
    menu=lambda table: (_GAMES,),
    urls=(path("games/describe/", _describe),),
    styles=("games",),
)
