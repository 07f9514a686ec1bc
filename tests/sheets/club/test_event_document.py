"""The stored form of an event."""

import json

import pytest

from scoring.event.rounds import Event, Game, Missed, NoGame, Round
from sheets.formats.document import DocumentError
from sheets.formats.event_document import read_event, write_event

# Version 1 as it is stored in browsers. This text never changes.
FROZEN = """{"version": 1, "players": 5, "bye_spread": 75, "seed": 9,
"away": {"5": {"counts_as": "forfeit", "margin": 100}}, "rounds": [
{"games": [{"players": [2, 1], "scores": [412, -3]}, {"players": [3, 4], "forfeits": [4]}],
 "unpaired": {"5": {"counts_as": "bye"}}, "penalties": {"2": -10}},
{"games": [{"players": [1, 3], "start_known": false}]}]}"""
EVENT = Event(
    5,
    (
        Round(
            (Game(2, 1, (412, -3)), Game(3, 4, forfeits=frozenset({4}))),
            {5: NoGame(Missed.BYE)},
            {2: -10},
        ),
        Round((Game(1, 3, start_known=False),)),
    ),
    bye_spread=75,
    away={5: NoGame(Missed.FORFEIT, 100)},
    seed=9,
)


def test_version_1_is_read_and_written_as_it_was_frozen():
    assert read_event(json.loads(FROZEN)) == EVENT
    assert write_event(EVENT) == json.loads(FROZEN)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer version"),
        ('"version": 1', '"version": 0', "damaged"),
        ('"players": 5', '"players": 65', "from 2 to 64"),
        ('"seed": 9', '"seed": 9, "cap": 350', "damaged"),
        ("[412, -3]", "[412, true]", "damaged"),
        ("[412, -3]", "[412]", "damaged"),
        ("[412, -3]", "[412, 10000]", "not between"),
        ("[3, 4]", "[1, 4]", "two places"),
        ('"forfeits": [4]', '"forfeits": [4], "scores": [1, 2]', "damaged"),
        ('{"2": -10}', '{"02": -10}', "damaged"),
        ('"bye"}', '"win"}', "damaged"),
    ],
)
def test_anything_else_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(DocumentError, match=cause):
        read_event(json.loads(FROZEN.replace(old, new)))
