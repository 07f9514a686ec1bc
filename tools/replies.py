"""The browser's part in a reply to a tap, for the tests and benchmarks that have no browser."""

import json
import re
from typing import Any

_REPLY = re.compile(r'<script id="state" type="application/json">(.*?)</script>(.*)', re.DOTALL)


def split_reply(text: str) -> tuple[dict[str, Any], str]:
    """A reply's state and its elements, as in static/js/sync/screen.js."""
    found = _REPLY.fullmatch(text)
    if not found:
        raise ValueError(f"This is no reply to a tap: {text[:200]!r}")
    return json.loads(found[1]), found[2]


def keep(stored: dict[str, Any], changed: dict[str, Any]) -> None:
    """Store a reply's changes, as static/js/sync/outbox.js does."""
    if kept := changed.pop("keptLines", 0):
        changed["sheet"]["lines"][:0] = stored["sheet"]["lines"][:kept]
    stored |= changed
