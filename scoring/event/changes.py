"""What an organiser does to an event. Each gives a new event, or raises `EventError`."""

from dataclasses import replace

from scoring.event.errors import EventError, Fault
from scoring.event.history import History
from scoring.event.rounds import Event, Game, Missed, NoGame, Round


def with_scores(event: Event, number: int, table: int, scores: tuple[int, int] | None) -> Event:
    """Write or correct a table's result. `None` takes it away."""
    game = replace(event.game(number, table), scores=scores, forfeits=frozenset())
    return _with_game(event, number, table, game)


def with_forfeit(event: Event, number: int, table: int, *absent: int) -> Event:
    """One player at a table forfeits, or both do, in place of any result."""
    game = replace(event.game(number, table), scores=None, forfeits=frozenset(absent))
    return _with_game(event, number, table, game)


def with_swap(event: Event, number: int, one: int, other: int) -> Event:
    """Two players change places in a round. At one table, that changes who starts.

    Either may be the one with the bye, or a latecomer with no place yet. Who starts is worked out
    afresh at a table that gets a new player.
    """
    event.check_players(one, other)
    played, swap = event.round(number), {one: other, other: one}
    history = History(event, before=number)

    def swapped(game: Game) -> Game:
        first, second = (swap.get(player, player) for player in game.players)
        if (first, second) == game.players:
            return game
        if (second, first) == game.players:
            scores = game.scores and (game.scores[1], game.scores[0])
            return Game(first, second, scores, game.forfeits)
        if game.has_result:
            raise EventError(Fault.ALREADY_PLAYED, played.table_of(game.first), number)
        return history.game_between(first, second)

    games = tuple(map(swapped, played.games))
    unpaired = {player: each for player, each in played.unpaired.items() if player not in swap}
    for player in swap.keys() & played.unpaired.keys():
        unpaired[swap[player]] = _taking_over(played.unpaired[player], event.away.get(swap[player]))
    return _with_round(event, number, replace(played, games=games, unpaired=unpaired))


def _taking_over(place: NoGame, as_a_leaver: NoGame | None) -> NoGame:
    """A bye goes with the place, but a forfeit is a player's own, and a leaver wins no bye."""
    return as_a_leaver or (place if place.counts_as is Missed.BYE else NoGame(Missed.NOTHING))


def with_table(event: Event, number: int, one: int, other: int) -> Event:
    """A game for two who have none in a round, such as a latecomer and the player with the bye."""
    played = event.round(number)
    event.check_players(one, other)
    game = History(event, before=number).game_between(one, other)
    unpaired = {key: each for key, each in played.unpaired.items() if key not in game.players}
    return _with_round(
        event, number, replace(played, games=(*played.games, game), unpaired=unpaired)
    )


def with_missed(event: Event, number: int, player: int, counts_as: Missed) -> Event:
    """Say what a round counts for a player who has no table in it."""
    played = event.round(number)
    unpaired = {**played.unpaired, player: NoGame(counts_as)}
    return _with_round(event, number, replace(played, unpaired=unpaired))


def without_last_round(event: Event) -> Event:
    """Take back the latest pairings, with any results that they have."""
    event.round(len(event.rounds))
    return replace(event, rounds=event.rounds[:-1])


def with_latecomer(event: Event, missed: Missed = Missed.NOTHING) -> Event:
    """One more player, who is paired from the next round on. `missed` is for the rounds so far."""
    late = {event.players + 1: NoGame(missed)}
    rounds = tuple(replace(each, unpaired={**each.unpaired, **late}) for each in event.rounds)
    return replace(event, players=event.players + 1, rounds=rounds)


def with_leaver(event: Event, player: int, missed: Missed = Missed.NOTHING) -> Event:
    """The player is no longer paired, and their games stand. `missed` is for the rounds to come."""
    return replace(event, away={**event.away, player: NoGame(missed)})


def with_return(event: Event, player: int) -> Event:
    """A player who had left is paired again."""
    return replace(event, away={key: each for key, each in event.away.items() if key != player})


def _with_game(event: Event, number: int, table: int, game: Game) -> Event:
    played = event.round(number)
    games = (*played.games[: table - 1], game, *played.games[table:])
    return _with_round(event, number, replace(played, games=games))


def _with_round(event: Event, number: int, played: Round) -> Event:
    return replace(event, rounds=(*event.rounds[: number - 1], played, *event.rounds[number:]))
