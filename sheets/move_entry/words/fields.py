"""The fields for typed words, their tiles and the row of marks."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from scoring.crossings import Tie
from scoring.lines import is_head_start
from scoring.squares import Premium
from scoring.words import Word, score_word
from sheets.formats import limits
from sheets.live.parts import Context, Part, Region, only_when
from sheets.move_entry.proposals import Offer
from sheets.move_entry.words import typed
from sheets.move_entry.words.taps import ACTIONS, FIELDS
from sheets.move_entry.words.typed import Typed
from sheets.state.game_state import GameState
from sheets.state.view import Mode
from sheets.wording.scores import PREMIUM_LABELS, written_sum
from sheets.wording.tiles import shown_tile


class _Row(NamedTuple):
    """All that is shown under one field."""

    edition: str
    word: Word
    chosen: int | None
    shared: int | None
    offers: list[Offer]
    opens_the_game: bool


def _row(number: int, state: GameState) -> _Row | None:
    words, chosen = typed.resolve(state), typed.chosen(state)
    if not (chosen and number < len(words) and words[number].word):
        return None
    word, tie = words[number].word, words[number].tie
    at = chosen.at if chosen.word == number else None
    tapped = at if state.get(typed.TypedDraft).tile is not None else None
    first = bool(state.setup.players) and all(map(is_head_start, state.sheet.lines[: state.line]))
    others = _others(words, number, tapped)
    return _Row(state.edition.id, word, at, tie.at if tie else None, others, first)


def _others(words: Sequence[Typed], number: int, tapped: int | None) -> list[Offer]:
    """The ways to share a tapped tile, in a word whose question is answered already."""
    main, word, tie = words[0].word, words[number].word, words[number].tie
    if tapped is None or (not tie and any(each.new for each in word)):
        return []
    sources = (each.source for each in typed.offers(words, number))
    ties = (Tie(at, tapped) for at in sources if main[at].tile.face == word[tapped].tile.face)
    return [typed.offer(main, number, each) for each in ties if each != tie]


def _tiles(number: int, state: GameState) -> Context:
    if not (row := _row(number, state)):
        return {}
    scores, settled = any(each.new for each in row.word), not number or row.shared is not None
    with_values = all(
        each.tile.blank or each.tile.face in state.edition.values for each in row.word
    )
    return {
        "number": number,
        "row": row,
        "shared": "" if row.shared is None else row.word[row.shared].tile.face,
        "tiles": [shown_tile(each, state.edition) for each in row.word],
        "offers": [(value, shown_tile(tile, state.edition)) for value, tile in row.offers],
        "scores": scores,
        "sum": written_sum(score_word(row.word, state.edition))
        if scores and settled and with_values
        else "",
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
    shown = state.move_rules.most_words if _in_use(state) else 0
    return {name: draft.text(number) for name, number in FIELDS.items() if number < shown}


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
            key=lambda state: state.move_rules.most_words,
            context=lambda state: {"fields": FIELDS, "limits": limits},
            shown=_in_use,
            inner={"marks": _MARKS, **_TILES},
        )
    },
    inputs=(_inputs,),
)
