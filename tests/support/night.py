"""A night as its page runs it: the event is posted, and the reply holds the new one."""

from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from sheets.formats.event_document import read_event
from tests.support.player import CLIENT


def post(name, **fields):
    return CLIENT.post(reverse(f"club-{name}"), fields, "application/json")


class Night:
    def __init__(self, players, bye_spread="50"):
        self.document = post("new", players=players, bye_spread=bye_spread, seed=0).json()["event"]

    @property
    def event(self):
        return read_event(self.document)

    def ask(self, change, **fields):
        return post("change", event=self.document, change=change, **fields)

    def do(self, change, **fields):
        self.document = self.ask(change, **fields).json()["event"]
        return self

    def pair(self, system="king", **fields):
        return self.do("pair", round=len(self.event.rounds) + 1, system=system, **fields)

    def at(self, table, number=None):
        number = number or len(self.event.rounds)
        first, second = self.event.game(number, table).players
        return {"round": number, "table": table, "first": first, "second": second}

    def score(self, table, first, second, number=None):
        return self.do("result", **self.at(table, number), first_score=first, second_score=second)

    def swap(self, player, other):
        """The fields of a swap, from the page as it is now."""
        page = LexborHTMLParser(post("night", event=self.document, panel="table", table=1).text)
        seen = {each.attrs["name"]: each.attrs["value"] for each in page.css("#swap input")}
        return seen | {"player": player, "other": other}

    def press(self, selector):
        """Send the form of a button on the page."""
        button = LexborHTMLParser(post("night", event=self.document).text).css_first(selector)
        fields = {e.attrs["name"]: e.attrs["value"] for e in button.parent.css("input")}
        fields[button.attrs["name"]] = button.attrs["value"]
        return self.do(button.parent.attrs["data-change"], **fields)

    def texts(self, selector, **view):
        page = LexborHTMLParser(post("night", event=self.document, **view).text)
        said = (" ".join(each.text(separator=" ").split()) for each in page.css(selector))
        return [each.replace(" .", ".") for each in said]
