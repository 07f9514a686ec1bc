"""Events played out with seeded scores, and the real ones where they are at hand."""

import json
from operator import itemgetter
from random import Random

import pytest

from scoring.event.changes import with_scores
from scoring.event.pairing import with_next_round
from tests.support import GAMES

EVENTS = GAMES.with_name("events")

needs_events = pytest.mark.skipif(not EVENTS.is_dir(), reason="../shared/events is not here")


def expected_events():
    """The real events' standings by file name; none where they are absent."""
    if not EVENTS.is_dir():
        return {}
    events = json.loads((EVENTS / "expected.json").read_text(encoding="utf-8"))
    row = itemgetter("player", "wins", "losses", "spread", "place")
    return {name: list(map(row, event["standings"])) for name, event in events.items()}


def scored(event, chance):
    """With a result at each table of the last round that lacks one. One game in ten is a tie."""
    number = len(event.rounds)
    for table, game in enumerate(event.round(number).games, 1):
        if not game.has_result:
            scores = chance.randrange(300, 500, 20), chance.randrange(300, 500, 20)
            event = with_scores(event, number, table, scores)
    return event


def played(event, system, rounds, seed=1):
    chance = Random(seed)
    for _ in range(rounds):
        event = scored(with_next_round(event, system), chance)
    return event
