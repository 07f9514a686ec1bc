"""The tiles that are not yet on the board."""

from dataclasses import replace
from functools import cache
from itertools import starmap

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.sheet import Kind
from scoring.tiles import BLANK
from scoring.tracking import Tracking, track
from sheets.live.parts import Context, Feature, Region
from sheets.state.game_state import Table


def _key(table: Table) -> object:
    return table.folds.stamp, table.reviewing and table.view.line


def _tracker(table: Table) -> Context:
    sheet, setup = table.sheet, table.setup
    if not setup.players and not table.folds.board.tiles:
        return {}
    if table.reviewing:
        tracking = track(replace(sheet, lines=sheet.lines[: table.view.line]))
    else:
        tracking = table.folds.tracking
    running = not sheet.end and not table.reviewing
    fresh = [face for face in tracking.latest if face in tracking.overplayed]
    letters = ((face, count) for face, count in tracking.left.items() if face != BLANK)
    return {
        "tracking": tracking,
        "unseen": len(tracking.unseen),
        "blanks": tracking.left[BLANK],
        "letters": SafeString("".join(starmap(_letter, letters))),
        "exchange_minimum": setup.rules.exchange_minimum if setup.kind is Kind.CLASSIC else 0,
        "overplayed": [_warning(face, tracking, table) for face in tracking.overplayed],
        "alarm": running and fresh and _warning(fresh[0], tracking, table),
    }


# The letters go with every Add, and a template's loop over them is far slower.
@cache
def _letter(face: str, count: int) -> str:
    return format_html("<li{}><b>{}</b> {}</li>", "" if count else " data-gone", face, count)


def _warning(face: str, tracking: Tracking, table: Table) -> str:
    counts = {"played": tracking.overplayed[face], "held": table.edition.full_set[face]}
    if face == BLANK:
        sentence = _("Check the moves: %(played)s blanks were played, and the set has %(held)s.")
    else:
        sentence = _(
            "Check the moves: %(face)s was played %(played)s times, and the set has %(held)s. "
            "Was one a blank?"
        )
    return sentence % {"face": face, **counts}


FEATURE = Feature(
    regions={"tracker": Region("tools/tracker.html", _key, _tracker)}, styles=("tracker",)
)
