"""Which entries of Grammalecte's French dictionary are words that may be played."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from tools.hunspell import Entry

_REVIEW = Path(__file__).with_name("french_review.toml")

# A capital marks a name or an acronym. The letters æ and œ are entries too, and are no words.
_SMALL_LETTERS = re.compile("[a-zß-öø-ÿœ]{2,}")
# The dictionary's flags for a symbol, whose case must be kept, and for a forbidden spelling.
_NOT_A_WORD = frozenset({"||", "{}"})
# Elided stems such as lorsqu, affixes, three kinds of name, and Roman numerals.
_NOT_A_PART_OF_SPEECH = frozenset({"err", "pfx", "sfx", "npr", "prn", "patr", "nbro"})
# Of what occurs only in a set phrase, the short entries are Latin or cut short: ad, cf, etc.
_SHORTEST_IN_A_PHRASE = 4


def french_words(entries: Iterable[Entry]) -> set[str]:
    """Every form of the entries that are words, with the corrections in `french_review.toml`."""
    review = tomllib.loads(_REVIEW.read_text(encoding="utf-8"))
    removed = {stem for stems in review["removed"].values() for stem in stems.split()}
    kept = (entry for entry in entries if _is_word(entry) and entry.stem not in removed)
    forms = {form for entry in kept for form in entry.forms if _SMALL_LETTERS.fullmatch(form)}
    return forms | set(review["added"])


def _is_word(entry: Entry) -> bool:
    if entry.flags & _NOT_A_WORD or entry.parts & _NOT_A_PART_OF_SPEECH:
        return False
    if all(part.startswith("loc.") for part in entry.parts):
        return len(entry.stem) >= _SHORTEST_IN_A_PHRASE
    return bool(_SMALL_LETTERS.fullmatch(entry.stem))
