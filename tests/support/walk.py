"""A player who presses whatever the last reply offered, at random but from a seed."""

from random import Random

from selectolax.lexbor import LexborHTMLParser

from scoring.formulas import SEVEN_AND_EIGHT
from scoring.lines import Adjust, End, Pass
from scoring.sheet import Setup, Sheet
from tests.support import classic, formula_games
from tests.support.duplicate_games import club_night
from tests.support.house_rules import changed_table
from tests.support.player import Player
from tests.support.printed_games import duplicate, finished_classic, with_racks
from tests.support.published_games import in_round_one

STARTS = {
    "practice": None,
    "formula practice": Sheet(Setup(formula=SEVEN_AND_EIGHT)),
    "new game": classic(players=3),
    "classic": classic("D8 across TRAIN", "I7 down ASK", 17, Adjust(2, -10), Pass()),
    "tournament": classic("H8 across CHE", edition="es", rules="wespa", clock_minutes=25),
    "finished": finished_classic(),
    "racks": with_racks(),
    "racks replayed": with_racks(End()),
    "house rules": changed_table(),
    "duplicate": duplicate(),
    "joker": formula_games.joker(),
    "arbiter": club_night(3, rounds=7),
    "published": in_round_one(),
    "solo": duplicate(players=1, rounds=0),
}
_NUMBERS = ["", "0", "2", "3", "12", "-5", "x"]
_LETTERS = ["", "a", "ax", "quiz", "train", "strain", "e?"]
_NEAR_THE_TILES = ["D8", "H8", "I8", "G7", "I7", "E9", "C8", "A1"]
# On the page itself, outside every region.
_ALWAYS = [
    {"action": "undo"},
    {"action": "type-points", "value": "12"},
    {"action": "type-points", "value": "0"},
]


def walk(start, seed, steps):
    """Each tap, with the player who has just had it answered."""
    chance, player = Random(f"{start} {seed}"), Player(STARTS[start]).post()
    for _ in range(steps):
        tap = chosen_tap(player, chance)
        yield tap, player.post(tap)


def chosen_tap(player, chance):
    """First a kind of control and then one of that kind, or the keys would crowd out the rest."""
    page, flags = LexborHTMLParser(player.html), player.state["flags"]
    if flags["panel"]:
        inner = [page.css_first(f"#{each.id}[data-stamp]") for each in page.css("#panel div[id]")]
        scopes = [page.css_first("#panel"), *filter(None, inner)]
        taps = [tap for scope in scopes for tap in _controls(scope, chance)]
        return _any_kind([*taps, {"action": "close"}], chance)
    if flags["mode"] == "board" and flags["stage"] != "ended" and chance.random() < 0.4:
        keys = [
            {"action": "key", "value": each.attrs["data-key"]} for each in page.css("[data-key]")
        ]
        square = {"action": "square", "value": chance.choice(_NEAR_THE_TILES)}
        return chance.choice(keys) if chance.random() < 0.7 else square
    if chance.random() < 0.7:
        page.css_first("#menu-items").decompose()
    return _any_kind([*_controls(page, chance), *_ALWAYS], chance)


def _any_kind(taps, chance):
    action = chance.choice(sorted({tap["action"] for tap in taps}))
    return chance.choice([tap for tap in taps if tap["action"] == action])


def _controls(scope, chance):
    for button in scope.css(
        '[data-action]:not([disabled], [data-action="offline"], [data-action="sheet"])'
    ):
        form = button
        while form and form.tag != "form":
            form = form.parent
        yield {
            "action": button.attrs["data-action"],
            "value": button.attrs.get("data-value") or "",
            "fields": _filled_in(form, chance) if form else {},
        }
    for field in scope.css("[data-live]"):
        changed = {"changed": field.attrs.get("name") or field.id}
        yield {"action": field.attrs["data-live"], "value": _text(field, chance), "fields": changed}


def _filled_in(form, chance):
    fields = {}
    for field in form.css("[name]"):
        chosen = field.css_first("[selected]") or field.css_first("option") or field
        if field.attrs.get("type") in ("radio", "checkbox"):
            if "checked" in field.attrs or chance.random() < 0.2:
                fields[field.attrs["name"]] = field.attrs.get("value") or "on"
        elif chosen.attrs.get("value") and chance.random() < 0.8:
            fields[field.attrs["name"]] = chosen.attrs["value"]
        else:
            fields[field.attrs["name"]] = _text(field, chance)
    return fields


def _text(field, chance):
    if field.tag == "select":
        return chance.choice(field.css("option")).attrs["value"] or ""
    if field.attrs.get("type") == "radio":
        return field.attrs["value"]
    return chance.choice(_LETTERS if "autocapitalize" in field.attrs else _NUMBERS)
