"""The fields for typed words, their tiles and the row of marks."""

from functools import partial
from typing import NamedTuple

from scoring.squares import Premium
from scoring.words import MarkedTile, Word
from sheets.live.parts import Context, Feature, Region
from sheets.move_entry.words import marks, typed
from sheets.move_entry.words.taps import ACTIONS, FIELDS
from sheets.state.game_state import Table
from sheets.wording.scores import PREMIUM_LABELS
from sheets.wording.tiles import shown_tile


class _Offer(NamedTuple):
    """A tile of the main word that a crossing word could take as its tile `at`."""

    source: int
    at: int
    marked: MarkedTile


class _Row(NamedTuple):
    """All that is shown under one field."""

    edition: str
    word: Word
    chosen: int | None
    shared: int | None
    offers: list[_Offer]


def _row(number: int, table: Table) -> _Row | None:
    words, chosen = typed.resolve(table), typed.chosen(table)
    word, shared = words[number].marks
    if not word or not chosen:
        return None
    at = chosen[1] if chosen[0] == number else None
    tied = shared.at if shared and words[number].source is not None else None
    return _Row(table.edition.id, word, at, tied, _offers(table, number, at, tied))


def _offers(table: Table, number: int, chosen: int | None, tied: int | None) -> list[_Offer]:
    """Every choice while a word shares nothing; after that, only those for a tile tapped."""
    words = typed.resolve(table)
    tapped = chosen if table.get(typed.TypedDraft).tile >= 0 else None
    offers = []
    for source, first in typed.offers(words, number):
        marked = words[0].word[source]
        if tapped is not None and tapped in marks.places_of(marked.tile.face, words[number].word):
            if (source, tapped) != (words[number].source, tied):
                offers.append(_Offer(source, tapped, marked))
        elif tied is None:
            offers.append(_Offer(source, first, marked))
    return offers


def _tiles(number: int, table: Table) -> Context:
    if not (row := _row(number, table)):
        return {}
    return {
        "number": number,
        "row": row,
        "shared": "" if row.shared is None else row.word[row.shared].tile.face,
        "tiles": [shown_tile(each, table.edition) for each in row.word],
        "offers": [(offer, shown_tile(offer.marked, table.edition)) for offer in row.offers],
        "scores": any(each.new for each in row.word),
    }


def _marks_in_force(table: Table) -> tuple[str, ...]:
    if not (chosen := typed.chosen(table)):
        return ()
    tile, premium, new = typed.resolve(table)[chosen[0]].word[chosen[1]]
    square = premium.value if new else "before"
    return (square, "blank") if tile.blank else (square,)


def _palette(table: Table) -> Context:
    return {
        "premiums": [(premium.value, PREMIUM_LABELS[premium]) for premium in Premium],
        "in_force": _marks_in_force(table),
    }


def _inputs(table: Table) -> dict[str, str]:
    draft = table.get(typed.TypedDraft)
    return {name: draft.text(number) for name, number in FIELDS.items()}


FEATURE = Feature(
    active=lambda table: table.mode == "words",
    actions=ACTIONS,
    regions={
        "typed": Region("move_entry/words/fields.html", context=lambda table: {"fields": FIELDS}),
        "marks": Region("move_entry/words/marks.html", _marks_in_force, _palette, inside="typed"),
        **{
            f"tiles-{number}": Region(
                "move_entry/words/tiles.html",
                partial(_row, number),
                partial(_tiles, number),
                inside="typed",
            )
            for number in FIELDS.values()
        },
    },
    inputs=_inputs,
    styles=("typed",),
)
