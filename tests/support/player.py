"""The browser's part of the request cycle, for tests that need no browser."""

import json
from urllib.parse import urlencode

from django.test import Client
from django.utils.html import strip_tags
from selectolax.lexbor import LexborHTMLParser

from sheets.formats.document import read_sheet, write_sheet
from tools.replies import keep, split_reply

# A new client would load the middleware again, which takes longer than a tap.
CLIENT = Client()
FROM_HTMX = {"HX-Request": "true"}
FORM = "application/x-www-form-urlencoded"


def htmx_requests(html):
    """The method, address and body of what htmx would ask for on meeting these elements."""
    for each in LexborHTMLParser(html).css("[hx-trigger]") if "hx-trigger" in html else ():
        if "hx-get" in each.attrs:
            yield "GET", each.attrs["hx-get"], ""
        else:
            yield "POST", each.attrs["hx-post"], urlencode(json.loads(each.attrs["hx-vals"]))


class Player:
    """Posts taps and stores the replies. It claims a blank screen, so `html` is the whole one."""

    def __init__(self, sheet=None):
        self.stored = {"sheet": write_sheet(sheet) if sheet else None}

    def post(self, *taps):
        body = json.dumps({**self.stored, "taps": taps})
        response = CLIENT.post("/tap/", body, content_type="application/json")
        assert response.status_code == 200, response.content
        self.state, self.html = split_reply(response.text)
        keep(self.stored, self.state["store"])
        if "settings" in self.state:
            self.stored["settings"] = self.state["settings"]
        self.fetched = ""
        for request in htmx_requests(self.html):
            part = CLIENT.generic(*request, FORM, headers=FROM_HTMX)
            assert part.status_code == 200, part.content
            self.fetched += part.text
        self.html += self.fetched
        self._page = None
        return self

    def painted(self):
        """From now on claim to show the last reply, so that only what differs from it comes."""
        stamps = {each.id: each.attrs["data-stamp"] or "" for each in self.all("[data-stamp]")}
        self.stored["painted"] = self.stored.get("painted", {}) | stamps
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

    def all(self, selector):
        self._page = self._page or LexborHTMLParser(self.html)
        return self._page.css(selector)

    def texts(self, selector):
        return [" ".join(each.text().split()) for each in self.all(selector)]

    def attributes(self, selector, name):
        return [each.attrs[name] for each in self.all(selector)]

    def offers(self, action):
        """The value of each button for an action."""
        return [each.attrs.get("data-value") for each in self.all(f'[data-action="{action}"]')]

    def hook(self, name):
        """The value of a `data-` hook, or the text of its element if it has no value."""
        found = self.all(f"[data-{name}]")
        return (found[0].attrs[f"data-{name}"] or found[0].text()) if found else None

    def square(self, name):
        """What a screen reader says of a square."""
        [label] = self.attributes(f'[data-square="{name}"]', "aria-label")
        return label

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
        cells = sorted(self.all("[data-total]"), key=lambda cell: int(cell.attrs["data-total"]))
        return [int(cell.text().replace("−", "-")) for cell in cells]
