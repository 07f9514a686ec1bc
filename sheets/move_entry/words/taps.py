"""What typing a word and marking its tiles do to the draft."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.errors import ScoringError
from scoring.squares import Premium
from scoring.typed import MAX_WORDS
from scoring.words import MarkedTile, Word
from sheets.formats import limits
from sheets.live.parts import Action, Tap
from sheets.move_entry.words import marks, typed
from sheets.move_entry.words.marks import Marks
from sheets.move_entry.words.typed import TileAt, TypedDraft
from sheets.state.game_state import GameState
from sheets.wording.refusals import RefusedError

FIELDS = {f"word-{number}": number for number in range(MAX_WORDS)}
"""The number of the word in each input, by the input's id."""

_PREMIUMS = {premium.value: premium for premium in Premium}


def _type(state: GameState, tap: Tap) -> GameState:
    number = FIELDS.get(tap.fields.get("changed", ""))
    if number is None:
        raise RefusedError(_("A move has a main word and at most seven crossing words."))
    text = tap.value[: limits.TYPED_CHARACTERS]
    draft = replace(state.get(TypedDraft).with_text(number, text), word=number, tile=None)
    # A slip of the thumb keeps the marks; only another word, or none, drops them.
    with suppress(ScoringError):
        faces = typed.read_faces(text, state.edition)
        if not marks.carried(draft.marks(number, state.edition), faces):
            draft = draft.with_marks(number, Marks())
    return state.with_draft(draft)


def _choose(state: GameState, tap: Tap) -> GameState:
    number, at = _tile_named(state, tap.value)
    return state.with_draft(replace(state.get(TypedDraft), word=number, tile=at))


def _mark(state: GameState, tap: Tap) -> GameState:
    """A shared tile's square and blank are the main word's. Other marks may undo the sharing."""
    if not (chosen := typed.chosen(state)):
        raise RefusedError(_("Type a word first, then mark its tiles."))
    number, at = chosen
    words = typed.resolve(state)
    (word, shared), source = words[number].marks, words[number].source
    draft, marked = state.get(TypedDraft), _marked(word[at], tap.value)
    if shared and source is not None and at == shared.at and tap.value != "before":
        return state.with_draft(draft.with_marks(0, Marks(_with(words[0].word, source, marked))))
    still_shared = shared if tap.value == "blank" else None
    return state.with_draft(draft.with_marks(number, Marks(_with(word, at, marked), still_shared)))


def _share(state: GameState, tap: Tap) -> GameState:
    crossing, _space, in_main = tap.value.partition(" ")
    number, at = _tile_named(state, crossing)
    source = _tile_named(state, in_main).at
    words = typed.resolve(state)
    main, word = words[0].word, words[number].word
    if not number or source not in marks.places_of(word[at].tile.face, main):
        raise _gone()
    tied = Marks(marks.crossed(word, at, main[source]), marks.sharing(main, source, at))
    return state.with_draft(
        replace(state.get(TypedDraft).with_marks(number, tied), word=number, tile=at)
    )


def _marked(marked: MarkedTile, mark: str) -> MarkedTile:
    if mark == "blank":
        return marked._replace(tile=marked.tile._replace(blank=not marked.tile.blank))
    if mark == "before":
        return marked._replace(new=not marked.new)
    if mark not in _PREMIUMS:
        raise RefusedError(_("There is no such mark."))
    return MarkedTile(marked.tile, _PREMIUMS[mark])


def _tile_named(state: GameState, name: str) -> TileAt:
    for number, each in enumerate(typed.resolve(state)):
        for tile in (TileAt(number, at) for at in range(len(each.word))):
            if str(tile) == name:
                return tile
    raise _gone()


def _gone() -> RefusedError:
    return RefusedError(_("That tile is no longer in the word."))


def _with(word: Word, at: int, marked: MarkedTile) -> Word:
    return (*word[:at], marked, *word[at + 1 :])


ACTIONS: Mapping[str, Action] = {
    "type-word": _type,
    "choose-tile": _choose,
    "mark-tile": _mark,
    "share-tile": _share,
}
