"""A move entered as typed words: the text of each, and the marks on its tiles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scoring.editions import Edition
from scoring.errors import IllegalError, Reason, ScoringError
from scoring.moves import TypedMove
from scoring.squares import SIZE
from scoring.typed import MAX_WORDS
from scoring.words import Word
from sheets.move_entry.proposals import Proposal, propose
from sheets.move_entry.words import marks
from sheets.move_entry.words.marks import Marks
from sheets.state.draft import DraftPart
from sheets.state.game_state import GameState, once_per_state
from sheets.wording.refusals import explain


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

    def text(self, number: int) -> str:
        """What one field holds."""
        return self.texts[number] if number < len(self.texts) else ""

    def marks(self, number: int, edition: Edition) -> Marks:
        """One word as it was when last marked."""
        stored = self.marked[number] if number < len(self.marked) else ""
        return marks.read_marks(stored, edition)

    def with_text(self, number: int, text: str) -> "TypedDraft":
        """The draft with one field's text replaced."""
        return replace(self, texts=_put(self.texts, number, text))

    def with_marks(self, number: int, new: Marks) -> "TypedDraft":
        """The draft with one word's marks replaced."""
        return replace(self, marked=_put(self.marked, number, marks.write_marks(new)))


@dataclass(frozen=True)
class Typed:
    """What one field comes to: its tiles, or why it has none."""

    marks: Marks
    problem: ScoringError | None = None
    touched: bool = False
    """Whether the players have marked it."""
    source: int | None = None
    """Where the main word has this crossing word's shared tile."""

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

    An unmarked crossing word that can share only one of the main word's tiles shares it.
    """
    draft = state.get(TypedDraft)
    main, *others = (_read(draft, number, state.edition) for number in range(MAX_WORDS))
    words = [Typed(Marks(main.word), main.problem), *(_tied(each, main.word) for each in others)]
    for number, each in enumerate(words):
        if each.word and not each.touched and len(found := offers(words, number)) == 1:
            [(source, at)] = found
            guess = Marks(each.word, marks.sharing(main.word, source, at))
            words[number] = _tied(Typed(guess), main.word)
    return tuple(words)


def offers(words: Sequence[Typed], number: int) -> list[tuple[int, int]]:
    """The main word's free new tiles that a crossing word could share, and where it has each."""
    taken = {each.source for other, each in enumerate(words) if other != number}
    return [
        (source, places[0])
        for source, marked in enumerate(words[0].word if number else ())
        if marked.new
        and source not in taken
        and (places := marks.places_of(marked.tile.face, words[number].word))
    ]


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
    return propose(TypedMove(words), state) if words else Proposal()


def draft_of(words: Sequence[Word], edition: Edition) -> TypedDraft:
    """The draft that stands for these words."""
    draft = TypedDraft()
    free = {at: each for word in words[:1] for at, each in enumerate(word) if each.new}
    for number, word in enumerate(words):
        new = [at for at, each in enumerate(word) if each.new]
        shared = None
        if number and len(new) == 1 and word[new[0]] in free.values():
            source = next(at for at, each in free.items() if each == word[new[0]])
            shared = marks.sharing(words[0], source, new[0])
            del free[source]
        text = edition.spell(each.tile.face for each in word)
        draft = draft.with_text(number, text).with_marks(number, Marks(word, shared))
    return draft


def _read(draft: TypedDraft, number: int, edition: Edition) -> Typed:
    if not (text := draft.text(number)):
        return Typed(Marks())
    try:
        faces = read_faces(text, edition)
    except ScoringError as problem:
        return Typed(Marks(), problem)
    kept = marks.carried(draft.marks(number, edition), faces)
    return Typed(kept or Marks(marks.unmarked(faces)), touched=kept is not None)


def _tied(typed: Typed, main: Word) -> Typed:
    word, shared = typed.marks
    source = marks.source_of(typed.marks, main)
    if shared is None or source is None:
        return typed
    tied = Marks(marks.crossed(word, shared.at, main[source]), shared)
    return replace(typed, marks=tied, source=source)


def _put(items: tuple[str, ...], number: int, item: str) -> tuple[str, ...]:
    padded = [*items[:MAX_WORDS], *[""] * (number + 1 - len(items))]
    padded[number] = item
    while padded and not padded[-1]:
        padded.pop()
    return tuple(padded)
