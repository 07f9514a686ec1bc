"""The fullest page of every print. Each is named on arrival, with the pages that it takes."""

from scoring.event.changes import with_scores
from scoring.house_rules import HouseRules
from scoring.lines import End, Exchange, Leftover
from tests.browser.support import paper
from tests.browser.support.printing import holding, open_panel
from tests.support import classic
from tests.support.paper import night_of
from tests.support.printed_games import duplicate
from tests.support.six_players import SIX_NAMES, six_finished


def blank_sheets(app):
    for address in (
        "classic/?players=2&rounds=25&tracking=sk",
        "classic/?players=4&rounds=25",
        "classic/?players=6&rounds=25&tracking=ru&rack_size=9&bonus=100",
        "tracking/?edition=sk",
        "duplicate/?players=6",
    ):
        app.open(f"/print/{address}")
        yield address, 1


def _ended(players, rounds, turn, **setup):
    end = End(1, (Leftover(), *[Leftover(("Q",), overtime=61)] * (players - 1)))
    turns = [turn] * (players * rounds - 1)
    return classic("D8 across TRAIN", *turns, end, players=players, **setup)


def games(app):
    app.open()
    house = HouseRules(9, 100, swap_blanks=True, six_scoreless=True)
    for name, sheet in {
        "four": _ended(4, 18, 10),
        "six": _ended(6, 14, Exchange(3), house=house, tie_break=True),
        "six who come and go": six_finished(),
        "duplicate": duplicate(4, rounds=18),
    }.items():
        open_panel(holding(app, sheet, SIX_NAMES[:1] * sheet.setup.players))
        yield name, 1


def club_night(app):
    event = night_of(63, 2)
    for table in (1, 2, 3):
        event = with_scores(event, 2, table, (700, 300))
    names = [f"{'W' * 38}{number:02}" for number in range(63)]
    paper.open_paper(paper.open_night(app.open("/club/"), event, names, title="W" * 60), "print")
    for sheet, pages in {"slips": 4, "sheets": 31, "standings": 2, "pairings": 2}.items():
        app.choose("sheet", sheet)
        yield sheet, pages
    paper.close_paper(app).tap('#night [data-go="list"]')
    paper.open_paper(app, "season")
    yield "season", 2


PRINTS = (blank_sheets, games, club_night)
