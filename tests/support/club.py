"""A club night, and the requests that its page makes."""

import json

from scoring.event.changes import with_forfeit, with_scores
from scoring.event.pairing import System, with_next_round
from scoring.event.rounds import Event
from sheets.formats.event_document import write_event


def second_round():
    """Five players. Round 1 has a game and a forfeit, and round 2 has no result yet."""
    event = with_scores(with_next_round(Event(5), System.KING), 1, 1, (412, 388))
    return with_next_round(with_forfeit(event, 1, 2, 4), System.KING)


def as_form(fields):
    """Text goes as it is, and any other value as JSON."""
    return {name: each if type(each) is str else json.dumps(each) for name, each in fields.items()}


def club_posts():
    """Addresses by name, with fields that between them render every template of the club."""
    event = write_event(second_round())
    yield "club-night", {"event": event}
