"""Nights of any size, and what the panels for prints, the season and tsh files post."""

from scoring.event.changes import with_scores
from scoring.event.pairing import System, with_next_round
from scoring.event.rounds import Event
from sheets.formats.event_document import write_event
from tests.support.club import second_round


def played(players, rounds, **settings):
    """Every round has its results, and no two tables have the same."""
    event = Event(players, **settings)
    for number in range(1, rounds + 1):
        event = with_next_round(event, System.KING)
        for table in range(1, players // 2 + 1):
            event = with_scores(event, number, table, (380 + 7 * table + number, 420 - table))
    return event


def paper_posts():
    """Addresses by name, with JSON that between them renders every print of the club."""
    event = write_event(second_round())
    for sheet in ("standings", "slips", "sheets", "pairings"):
        yield "print-night", {"event": event, "sheet": sheet, "round": 1}
    yield "print-season", {"nights": [{"event": event, "members": [5, 4, 3, 2, 1]}]}
    yield "read-tsh", {"text": "P 1500 2; 412; p12 1\nP 0 1; 388; p12 2"}
    yield "write-tsh", {"event": event, "entries": [{"rating": "1500", "fields": {"p12": "1"}}]}
