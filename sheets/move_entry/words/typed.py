"""A move entered as typed words: the text of each, and the marks on its tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.crossings import Tie, only_tie, possible_ties, ties_of
from scoring.editions import Edition
from scoring.errors import IllegalError, Reason, ScoringError
from scoring.house_rules import RACK_SIZES, HouseRules
from scoring.moves import TypedMove
from scoring.squares import SIZE
from scoring.words import Word, text_of
from sheets.move_entry.proposals import Offer, Proposal, propose
from sheets.move_entry.words import marks
from sheets.move_entry.words.marks import Marks
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState, once_per_state
from sheets.wording.refusals import explain

MOST_FIELDS = HouseRules(rack_size=RACK_SIZES[-1]).most_words


class TileAt(NamedTuple):
    """A tile of the typed words: its word's number, from 0 for the main one, and its place."""

    word: int
    at: int

    def __str__(self) -> str:
        return f"{self.word}-{self.at}"


@dataclass(frozen=True)
class TypedDraft(DraftPart):
    """The main word, then the crossing words."""

    key = "typed"

    texts: tuple[str, ...] = ()
    """Exactly what each field holds, so that a reply never rewrites one under the caret."""
    marked: tuple[str, ...] = ()
    """Each word as it was when last marked, so that a letter typed again gets its mark back.

    It stays text until `marks` reads it, since that takes the edition.
    """
    word: int = 0
    tile: int | None = None
    """With `word`, the tile that was tapped. Until one is, marks go on the word's last."""
    loaded: bool = False
    """Whether the words are a move's own, and untouched. Nothing is then guessed about them."""

    def text(self, number: int) -> str:
        """What one field holds."""
        return self.texts[number] if number < len(self.texts) else ""

    def marks(self, number: int, edition: Edition) -> Marks:
        """One word as it was when last marked."""
        stored = self.marked[number] if number < len(self.marked) else ""
        return marks.read_marks(stored, edition)

    def with_text(self, number: int, text: str) -> "TypedDraft":
        """The draft with one field's text replaced."""
        return replace(self, texts=_put(self.texts, number, text), loaded=False)

    def with_marks(self, number: int, new: Marks) -> "TypedDraft":
        """The draft with one word's marks replaced."""
        return replace(self, marked=_put(self.marked, number, marks.write_marks(new)), loaded=False)


@dataclass(frozen=True)
class Typed:
    """What one field comes to: its tiles, or why it has none."""

    marks: Marks
    problem: ScoringError | None = None
    tie: Tie | None = None
    """The tile that this crossing word shares with the main word."""

    @property
    def word(self) -> Word:
        """The tiles as they are scored."""
        return self.marks.word


def read_faces(text: str, edition: Edition) -> tuple[str, ...]:
    """The faces of one word. Raises `ScoringError` if no word is spelt so."""
    faces = edition.read(text)
    if len(faces) > SIZE:
        raise IllegalError(Reason.WORD_TOO_LONG, str(len(faces)))
    return faces


@once_per_state
def resolve(state: GameState) -> tuple[Typed, ...]:
    """Every field in order, the empty ones too.

    A crossing word that can share only one of the main word's tiles shares it.
    """
    draft = state.get(TypedDraft)
    first, *others = (
        _read(draft, number, state.edition) for number in range(state.move_rules.most_words)
    )
    main, words = first.word, [Typed(Marks(first.word), first.problem)]
    for each in others:
        tie = marks.tie_of(each.marks, main)
        if tie and tie.source not in _taken(words):
            words.append(_tied(main, each.word, tie))
        else:
            words.append(Typed(marks.untied(each.word)) if each.marks.shared else each)
    # One word's tie may leave another no choice.
    while not draft.loaded and (guess := _guess(words)):
        number, tie = guess
        words[number] = _tied(main, words[number].word, tie)
    return tuple(words)


def offers(words: Sequence[Typed], number: int) -> list[Tie]:
    """The tiles of the main word that a crossing word could share."""
    taken = _taken([each for other, each in enumerate(words) if other != number])
    return possible_ties(words[0].word, words[number].word, taken) if number else []


@once_per_state
def chosen(state: GameState) -> TileAt | None:
    """The tile that the next mark goes on, if there is any tile."""
    draft, words = state.get(TypedDraft), resolve(state)
    filled = [number for number, each in enumerate(words) if each.word]
    if not filled:
        return None
    number = draft.word if draft.word in filled else filled[0]
    places = range(len(words[number].word))
    return TileAt(
        number, draft.tile if draft.tile is not None and draft.tile in places else places[-1]
    )


def proposal(state: GameState) -> Proposal:
    """The typed words as a move."""
    fields = resolve(state)
    if problem := next((each.problem for each in fields if each.problem), None):
        return Proposal(refusal=explain(problem))
    words = tuple(each.word for each in fields if each.word)
    if len(words) > 1 and not fields[0].word:
        return Proposal(refusal=_("Type the main word in the first field."))
    if len(words) > 1 and any(len(word) == 1 for word in words):
        return Proposal(refusal=_("A word has at least two tiles."))
    # What is wrong with the main word comes first, since mending it changes what can be shared.
    alone = propose(TypedMove(words[:1]), state) if words else Proposal()
    if len(words) < 2 or alone.refusal:
        return alone
    if number := next(_open_words(fields), None):
        return _about_sharing(fields, number)
    return propose(TypedMove(words), state)


def draft_of(words: Sequence[Word], edition: Edition) -> TypedDraft:
    """The draft that stands for these words."""
    draft = TypedDraft()
    for number, (word, tie) in enumerate(zip(words, [None, *ties_of(words)], strict=False)):
        marked = marks.tied(words[0], word, tie) if tie else Marks(word)
        text = edition.spell(each.tile.face for each in word)
        draft = draft.with_text(number, text).with_marks(number, marked)
    return replace(draft, loaded=True)


def _about_sharing(words: Sequence[Typed], number: int) -> Proposal:
    main, word = words[0].word, words[number].word
    # Tiles that are alike in every mark are one answer.
    answers = {main[tie.source]: tie for tie in reversed(offers(words, number))}
    if answers:
        sentence = _("Which tile does %(word)s share?")
    elif possible_ties(main, word, ()):
        sentence = _("%(word)s needs a tile that another crossing word shares already.")
    else:
        sentence = _("%(word)s shares no new tile with the main word.")
    return Proposal(
        refusal=sentence % {"word": text_of(word)},
        answers=tuple(offer(main, number, tie) for tie in sorted(answers.values())),
    )


def offer(main: Word, number: int, tie: Tie) -> Offer:
    """The button that ties a crossing word so."""
    return Offer(f"{TileAt(number, tie.at)} {TileAt(0, tie.source)}", main[tie.source])


def _read(draft: TypedDraft, number: int, edition: Edition) -> Typed:
    if not (text := draft.text(number)):
        return Typed(Marks())
    try:
        faces = read_faces(text, edition)
    except ScoringError as problem:
        return Typed(Marks(), problem)
    kept = marks.carried(draft.marks(number, edition), faces)
    return Typed(kept or Marks(marks.unmarked(faces)))


def _open_words(words: Sequence[Typed]) -> Iterator[int]:
    """The crossing words that have a new tile, and no tie to the main word."""
    for number, each in enumerate(words):
        if number and not each.tie and any(marked.new for marked in each.word):
            yield number


def _guess(words: Sequence[Typed]) -> tuple[int, Tie] | None:
    for number in _open_words(words):
        if tie := only_tie(words[0].word, words[number].word, _taken(words)):
            return number, tie
    return None


def _taken(words: Sequence[Typed]) -> set[int]:
    return {each.tie.source for each in words if each.tie}


def _tied(main: Word, word: Word, tie: Tie) -> Typed:
    return Typed(marks.tied(main, word, tie), tie=tie)


def _put(items: tuple[str, ...], number: int, item: str) -> tuple[str, ...]:
    padded = [*items[:MOST_FIELDS], *[""] * (number + 1 - len(items))]
    padded[number] = item
    while padded and not padded[-1]:
        padded.pop()
    return tuple(padded)
