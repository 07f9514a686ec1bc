"""What the earlier rounds mean for the next: who has met, who has had a bye, who should start."""

from collections import Counter

from scoring.event.rounds import Event, Game, Missed


class History:
    """The rounds before a given one, or all of them. A forfeit is no meeting and no start."""

    def __init__(self, event: Event, before: int | None = None) -> None:
        self.meetings = {player: Counter[int]() for player in event.everyone}
        self.last_opponent: dict[int, int] = {}
        self.byes = Counter[int]()
        self.starts_against = Counter[tuple[int, int]]()
        self.firsts = Counter[int]()
        self.seconds = Counter[int]()
        for played in event.rounds if before is None else event.rounds[: before - 1]:
            for game in played.contested:
                self._count(game)
            missed = played.without_a_game.items()
            self.byes.update(player for player, each in missed if each.counts_as is Missed.BYE)

    def _count(self, game: Game) -> None:
        for player, opponent in (game.players, reversed(game.players)):
            self.meetings[player][opponent] += 1
            self.last_opponent[player] = opponent
        if game.start_known:
            self.starts_against[game.players] += 1
            self.firsts[game.first] += 1
            self.seconds[game.second] += 1

    def starts_owed(self, player: int) -> int:
        """Above 0 the player is due to start, and below 0 to reply."""
        return self.seconds[player] - self.firsts[player]

    def game_between(self, one: int, other: int) -> Game:
        """Fewer starts so far decide who starts; then more replies; then their own games."""

        def claim(pair: tuple[int, int]) -> tuple[int, ...]:
            return self.firsts[pair[0]], -self.seconds[pair[0]], self.starts_against[pair]

        return Game(*min((one, other), (other, one), key=claim))
