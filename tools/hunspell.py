"""The entries of a Hunspell dictionary with two-letter flags, and the forms that each one takes.

Hunspell's own `unmunch` cannot read such flags, and drops the tags.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a dictionary. `parts` are its `po:` tags, the parts of speech."""

    stem: str
    flags: frozenset[str]
    parts: frozenset[str]
    forms: frozenset[str]


class _Affix(NamedTuple):
    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]

    def put_on(self, word: str) -> str:
        if self.is_prefix:
            return self.add + word.removeprefix(self.strip)
        return word.removesuffix(self.strip) + self.add


def read_entries(aff: str, dic: str) -> Iterator[Entry]:
    """Each entry, from the text of an .aff file and of its .dic file. Elided forms are skipped."""
    affixes = _affixes(aff)
    needs_affix = set(re.findall(r"^NEEDAFFIX (\S+)", aff, re.MULTILINE))

    def forms(word: str, flags: frozenset[str]) -> Iterator[str]:
        if not flags & needs_affix:
            yield word
        for flag in flags:
            for affix in affixes.get(flag, ()):
                if affix.condition.search(word):
                    yield from forms(affix.put_on(word), affix.flags)

    for line in dic.splitlines()[1:]:
        head, *tags = line.split()
        stem, _, flagged = head.partition("/")
        flags = _flags(flagged)
        parts = frozenset(tag.removeprefix("po:") for tag in tags if tag.startswith("po:"))
        yield Entry(stem, flags, parts, frozenset(forms(stem, flags)))


def _affixes(aff: str) -> dict[str, list[_Affix]]:
    affixes = defaultdict(list)
    rules = re.findall(r"^([PS]FX) (\S+) (\S+) ([^\s/]+)/?(\S*) (\S+)", aff, re.MULTILINE)
    for kind, flag, strip, add, flags, condition in rules:
        strip, add = ("" if letters == "0" else letters for letters in (strip, add))
        if "'" in add:
            continue
        is_prefix = kind == "PFX"
        fits = f"^(?={strip}){condition}" if is_prefix else f"{condition}$(?<={strip})"
        affixes[flag].append(_Affix(is_prefix, strip, add, re.compile(fits), _flags(flags)))
    return affixes


def _flags(text: str) -> frozenset[str]:
    return frozenset(re.findall("..", text))
