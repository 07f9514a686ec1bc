"""What typing a word and marking its tiles do to the draft."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.crossings import Tie, places_of
from scoring.editions import Edition
from scoring.errors import ScoringError
from scoring.squares import Premium
from scoring.words import MarkedTile, Word
from sheets.formats import limits
from sheets.live.parts import Action, Tap
from sheets.move_entry.words import marks, typed
from sheets.move_entry.words.marks import Marks
from sheets.move_entry.words.typed import TileAt, TypedDraft
from sheets.state.game_state import GameState
from sheets.wording.house_rules import rack_in_words
from sheets.wording.refusals import RefusedError

FIELDS = {f"word-{number}": number for number in range(typed.MOST_FIELDS)}
"""The number of the word in each input, by the input's id."""

_PREMIUMS = {premium.value: premium for premium in Premium}


def _type(state: GameState, tap: Tap) -> GameState:
    number = FIELDS.get(tap.fields.get("changed", ""))
    if number is None or number >= state.move_rules.most_words:
        sentence = _("A move has a main word and at most %(rack)s crossing words.")
        raise RefusedError(sentence % {"rack": rack_in_words(state.move_rules.most_laid)})
    text = tap.value[: limits.TYPED_CHARACTERS]
    draft = replace(state.get(TypedDraft).with_text(number, text), word=number, tile=None)
    # Text that is no word at all is a slip of the thumb, and keeps the marks.
    with suppress(ScoringError):
        faces = typed.read_faces(text, state.edition)
        before = draft.marks(number, state.edition)
        draft = draft.with_marks(number, kept := marks.remembered(before, faces))
        if not number and before.word and not kept.word:
            draft = _without_ties(draft, state.edition)
    return state.with_draft(draft)


def _without_ties(draft: TypedDraft, edition: Edition) -> TypedDraft:
    for number in FIELDS.values():
        word, shared = draft.marks(number, edition)
        if shared:
            draft = draft.with_marks(number, marks.untied(word))
    return draft


def _choose(state: GameState, tap: Tap) -> GameState:
    number, at = _tile_named(state, tap.value)
    return state.with_draft(replace(state.get(TypedDraft), word=number, tile=at))


def _mark(state: GameState, tap: Tap) -> GameState:
    """A shared tile's square and blank are the main word's."""
    if not (chosen := typed.chosen(state)):
        raise RefusedError(_("Type a word first, then mark its tiles."))
    number, at = chosen
    words = typed.resolve(state)
    main, word, tie = words[0].word, words[number].word, words[number].tie
    marked = _marked(word[at], tap.value)
    if not tie or (at == tie.at and tap.value == "before"):
        untied = Marks(_with(word, at, marked))
        return state.with_draft(state.get(TypedDraft).with_marks(number, untied))
    if at == tie.at:
        return _with_tie(state, _with(main, tie.source, marked), number, word, tie)
    if tap.value in _PREMIUMS:
        message = _(
            "In a crossing word only the shared tile is new, and here that is the %(face)s."
        )
        raise RefusedError(message % {"face": word[tie.at].tile.face})
    return _with_tie(state, main, number, _with(word, at, marked), tie)


def _share(state: GameState, tap: Tap) -> GameState:
    """Marks that the tile was given in the crossing word go to the main word's."""
    crossing, _space, in_main = tap.value.partition(" ")
    number, at = _tile_named(state, crossing)
    source = _tile_named(state, in_main).at
    words = typed.resolve(state)
    main, word = words[0].word, words[number].word
    if not number or source not in places_of(word[at].tile.face, main):
        raise _gone()
    if word[at].new and not words[number].tie:
        main = _with(main, source, _merged(main[source], word[at]))
    state = _with_tie(state, main, number, word, Tie(source, at))
    return state.with_draft(replace(state.get(TypedDraft), word=number, tile=at))


def _with_tie(state: GameState, main: Word, number: int, word: Word, tie: Tie) -> GameState:
    draft = state.get(TypedDraft).with_marks(0, Marks(main))
    return state.with_draft(draft.with_marks(number, marks.tied(main, word, tie)))


def _merged(in_main: MarkedTile, own: MarkedTile) -> MarkedTile:
    premium = own.premium if in_main.premium is Premium.PLAIN else in_main.premium
    return in_main._replace(tile=own.tile if own.tile.blank else in_main.tile, premium=premium)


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
