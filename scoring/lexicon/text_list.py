"""Reading a word list from text, and saying what was left out."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from scoring.editions import APART, Edition
from scoring.lexicon.bitsets import Shelf
from scoring.lexicon.word_list import LENGTHS, Lexicon, alphabet_of

# A line's word ends where a definition, another column or a mark such as CSW's # begins.
_ENDS = r' ",;:/=(\[#$+*'
_AFTER_THE_WORD = re.compile(rf"[{_ENDS}].*")
_WITH_MORE = re.compile(rf"\n[^{_ENDS}\n]+[{_ENDS}].*?[^\W\d]")
_BEFORE_THE_WORD = re.compile(r'\n(?: +"?|")')
_LINE = re.compile("^.*", re.MULTILINE)
_NUMBER = re.compile(r"^\d+$", re.MULTILINE)
# Scrabble3D's lists have sections, of which these two matter.
_SECTION = re.compile(r"[\s\ufeff]*\[")
_WORDS = re.compile(r"^[^\S\n]*\[words\][^\S\n]*$", re.MULTILINE | re.IGNORECASE)
_REPLACE = re.compile(r"^[^\S\n]*\[replace\]([^\[]*)", re.MULTILINE | re.IGNORECASE)
_REPLACEMENT = re.compile(r"^[^\S\n]*(\S)[^\S\n]*=[^\S\n]*(\S+)", re.MULTILINE)
_END, _NO_TILE = b"\xfe", 0xFF
_PRIVATE_USE = 0xE000
_EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class TextList:
    """A list's words, and the count of its lines. Blank lines, comments and a header are none."""

    lexicon: Lexicon
    lines: int
    left_out: int
    """The lines whose word is not 2 to 15 of the edition's tiles."""
    examples: tuple[tuple[int, str], ...]
    """The first of those, each with its number in the file."""
    not_words: int
    """Those of them that the tiles cannot spell at any length."""
    with_more: int
    """The lines with letters after their first word: a definition, or words that were not read."""
    stand_ins: Mapping[str, str]
    """The characters that were read as long tiles."""

    @property
    def is_mostly_words(self) -> bool:
        """Whether the text can be taken for a word list."""
        return 2 * self.not_words <= self.lines


def read_lexicon(text: str, edition: Edition) -> Lexicon:
    """The words alone of `read_text_list`."""
    return read_text_list(text, edition).lexicon


def read_text_list(text: str, edition: Edition) -> TextList:
    """The first word of each line, folded to tiles."""
    text = "\n".join(text.splitlines()).rstrip()
    head = text[: found.end()] if _SECTION.match(text) and (found := _WORDS.search(text)) else ""
    body = text[len(head) :]
    lines = _BEFORE_THE_WORD.sub("\n", "\n" + _folded(body, edition))
    words, cut = _AFTER_THE_WORD.subn("", lines[1:])
    with_more = sum(1 for _ in _WITH_MORE.finditer(lines)) if cut else 0
    del lines
    own_table = _own_table(head, edition)
    stand_ins = own_table or (edition.stand_ins if edition.stand_in_lead(words) > 0 else {})
    by_length: dict[int, list[bytes]] = {length: [] for length in LENGTHS}
    unusable = {}
    for at, word in enumerate(_encoded(words, edition, stand_ins).split(_END)):
        if len(word) in by_length and _NO_TILE not in word:
            by_length[len(word)].append(word)
        else:
            unusable[at] = word
    lost = list(_with_content(body, unusable))
    shelves = (
        Shelf(length, b"".join(dict.fromkeys(sorted(same)))) for length, same in by_length.items()
    )
    return TextList(
        Lexicon(edition, shelves),
        lines=sum(map(len, by_length.values())) + len(lost),
        left_out=len(lost),
        examples=tuple((head.count("\n") + at + 1, line) for at, line in lost[:_EXAMPLES]),
        not_words=sum(not unusable[at] or _NO_TILE in unusable[at] for at, _line in lost),
        with_more=with_more,
        stand_ins=stand_ins,
    )


def _with_content(text: str, wanted: Mapping[int, object]) -> Iterator[tuple[int, str]]:
    """The wanted lines, by index, that are neither blank nor a comment."""
    for at, found in enumerate(islice(_LINE.finditer(text), max(wanted, default=-1) + 1)):
        if at in wanted and (line := found[0].strip("\ufeff \t\xa0,;")) and line[0] != "#":
            yield at, line


def _own_table(head: str, edition: Edition) -> dict[str, str]:
    section = _REPLACE.search(head)
    return dict(_REPLACEMENT.findall(_folded(section[1], edition))) if section else {}


def _folded(text: str, edition: Edition) -> str:
    """What `Edition.fold` gives, asking it once for each character. Every space becomes plain."""
    text = unicodedata.normalize("NFC", text.replace("i\u0307", "İ"))
    return text.translate(
        {ord(each): " " if each.isspace() else edition.fold(each) for each in set(text) - {"\n"}}
    )


def _encoded(words: str, edition: Edition, stand_ins: Mapping[str, str]) -> bytes:
    alphabet = alphabet_of(edition)
    signs = {
        face: face if len(face) == 1 else chr(_PRIVATE_USE + code)
        for code, face in enumerate(alphabet)
    }
    if stand_ins:
        # A bare number is a count of the words, or a line's own.
        words = _NUMBER.sub("", words)
    # Where a list has its own sign for a pair that may be two tiles, the letters are two.
    apart = edition.also_apart.intersection(stand_ins.values())
    if joining := [face for face in edition.long_faces if face not in apart]:
        words = re.sub("|".join(map(re.escape, joining)), lambda found: signs[found[0]], words)
    if edition.long_faces:
        words = words.replace(APART, "")
    for stand_in, face in stand_ins.items():
        words = words.replace(stand_in, signs.get(face, face))
    table = dict.fromkeys(map(ord, set(words)), _NO_TILE)
    table |= {ord(signs[face]): code for code, face in enumerate(alphabet)}
    return words.translate(table | {ord("\n"): ord(_END)}).encode("latin-1")
