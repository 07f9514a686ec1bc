"""The translations: `python -m tools.catalogues` brings each catalogue into step with the source.

It finds what `makemessages` finds, and needs no system gettext.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import django
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize

from scorekeeper.release import SOURCE

LOCALE = SOURCE / "sheets" / "locale"

_KEYWORDS = {
    name + lazy: DEFAULT_KEYWORDS[name]
    for name in ("_", "gettext", "ngettext", "pgettext", "npgettext")
    for lazy in ("", "_lazy", "_noop")
}
# The browser fills those in braces.
_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?\+?[sd]|\{\w+\}")
_TAG = re.compile(r"<[^>]*>")
_MARKUP = '<>&"'


def catalogue_files() -> dict[str, Path]:
    """Each language's catalogue, by its code."""
    return {path.parts[-3]: path for path in sorted(LOCALE.glob("*/LC_MESSAGES/django.po"))}


def read_catalogue(path: Path) -> Catalog:
    """Raises `PoFileError` if the file is not well formed."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write_catalogue(catalogue: Catalog, path: Path) -> None:
    """Without line numbers, which would change with every edit of the source."""
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def marked_sentences() -> Catalog:
    """All that the source marks for translation."""
    found = Catalog()
    for path in sorted([*SOURCE.glob("sheets/**/*.py"), *SOURCE.glob("templates/**/*.html")]):
        code = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            # What is left of a template is read as Python, to which its indents would matter.
            code = "\n".join(map(str.strip, templatize(code).split("\n")))
        marked = extract("python", BytesIO(code.encode()), _KEYWORDS, ["Translators:"])
        for line, text, comments, context in marked:
            place = (path.relative_to(SOURCE).as_posix(), line)
            found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Each translation that is missing, stale or badly formed."""
    wanted = {(each.context, each.id) for each in source if each.id}
    held = {(each.context, each.id): each for each in catalogue if each.id}
    yield from (f"missing: {text!r}" for _, text in wanted - held.keys())
    yield from (f"stale: {text!r}" for _, text in held.keys() - wanted)
    for message in held.values():
        if fault := _fault(message, catalogue.num_plurals):
            yield f"{fault}: {message.id!r}"


def _fault(message: Message, plurals: int) -> str | None:
    english, forms = _forms(message.id), _forms(message.string or "")
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "missing"
    if message.fuzzy:
        return "stale"
    allowed = [set(_PLACEHOLDER.findall(text)) for text in english]
    for form in forms:
        if not set.intersection(*allowed) <= set(_PLACEHOLDER.findall(form)) <= set.union(*allowed):
            return "other placeholders"
        if _has_bare_percent(form) and not _has_bare_percent(english[-1]):
            return "a % that is not doubled"
        # A template trusts its translations as it does its own text, inside an attribute too.
        if _markup(form) != _markup(english[-1]):
            return "other markup"
    return None


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _has_bare_percent(text: str) -> bool:
    return "%" in _PLACEHOLDER.sub("", text.replace("%%", ""))


def _markup(text: str) -> Counter[str]:
    return Counter([*_TAG.findall(text), *(each for each in _TAG.sub("", text) if each in _MARKUP)])


def main() -> None:
    """Add the new sentences, drop those that have gone, and say what is left to translate."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    django.setup()
    source = marked_sentences()
    for language, path in catalogue_files().items():
        catalogue = read_catalogue(path)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(catalogue, path)
        for fault in faults(catalogue, source):
            print(f"{language}: {fault}")


if __name__ == "__main__":
    main()
