"""The browser's part of the request cycle, for tests that need no browser."""

import json
import re

from django.test import Client
from django.utils.html import strip_tags

from sheets.formats.document import read_sheet, write_sheet
from tools.replies import keep

_REPLY = re.compile(r'<script id="state" type="application/json">(.*?)</script>(.*)', re.DOTALL)
# A new client would load the middleware again, which takes longer than a tap.
_CLIENT = Client()


class Player:
    """Posts taps and stores the replies. It claims a blank screen, so `html` is the whole one."""

    def __init__(self, sheet=None):
        self.stored = {"sheet": write_sheet(sheet) if sheet else None}

    def post(self, *taps):
        body = json.dumps({**self.stored, "taps": taps})
        response = _CLIENT.post("/tap/", body, content_type="application/json")
        assert response.status_code == 200, response.content
        state, self.html = _REPLY.fullmatch(response.content.decode()).groups()
        self.state = json.loads(state)
        keep(self.stored, self.state["store"])
        if "settings" in self.state:
            self.stored["settings"] = self.state["settings"]
        return self

    def tap(self, action, value="", **fields):
        return self.post({"action": action, "value": value, "fields": fields})

    def fill(self, action, name, text):
        return self.tap(action, text, changed=name)

    def enter(self, move):
        """Draft the move "D8 across TRAIN" from the physical keyboard."""
        start, direction, letters = move.split()
        self.tap("square", start)
        self.tap("direction")
        if self.hook("direction") != direction:
            self.tap("direction")
        return self.post(*({"action": "type", "value": letter} for letter in letters))

    def hook(self, name):
        """The value of a `data-` hook, or the text of its element if it has no value."""
        found = re.search(rf'data-{name}(?:="([^"]*)"|>([^<]*))', self.html)
        return found and (found[1] or found[2])

    @property
    def text(self):
        return " ".join(strip_tags(self.html).split())

    @property
    def notice(self):
        return self.state["notice"]

    @property
    def sheet(self):
        return read_sheet(self.stored["sheet"])

    @property
    def totals(self):
        cells = re.findall(r'data-total="(\d+)"[^>]*>(-?\d+)', self.html)
        return [int(total) for _, total in sorted(cells, key=lambda cell: int(cell[0]))]
