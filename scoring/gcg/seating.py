"""Which seat an event belongs to."""

from collections.abc import Mapping, Sequence

from scoring.gcg.events import Event
from scoring.gcg.header import Player
from scoring.sheet import PLAYERS, Kind

_FEWEST = PLAYERS[Kind.CLASSIC][0]
# Other programs seat no more, so a fifth nick that no pragma names is taken for a slip.
_MOST_UNDECLARED = 4


def seat_players(declared: Mapping[int, Player], events: Sequence[Event]) -> tuple[Player, ...]:
    """The players in seat order. Seats that no pragma fills go to nicks as they first appear."""
    seats = dict(declared)
    last = max(seats) if len(seats) >= _FEWEST else _MOST_UNDECLARED
    for event in events:
        free = [seat for seat in range(1, last + 1) if seat not in seats]
        if free and all(player.nick != event.nick for player in seats.values()):
            seats[free[0]] = Player(event.nick, event.nick)
    count = max([_FEWEST, *seats])
    return tuple(seats.get(seat, Player("", "")) for seat in range(1, count + 1))


def seats_of(nick: str, players: Sequence[Player]) -> list[int]:
    """The seats with this nick: several if players share it, and none if it is unknown."""
    return [seat for seat, player in enumerate(players, 1) if player.nick == nick]
