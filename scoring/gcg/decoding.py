"""From a file's bytes to its lines."""

import codecs
import re
import unicodedata

from scoring.gcg.reasons import DamageError, Fault

MAX_BYTES = 1024 * 1024

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SIGN_OF_GCG = re.compile(r"#player|\+[0-9]")
# Padding, byte order marks, zero-width spaces, the end-of-file mark of DOS, and the lone
# surrogates that no encoding can write.
_INVISIBLE = re.compile("[\0\ufeff\u200b\x1a\ud800-\udfff]")


def decode(data: bytes) -> str:
    """The text of a file, judged by its bytes: editors re-encode and leave the pragma as it was."""
    if len(data) > MAX_BYTES:
        raise DamageError(Fault.TOO_LARGE)
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    # Line by line, so that one comment pasted in as Latin-1 cannot spoil the tiles of the rest.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def split_lines(text: str) -> list[str]:
    """The lines without their padding. Empty ones stay, so that line numbers hold."""
    if len(text) > MAX_BYTES:
        raise DamageError(Fault.TOO_LARGE)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if not text.strip():
        raise DamageError(Fault.EMPTY)
    return [line.strip() for line in re.split(r"\r\n|\r|\n", text)]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    for encoding in ("utf-16-le", "utf-16-be"):
        if _SIGN_OF_GCG.search(data.decode(encoding, errors="replace")):
            return encoding
    return None


def _decode_line(line: bytes) -> str:
    for encoding in ("utf-8", "cp1252"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("latin-1")
