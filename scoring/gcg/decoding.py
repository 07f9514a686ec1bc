"""From a file's bytes to its lines."""

import re
import unicodedata

from scoring.decoding import text_of
from scoring.editions import ENGLISH, Edition
from scoring.gcg.reasons import DamageError, Fault

MAX_BYTES = 1024 * 1024

# Padding, byte order marks, zero-width spaces, the end-of-file mark of DOS, and the lone
# surrogates that no encoding can write.
_INVISIBLE = re.compile("[\0\ufeff\u200b\x1a\ud800-\udfff]")


def decode(data: bytes, edition: Edition | None = None) -> str:
    """The text of a file in Unicode, the edition's code page, or Latin-1, which is GCG's own."""
    if len(data) > MAX_BYTES:
        raise DamageError(Fault.TOO_LARGE)
    text = text_of(data, (edition or ENGLISH).code_page, "latin_1")
    if text is None:
        raise DamageError(Fault.BINARY)
    return text


def split_lines(text: str) -> list[str]:
    """The lines without their padding. Empty ones stay, so that line numbers hold."""
    if len(text) > MAX_BYTES:
        raise DamageError(Fault.TOO_LARGE)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if not text.strip():
        raise DamageError(Fault.EMPTY)
    return [line.strip() for line in re.split(r"\r\n|\r|\n", text)]
