"""Links to a move: the released ones, any other, and the one that a screen offers."""

import json
from binascii import crc_hqx
from urllib.parse import quote

from tests.support import FROZEN

RELEASED = json.loads((FROZEN / "links.json").read_text(encoding="utf-8"))


def checked(content):
    return quote(f"/move/{content}/{crc_hqx(content.encode(), 0xFFFF):04x}")


def link_of(player):
    return next(iter(player.attributes("[data-link]", "value")), None)
