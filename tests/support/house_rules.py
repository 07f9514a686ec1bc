"""A table with every house rule, and the forms that set one up and change it."""

from scoring.house_rules import HouseRules
from scoring.lines import Adjust, Cause, Exchange, Movement, Order, Pass, Play, Presence, Swap
from scoring.squares import find_square
from tests.support import board_of, classic, grid_move

EVERY_RULE = HouseRules(
    rack_size=8,
    bonus=35,
    swap_blanks=True,
    turn_seconds=120,
    count_leftovers=False,
    six_scoreless=True,
)
EVERY_FIELD = {
    "rack_size": "8",
    "bonus": "35",
    "swap_blanks": "on",
    "turn_seconds": "120",
    "ignore_leftovers": "on",
    "six_scoreless": "on",
    "tie_break": "on",
    "head_starts": "on",
    "head-start-2": "40",
}
"""What set-up posts for those rules, the tie-break and a head start."""
CHANGED_TOTALS = [49, 110, 20, 22]


def changed_table(*later):
    """A running game with every rule and every change. Player 1 is next, and D15 is a blank."""
    so = grid_move("K9 down O", board_of("D8 across tRAINERS"))
    return classic(
        Adjust(2, 40, Cause.HEAD_START),
        "D8 across tRAINERS",  # Player 1: 7 x 2 + 35 = 49
        Swap(find_square("D8")),
        "D9 down HROWINg",  # Player 2: 13 x 2 + 35 = 61
        20,  # Player 3
        Presence(4, Movement.JOINS, 20),
        Pass(),  # Player 1
        Presence(2, Movement.SITS_OUT),
        Exchange(("Q", "V"), rack=tuple("AEILOQUV")),  # Player 3
        Play(so, rack=tuple("ABDEELOT")),  # Player 4: 2
        Presence(2, Movement.COMES_BACK),
        Presence(3, Movement.LEAVES),
        Order((2, 1, 3, 4), turn=2),
        9,  # Player 2
        *later,
        players=4,
        latecomers=1,
        tie_break=True,
        house=EVERY_RULE,
    )


def untouched(player, panel):
    """What the page would post for a panel's form as it opens."""
    fields = {}
    for field in player.tap(panel).all("#panel [name]"):
        if field.tag == "select":
            option = field.css_first("[selected]") or field.css_first("option")
            fields[field.attrs["name"]] = option.attrs["value"] or ""
        elif field.attrs.get("type") not in ("radio", "checkbox"):
            fields[field.attrs["name"]] = field.attrs.get("value") or ""
        elif "checked" in field.attrs:
            fields[field.attrs["name"]] = field.attrs.get("value") or "on"
    return fields


def players_form(player, **changes):
    """The Players form with these fields changed. `status_2` stands for `status-2`."""
    changed = {name.replace("_", "-"): text for name, text in changes.items()}
    return untouched(player, "names") | changed


def save_players(player, **changes):
    return player.tap("rename", **players_form(player, **changes))
