"""For a typed rack: its best moves on the board, and the words that its letters make."""

from dataclasses import dataclass, replace
from itertools import groupby
from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.classic import moves_off_board
from scoring.errors import ScoringError
from scoring.finder import Found, find_moves
from scoring.finder.unscrambling import unscramble
from scoring.lexicon import Lexicon
from scoring.lines import Play
from scoring.moves import GridMove
from scoring.placement import main_word
from scoring.squares import SIZE
from scoring.tiles import Rack
from scoring.words import WordScore
from sheets import move_entry as entry
from sheets.fields import read_number, read_rack
from sheets.formats import limits
from sheets.formats.spelling import read_placed, write_placed
from sheets.live.budget import Budget
from sheets.live.parts import Context, Feature, Group, MenuItem, Region, Tap
from sheets.move_entry.board.grid import shared_rack
from sheets.move_entry.proposals import propose
from sheets.state.draft import Part
from sheets.state.game_state import Table
from sheets.state.word_lists import credit, lexicon_at_hand, required_list
from sheets.wording.notation import position_name
from sheets.wording.refusals import RefusedError, explain

_MOVES = 8
_FIRST_WORDS = 24
_MORE_WORDS = 200
_FIND = MenuItem(Group.TOOLS, "find", gettext_lazy("Find words"))


@dataclass(frozen=True)
class Finding(Part):
    """The text in the rack's field, and the position that it was typed for."""

    key = "finding"

    text: str = ""
    position: int = 0
    length: int = 0
    """The length of which more words were asked for."""
    extra: int = 0


def _allowed(table: Table) -> bool:
    return not table.setup.rules.tournament or table.sheet.end is not None


def _position(table: Table) -> int:
    return crc32(repr((table.folds.stamp, table.view.line, table.round)).encode())


def _open(table: Table, tap: Tap) -> Table:
    """A rack is not kept for the next player to see. One that the sheet knows is filled in."""
    if table.get(Finding).position != _position(table):
        known = shared_rack(table)
        if table.reviewing:
            lines = table.sheet.lines[table.view.line :][:1]
            known = next((line.rack for line in lines if isinstance(line, Play)), ())
        table = table.set(Finding(table.edition.spell(known), _position(table)))
    return table.showing(panel="find")


def _type(table: Table, tap: Tap) -> Table:
    return table.set(Finding(tap.value[: limits.TYPED_CHARACTERS], _position(table)))


def _more(table: Table, tap: Tap) -> Table:
    finding, length = table.get(Finding), read_number(tap.value, 2, SIZE)
    extra = _MORE_WORDS + (finding.extra if finding.length == length else 0)
    return table.set(replace(finding, length=length, extra=extra))


def _draft(table: Table, tap: Tap) -> Table:
    if not _may_draft(table):
        raise RefusedError(_("The game has ended. Tap a turn on the sheet to try moves there."))
    try:
        move = GridMove(tuple(read_placed(each, table.edition) for each in tap.value.split()))
    except (LookupError, ValueError):
        raise RefusedError(_("That is not one of the moves on offer.")) from None
    if refusal := propose(move, table).refusal:
        raise RefusedError(refusal)
    return entry.drafting(table, move).showing(panel="")


def _may_draft(table: Table) -> bool:
    return table.reviewing or not table.sheet.end


def _refuse(table: Table, tap: Tap) -> Table:
    raise RefusedError(_("Under tournament rules, words can be found once the game has ended."))


def _rack_key(table: Table) -> object:
    return table.get(Finding).text, table.edition.id, lexicon_at_hand(table.edition) is None


def _moves_key(table: Table) -> object:
    return _rack_key(table), _position(table), table.settings.lettered_rows


def _asked(table: Table) -> tuple[Lexicon, Rack]:
    lexicon = required_list(table.edition).lexicon
    return lexicon, read_rack(table.get(Finding).text, table.edition)


def _moves(table: Table) -> Context:
    try:
        lexicon, rack = _asked(table)
    except (RefusedError, ScoringError) as error:
        return {"problem": explain(error)}
    if not rack or not table.edition.standard_board:
        return {}
    search = find_moves(table.board, rack, lexicon, _MOVES, Budget())
    return {
        "search": search,
        "moves": [_move(table, found) for found in search.moves],
        "may_draft": _may_draft(table),
        "incomplete": moves_off_board(table.sheet) and not table.reviewing,
    }


def _move(table: Table, found: Found) -> Context:
    squares, direction = main_word(table.board, found.tiles)
    return {
        "value": " ".join(map(write_placed, found.tiles)),
        "word": _spelt(found.score.words[0]),
        "position": position_name(squares[0], direction, table.settings.lettered_rows),
        "points": found.score.total,
    }


def _words(table: Table) -> Context:
    try:
        lexicon, rack = _asked(table)
    except (RefusedError, ScoringError):
        return {}  # The moves' region says why.
    finding, budget, lengths = table.get(Finding), Budget(), []
    for length, same in groupby(unscramble(rack, lexicon, budget), lambda score: len(score.word)):
        scores = list(same)
        shown = _FIRST_WORDS + (max(finding.extra, 0) if length == finding.length else 0)
        words = [(_spelt(each), each.points) for each in scores[:shown]]
        lengths.append({"tiles": length, "words": words, "more": len(scores) - len(words)})
    return {"rack": rack, "lengths": lengths, "complete": budget(), "credit": credit(table.edition)}


def _spelt(score: WordScore) -> str:
    """A blank is a small letter, as players write it."""
    return "".join(tile.face.lower() if tile.blank else tile.face for tile, _, _ in score.word)


_ACTIONS = {"find": _open, "find-rack": _type, "more-words": _more, "draft-found": _draft}
FEATURES = (
    Feature(
        active=_allowed,
        actions=_ACTIONS,
        panels={
            "find": Region("tools/finder/panel.html", context=lambda t: {"typed": t.get(Finding)})
        },
        menu=lambda table: (_FIND,),
    ),
    Feature(
        active=lambda table: table.view.panel == "find" and _allowed(table),
        regions={
            "found-moves": Region("tools/finder/moves.html", _moves_key, _moves, "panel:find"),
            "found-words": Region(
                "tools/finder/words.html",
                lambda t: (_rack_key(t), t.get(Finding)),
                _words,
                "panel:find",
            ),
        },
        inputs=lambda table: {"finder-rack": table.get(Finding).text},
    ),
    Feature(active=lambda table: not _allowed(table), actions=dict.fromkeys(_ACTIONS, _refuse)),
)
