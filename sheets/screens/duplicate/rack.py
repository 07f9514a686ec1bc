"""A duplicate round's rack: noting it, what the last top left over, and what is amiss with it."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop as noop

from scoring.duplicate import corrected
from scoring.duplicate.racks import Shortage, minimum_of_each, shortage
from scoring.lines import Draw, Top
from scoring.moves import tiles_played
from scoring.sheet import Sheet
from scoring.tiles import BLANK, RACK_SIZE, Rack
from scoring.tracking import track
from sheets.fields import read_rack
from sheets.live.parts import Context, Tap
from sheets.screens.duplicate.rounds import this_round
from sheets.state.game_state import Table

# Clubs write EEU+ESI? for tiles kept and tiles drawn, and -ABCDEFG after a draw that went back.
_CLUB_SIGNS = str.maketrans("+-", "  ")
_TOO_FEW = {
    Shortage.VOWELS: noop("Too few vowels: the draw needs %(count)s. Draw all again."),
    Shortage.CONSONANTS: noop("Too few consonants: the draw needs %(count)s. Draw all again."),
}


def read_draw(text: str, table: Table) -> Rack:
    """A typed rack."""
    return read_rack(text.translate(_CLUB_SIGNS), table.edition)


def note_rack(table: Table, tap: Tap) -> Table:
    """Answer the rack's form."""
    rack = read_draw(tap.fields.get("rack", ""), table)
    table = table.showing(panel="", round=table.round)
    if rack == this_round(table).rack:
        return table
    return table.changed(corrected(table.sheet, Draw(table.round, rack)))


def racks(table: Table) -> Context:
    """The round's rack as text, and the tiles that the round before left over."""
    left = table.folds.duplicate.round(table.round - 1).left_over
    return {"rack": table.edition.spell(this_round(table).rack), "left": table.edition.spell(left)}


def rack_note(table: Table) -> str:
    """What the arbiter should know about the round's draw, if anything."""
    now, spell = this_round(table), table.edition.spell
    earlier = (line for line in table.sheet.lines if isinstance(line, Top))
    tops = tuple(top for top in earlier if top.round < now.number)
    unseen = track(Sheet(table.setup, tops)).unseen
    minimum = minimum_of_each(now.number, unseen, table.edition)
    if not minimum and not now.is_scored:
        return _("The vowels or the consonants have run out: the game is over.")
    if not now.rack:
        return ""
    if extra := _beyond(now.rack, unseen):
        return _("The rack has more than the bag can give: %(tiles)s.") % {"tiles": spell(extra)}
    played = tuple(tile.on_rack for tile in tiles_played(now.top.move)) if now.top else ()
    if extra := _beyond(played, now.rack):
        return _("The top uses tiles that the rack lacks: %(tiles)s.") % {"tiles": spell(extra)}
    # Tiles still to be drawn could be anything, as a blank can.
    undrawn = (BLANK,) * (min(RACK_SIZE, len(unseen)) - len(now.rack))
    lacking = shortage(now.rack + undrawn, minimum, table.edition)
    return _(_TOO_FEW[lacking]) % {"count": minimum} if lacking else ""


def _beyond(tiles: Rack, source: Rack) -> Rack:
    return tuple((Counter(tiles) - Counter(source)).elements())
