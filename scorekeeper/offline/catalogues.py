"""The compiled catalogues as they travel, at less than half the size of their files.

Each file repeats the English and has tables of offsets, and neither compresses away. So the English
goes once, and the phone writes the files again.
"""

import json
import struct
from collections.abc import Mapping
from pathlib import Path

PACKED = "catalogues.json"

# The format is under "MO Files" in the manual of GNU gettext.
_MAGIC = 0x950412DE
_HEADER = struct.Struct("<7I")
_ENTRY = struct.Struct("<2I")


def pack(files: Mapping[str, Path]) -> str:
    """One text for all these files, each under the name that it is to have."""
    catalogues = {name: _messages(path.read_bytes()) for name, path in files.items()}
    english = sorted(set().union(*catalogues.values()))
    texts = {name: [each.get(key) for key in english] for name, each in catalogues.items()}
    return json.dumps([english, texts], ensure_ascii=False, separators=(",", ":"))


def unpack(packed: str, folder: Path) -> None:
    """Write the files below a folder."""
    english, texts = json.loads(packed)
    for name, column in texts.items():
        pairs = zip(english, column, strict=True)
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_compiled({key: text for key, text in pairs if text is not None}))


def _messages(compiled: bytes) -> dict[str, str]:
    order = "<" if compiled.startswith(struct.pack("<I", _MAGIC)) else ">"
    count, keys, texts = struct.unpack_from(f"{order}3I", compiled, 8)

    def string(table: int, index: int) -> str:
        length, start = struct.unpack_from(f"{order}2I", compiled, table + index * _ENTRY.size)
        return compiled[start : start + length].decode()

    return {string(keys, index): string(texts, index) for index in range(count)}


def _compiled(messages: Mapping[str, str]) -> bytes:
    strings = [each.encode() for each in (*messages, *messages.values())]
    table = len(messages) * _ENTRY.size
    start = _HEADER.size + 2 * table
    parts = [_HEADER.pack(_MAGIC, 0, len(messages), _HEADER.size, _HEADER.size + table, 0, start)]
    for string in strings:
        parts.append(_ENTRY.pack(len(string), start))
        start += len(string) + 1
    return b"".join(parts) + b"\0".join(strings) + b"\0"
