"""All that is stored of an event. Players, rounds and tables are numbered from 1."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum

from scoring.event.errors import EventError, Fault
from scoring.limits import POINTS

PLAYERS = range(2, 65)
MOST_ROUNDS = 40
BYE_SPREAD = 50
BYE_SPREADS = range(1000)


class Missed(Enum):
    """What a round counts for a player who has no game in it."""

    BYE = "bye"
    FORFEIT = "forfeit"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class NoGame:
    """A win by a bye, a loss by forfeit, or neither."""

    counts_as: Missed
    margin: int | None = None
    """By how much, where a file says so. Otherwise it is the event's `bye_spread`."""


@dataclass(frozen=True, slots=True)
class Game:
    """Two players at a table, with their scores or else with those of them who forfeit."""

    first: int
    second: int
    scores: tuple[int, int] | None = None
    forfeits: frozenset[int] = frozenset()
    start_known: bool = True
    """Whether `first` is known to start. A file need not say."""

    @property
    def players(self) -> tuple[int, int]:
        """Both, in the order of `scores`."""
        return self.first, self.second

    @property
    def has_result(self) -> bool:
        """Whether it has been scored or forfeited."""
        return bool(self.scores or self.forfeits)


@dataclass(frozen=True, slots=True)
class Round:
    """The games by table, and the players who have none. One who had not yet come is in neither."""

    games: tuple[Game, ...] = ()
    unpaired: Mapping[int, NoGame] = field(default_factory=dict)
    penalties: Mapping[int, int] = field(default_factory=dict)
    """Added to a player's spread, while the result stands."""

    @property
    def is_complete(self) -> bool:
        """Whether every table has its result."""
        return all(game.has_result for game in self.games)

    @property
    def has_results(self) -> bool:
        """Whether any table has its result."""
        return any(game.has_result for game in self.games)

    @property
    def contested(self) -> list[Game]:
        """The games that nobody forfeits, scored or not."""
        return [game for game in self.games if not game.forfeits]

    @property
    def without_a_game(self) -> dict[int, NoGame]:
        """The unpaired players, and both sides of a forfeit: whoever did come has a bye."""
        return dict(self.unpaired) | {
            player: NoGame(Missed.FORFEIT if player in game.forfeits else Missed.BYE)
            for game in self.games
            if game.forfeits
            for player in game.players
        }

    @property
    def byes_to_come(self) -> set[int]:
        """A bye counts with the round's first result, so that pairing moves nobody up."""
        waiting = self.unpaired.items() if self.games and not self.has_results else ()
        return {player for player, missed in waiting if missed == NoGame(Missed.BYE)}

    def table_of(self, player: int) -> int | None:
        """Where a player sits, if anywhere."""
        tables = enumerate(self.games, 1)
        return next((table for table, game in tables if player in game.players), None)


@dataclass(frozen=True, slots=True)
class Event:
    """Raises `EventError` if its parts do not fit together."""

    players: int
    rounds: tuple[Round, ...] = ()
    bye_spread: int = BYE_SPREAD
    away: Mapping[int, NoGame] = field(default_factory=dict)
    """Those who are not being paired, and what each new round counts for them."""
    seed: int = 0
    """Settles whatever is drawn by lot. With 0, the players' own order does."""

    def __post_init__(self) -> None:
        if self.players not in PLAYERS:
            raise EventError(Fault.PLAYER_COUNT, self.players)
        if len(self.rounds) > MOST_ROUNDS:
            raise EventError(Fault.TOO_MANY_ROUNDS)
        if self.bye_spread not in BYE_SPREADS:
            raise EventError(Fault.BYE_SPREAD_OUT_OF_RANGE)
        self.check_players(*self.away)
        _check_points(*_margins(self.away))
        for number, each in enumerate(self.rounds, 1):
            self._check_round(each, number)

    @property
    def everyone(self) -> range:
        """The players' numbers."""
        return range(1, self.players + 1)

    @property
    def present(self) -> list[int]:
        """Those whom the next round pairs."""
        return [player for player in self.everyone if player not in self.away]

    def round(self, number: int) -> Round:
        """A round that has been paired."""
        if not 1 <= number <= len(self.rounds):
            raise EventError(Fault.NO_SUCH_ROUND, round=number)
        return self.rounds[number - 1]

    def game(self, number: int, table: int) -> Game:
        """The game at a table in a round."""
        games = self.round(number).games
        if not 1 <= table <= len(games):
            raise EventError(Fault.NO_SUCH_TABLE, table, number)
        return games[table - 1]

    def spread_of(self, missed: NoGame) -> int:
        """What a round without a game adds to a player's spread."""
        sign = {Missed.BYE: 1, Missed.FORFEIT: -1, Missed.NOTHING: 0}[missed.counts_as]
        return sign * (self.bye_spread if missed.margin is None else missed.margin)

    def check_players(self, *players: int) -> None:
        """Refuse a number that is nobody's."""
        for player in players:
            if not 1 <= player <= self.players:
                raise EventError(Fault.NO_SUCH_PLAYER, player)

    def _check_round(self, played: Round, number: int) -> None:
        placed = Counter(played.unpaired.keys())
        placed.update(player for game in played.games for player in game.players)
        self.check_players(*placed, *played.penalties)
        for player, times in placed.items():
            if times > 1:
                raise EventError(Fault.PLACED_TWICE, player, number)
        _check_points(*_margins(played.unpaired), *played.penalties.values())
        for game in played.games:
            _check_points(*game.scores or ())
            if strangers := game.forfeits.difference(game.players):
                raise EventError(Fault.NO_SUCH_PLAYER, min(strangers))


def _margins(missed: Mapping[int, NoGame]) -> Iterator[int]:
    return (each.margin or 0 for each in missed.values())


def _check_points(*points: int) -> None:
    for each in points:
        if abs(each) > POINTS:
            raise EventError(Fault.POINTS_OUT_OF_RANGE, each)
