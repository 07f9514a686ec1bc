"""The fields for typed words, their tiles and the row of marks."""

from functools import partial
from typing import NamedTuple

from scoring.squares import Premium
from scoring.words import MarkedTile, Word
from sheets.formats import limits
from sheets.live.parts import Context, Part, Region, only_when
from sheets.move_entry.words import marks, typed
from sheets.move_entry.words.taps import ACTIONS, FIELDS
from sheets.move_entry.words.typed import TileAt
from sheets.state.game_state import GameState
from sheets.state.view import Mode
from sheets.wording.scores import PREMIUM_LABELS
from sheets.wording.tiles import shown_tile


class _Offer(NamedTuple):
    """A crossing word's tile, and the tile of the main word that it could be."""

    own: TileAt
    source: TileAt
    marked: MarkedTile


class _Row(NamedTuple):
    """All that is shown under one field."""

    edition: str
    word: Word
    chosen: int | None
    shared: int | None
    offers: list[_Offer]


def _row(number: int, state: GameState) -> _Row | None:
    words, chosen = typed.resolve(state), typed.chosen(state)
    word, shared = words[number].marks
    if not word or not chosen:
        return None
    at = chosen.at if chosen.word == number else None
    tied = shared.at if shared and words[number].source is not None else None
    return _Row(state.edition.id, word, at, tied, _offers(state, number, at, tied))


def _offers(state: GameState, number: int, chosen: int | None, tied: int | None) -> list[_Offer]:
    """Every choice while a word shares nothing; after that, only those for a tile tapped."""
    words = typed.resolve(state)
    tapped = chosen if state.get(typed.TypedDraft).tile is not None else None
    offers = []
    for source, first in typed.offers(words, number):
        marked = words[0].word[source]
        if tapped is not None and tapped in marks.places_of(marked.tile.face, words[number].word):
            if (source, tapped) != (words[number].source, tied):
                offers.append(_Offer(TileAt(number, tapped), TileAt(0, source), marked))
        elif tied is None:
            offers.append(_Offer(TileAt(number, first), TileAt(0, source), marked))
    return offers


def _tiles(number: int, state: GameState) -> Context:
    if not (row := _row(number, state)):
        return {}
    return {
        "number": number,
        "row": row,
        "shared": "" if row.shared is None else row.word[row.shared].tile.face,
        "tiles": [shown_tile(each, state.edition) for each in row.word],
        "offers": [(offer, shown_tile(offer.marked, state.edition)) for offer in row.offers],
        "scores": any(each.new for each in row.word),
    }


def _marks_in_force(state: GameState) -> tuple[str, ...]:
    if not (chosen := typed.chosen(state)):
        return ()
    tile, premium, new = typed.resolve(state)[chosen.word].word[chosen.at]
    square = premium.value if new else "before"
    return (square, "blank") if tile.blank else (square,)


def _palette(state: GameState) -> Context:
    return {
        "premiums": [(premium.value, PREMIUM_LABELS[premium]) for premium in Premium],
        "in_force": _marks_in_force(state),
    }


def _in_use(state: GameState) -> bool:
    return state.mode is Mode.WORDS


def _inputs(state: GameState) -> dict[str, str]:
    draft = state.get(typed.TypedDraft)
    return {name: draft.text(number) for name, number in FIELDS.items()} if _in_use(state) else {}


_MARKS = Region("move_entry/words/marks.html", _marks_in_force, _palette)
_TILES = {
    f"tiles-{number}": Region(
        "move_entry/words/tiles.html", partial(_row, number), partial(_tiles, number)
    )
    for number in FIELDS.values()
}
PART = Part(
    actions=only_when(_in_use, ACTIONS),
    regions={
        "typed": Region(
            "move_entry/words/fields.html",
            context=lambda state: {"fields": FIELDS, "limits": limits},
            shown=_in_use,
            inner={"marks": _MARKS, **_TILES},
        )
    },
    inputs=(_inputs,),
)
