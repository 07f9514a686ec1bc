"""What the screen for the room posts."""

from scoring.event.rounds import Event
from scoring.lines import End
from sheets.formats.event_document import write_event
from tests.support.club import second_round
from tests.support.player import Player
from tests.support.printed_games import duplicate


def room_posts():
    """Addresses by name, with values that between them render every template of the screen."""
    yield "room-game", {}
    yield "room-game", Player(duplicate().with_lines(End())).tap("open-room").stored
    yield "room-game", Player(duplicate()).tap("open-room").stored
    yield "room-night", {"event": write_event(Event(2))}
    yield "room-night", {"event": write_event(second_round()), "shows": "standings"}
    yield "room-night", {"event": write_event(second_round()), "shows": "pairings"}
