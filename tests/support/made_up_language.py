"""A made-up language, in which any Latin word on a page is one that the catalogue did not supply.

Its catalogue is the source's own sentences in Georgian letters. It borrows the code of Bulgarian,
which has a decimal comma and no tiles, and whose dates have no Latin letters either.
"""

import json
import re
from functools import cache
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from selectolax.lexbor import LexborHTMLParser

from sheets.wording.languages import LANGUAGES
from tools.catalogues import marked_sentences

CODE = "bg"
NAME = "ენა"

_GEORGIAN = "".join(chr(ord("ა") + at) for at in range(len(ascii_lowercase)))
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GEORGIAN * 2)
_NOT_WORDS = re.compile(r"(%(?:\(\w+\))?\+?[sd]|<[^>]*>|&\w+;|\{\w+\})")
# Tiles are capitals, and a blank among them is a small letter.
_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z][a-z]+(?![A-Za-z])")
_PRODUCTS = ("[Ss]?corekeeper", "Quackle", "Woogles", "Letterpress", "Grammalecte", "US Letter")
_NAMES = re.compile("|".join([r"\.csv$", r"\{\w+\}", *_PRODUCTS, *LANGUAGES.values()]))
_ATTRIBUTES_THAT_ARE_READ = {"aria-label", "title", "placeholder", "alt", "label", "data-file"}
# Game records, and words whose blanks are small letters.
_DATA = "textarea, samp, script, .found-words"


_source = cache(marked_sentences)


def made_up(text):
    """The text in other letters, with its placeholders and markup as they were."""
    parts = _NOT_WORDS.split(text)
    return "".join(each if at % 2 else each.translate(_LETTERS) for at, each in enumerate(parts))


def write_catalogue(folder, without=()):
    """Compile the language into a folder for LOCALE_PATHS, as if `without` were not marked."""
    catalogue = Catalog(CODE)
    for each in _source():
        if each.id and each.id not in without:
            forms = tuple(map(made_up, each.id)) if each.pluralizable else made_up(each.id)
            catalogue.add(each.id, forms, context=each.context)
    path = folder / CODE / "LC_MESSAGES" / "django.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    return folder


def is_made_up(text):
    return not set(text).isdisjoint(_GEORGIAN)


def has_latin_words(text):
    return bool(_WORD.search(_NAMES.sub("", text)))


def pieces(reply):
    """What a reply holds, each as `(place, value, is_read)`. What nobody reads is for programs."""
    if reply.startswith("{"):
        yield from _members(json.loads(reply), "json")
        return
    # The parser would hide what is in a template, and drop cells that have no table.
    opened = re.sub(r"<(/?)(template|noscript|table|t[rdh]|tbody|thead)\b", r"<\1x-\2", reply)
    page = LexborHTMLParser(opened)
    data = {each.mem_id for each in page.css(f"{_DATA}, x-table[hidden] x-td")}
    for element in page.css("*"):
        text = element.text(deep=False).strip()
        if element.id == "state":
            yield from _members(json.loads(text), "state")
        else:
            yield element.tag, text, element.mem_id not in data
        for name, value in element.attributes.items():
            yield name, value or "", name in _ATTRIBUTES_THAT_ARE_READ or _is_prose(value or "")


def escapes(reply):
    """The texts of a reply in the made-up language that have English left in them."""
    return {value for _, value, is_read in pieces(reply) if is_read and has_latin_words(value)}


def _members(value, place):
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _members(each, f"{place}.{name}")
    elif place.endswith(".html"):
        yield from pieces(value)
    else:
        yield place, str(value), isinstance(value, str) and _is_prose(value)


def _is_prose(value):
    """Names that programs use never begin as a sentence does."""
    return is_made_up(value) or bool(re.match(r"[A-Z][a-z]+\b", value))
